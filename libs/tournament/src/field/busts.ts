import { refuse, type Refused } from '@cardroom/contracts';
import type { Bust } from '@cardroom/contracts/seating';
import { whyNotKnockout } from '../club/knockouts.js';
import { entrantNamed, playerNamed, whyNotAfterDeal } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { type Entrant, entrantIn, entrantsWhere, NOWHERE } from '../state/field.js';
import { findTable } from '../state/floor.js';
import type { Busted, Tournament } from '../state/tournament.js';

/** A table plays one hand a round of hand-for-hand, so these all went out in one hand. */
export function bustsOfRoundAt({ unplaced }: Tournament, table: number): Busted[] {
  return unplaced.filter((hand) => hand.table === table).flatMap(({ busts }) => busts);
}

/**
 * Two players who go out in one hand are placed by their starting stacks, so those must be given. The last count may be
 * many hands old.
 */
function whyNotPlaced(tournament: Tournament, table: number): Refused | undefined {
  const busted = table === NOWHERE ? [] : bustsOfRoundAt(tournament, table);
  if (busted.length < 2 || busted.every(({ isStackGiven }) => isStackGiven)) return undefined;
  const names = busted.map(({ playerId }) => entrantIn(tournament.field, playerId).name).join(' and ');
  return refuse(
    'STACKS_NEEDED',
    `${names} are out in one hand, so the larger starting stack places higher. Record their busts together, each with its startingStack.`,
    'startingStack',
  );
}

/** Credits the knockouts to the last player, if only one is left, since nobody else can have won the pot. */
function withWinner({ field, playersLeft }: Tournament, busts: readonly Bust[]): readonly Bust[] {
  if (playersLeft - busts.length > 1) return busts;
  const isLeft = ({ id, status }: Entrant): boolean =>
    status === 'in' && busts.every(({ playerId }) => playerId !== id);
  const by = entrantsWhere(field, isLeft).map(({ id }) => id);
  return busts.map((bust) => ({ ...bust, by }));
}

/**
 * Records live players who went out in one hand. A player who is out but not yet placed may be named again, to give
 * their stack.
 */
export function bustPlayers(ruling: Ruling, named: readonly Bust[]): Refused | undefined {
  const { tournament } = ruling;
  const unplaced = new Set(tournament.unplaced.flatMap(({ busts }) => busts.map(({ playerId }) => playerId)));
  const stacks = named.filter(
    ({ playerId, startingStack }) => unplaced.has(playerId) && startingStack !== undefined,
  );
  const busts = named.filter((bust) => !stacks.includes(bust));
  for (const { playerId } of busts) {
    const player = playerNamed(tournament, playerId);
    if (!player.ok) return player;
  }
  if (new Set(named.map(({ playerId }) => playerId)).size < named.length)
    return refuse('INVALID_INPUT', 'Name each player once.', 'players');
  const [table, another] = new Set(named.map(({ playerId }) => entrantIn(tournament.field, playerId).table));
  if (table === undefined || another !== undefined)
    return refuse('NOT_ONE_TABLE', 'Players who go out in one hand are at one table.');
  if (busts.length >= tournament.playersLeft) return refuse('LAST_PLAYER', 'One player must be left to win.');
  const bustedIds = named.map(({ playerId }) => playerId);
  const refusal = busts.map((bust) => whyNotKnockout(tournament, bust, bustedIds)).find(Boolean);
  if (refusal) return refusal;
  if (stacks.length > 0) ruling.log({ $case: 'stacksGiven', value: { busts: stacks } });
  if (busts.length > 0)
    ruling.log({ $case: 'playersBusted', value: { table, busts: withWinner(tournament, busts) } });
  return whyNotPlaced(tournament, table);
}

/** A live player who has come back gets the seat that they had, if it is still free. */
export function giveSeatBack(ruling: Ruling, { id: playerId, table, seat }: Entrant): void {
  const old = findTable(ruling.tournament.floor, table);
  if (old?.isActive && old.seats[seat - 1] === null)
    ruling.log({
      $case: 'playerSeated',
      value: { playerId, table, seat, fromTable: NOWHERE, fromSeat: NOWHERE },
    });
}

export function undoBust(ruling: Ruling, playerId: string): Refused | undefined {
  const { tournament } = ruling;
  const entrant = entrantNamed(tournament, playerId);
  if (!entrant.ok) return entrant;
  const { name, status } = entrant.value;
  if (status !== 'out') return refuse('PLAYER_NOT_OUT', `${name} is not out.`);
  const { deal } = tournament;
  const fellAfterDeal =
    deal && deal.forWinner > 0 && deal.shares.some((share) => share.playerId === playerId);
  const refusal = fellAfterDeal ? undefined : whyNotAfterDeal(tournament);
  if (refusal) return refusal;
  if (tournament.status === 'finished') ruling.log({ $case: 'reopened', value: {} });
  ruling.log({ $case: 'bustUndone', value: { playerId } });
  giveSeatBack(ruling, entrant.value);
  return undefined;
}
