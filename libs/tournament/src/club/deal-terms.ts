import { counted, ok, type Outcome, refuse, type Refused } from '@cardroom/contracts';
import type { DealMethod } from '@cardroom/contracts/api';
import type { Deal, PlayerAmount, ProposeDeal } from '@cardroom/contracts/seating';
import { prizesLeftIn, prizesOf } from '../field/prizes.js';
import { whyNotAfterDeal, whyOver } from '../lookups.js';
import { type Entrant, entrantIn, entrantsWhere, NOWHERE } from '../state/field.js';
import { SEATS_MAX } from '../state/floor.js';
import { isOver, type Tournament } from '../state/tournament.js';
import { dealShares } from './deal-shares.js';

export function playersLeftIn({ field }: Tournament): Entrant[] {
  return entrantsWhere(field, ({ status }) => status === 'in');
}

/**
 * The stacks of the players left, largest first. Equal stacks go by seat, so that every instance has the same order.
 */
export function stacksIn(
  tournament: Tournament,
  chipsOf = ({ chips }: Entrant): number => chips,
): PlayerAmount[] {
  return playersLeftIn(tournament)
    .sort((a, b) => chipsOf(b) - chipsOf(a) || a.seat - b.seat)
    .map((entrant) => ({ playerId: entrant.id, amount: chipsOf(entrant) }));
}

/** Why the prizes that are left cannot be divided at all. */
export function whyNoDeal(tournament: Tournament): Refused | undefined {
  const { settings, playersLeft, unplaced, startedAt, deal } = tournament;
  if (deal) return whyNotAfterDeal(tournament);
  if (isOver(tournament)) return whyOver(tournament);
  const isFewEnough =
    playersLeft >= 2 && playersLeft <= SEATS_MAX && (startedAt !== null || !settings.isOnline);
  const tables = new Set(isFewEnough ? playersLeftIn(tournament).map(({ table }) => table) : []);
  tables.delete(NOWHERE);
  if (!isFewEnough || tables.size > 1)
    return refuse('NOT_FINAL_TABLE', 'A deal is made once all who are left are at one table.');
  if (unplaced.length > 0) return refuse('HAND_FOR_HAND', 'Finish this hand of hand-for-hand first.');
  return prizesLeftIn(tournament) === 0 ? refuse('NO_PRIZES', 'There are no prizes to divide.') : undefined;
}

export function dealByMethod(
  tournament: Tournament,
  method: DealMethod,
  stacks: readonly PlayerAmount[],
  forWinner: number,
): Outcome<Deal> {
  if (stacks.some(({ amount }) => amount === 0))
    return refuse(
      'STACKS_NEEDED',
      'A player who is left has no chips. Count the stacks, or wait for their bust.',
    );
  const below = prizesOf(tournament).slice(1, stacks.length);
  const first = below.reduce((left, prize) => left - prize, prizesLeftIn(tournament));
  const most = first - (below[0] ?? 0);
  if (forWinner > most) {
    const message = `At most ${counted(most, 'chip')} can be left for the winner, which is what first place pays over second.`;
    return refuse('INVALID_INPUT', message, 'forWinner');
  }
  const amounts = dealShares(
    method,
    stacks.map(({ amount }) => amount),
    [first - forWinner, ...below],
  );
  return ok({
    method,
    forWinner,
    shares: stacks.map(({ playerId }, at) => ({ playerId, amount: amounts[at] ?? 0 })),
  });
}

function typedDeal(tournament: Tournament, { shares: typed, forWinner }: ProposeDeal): Outcome<Deal> {
  const stacks = stacksIn(tournament);
  const chipsOf = ({ playerId }: PlayerAmount): number => entrantIn(tournament.field, playerId).chips;
  const shares = stacks
    .flatMap(({ playerId }) => typed.find((share) => share.playerId === playerId) ?? [])
    .sort((a, b) => chipsOf(b) - chipsOf(a) || b.amount - a.amount);
  if (shares.length < stacks.length || typed.length > stacks.length)
    return refuse(
      'INVALID_INPUT',
      `Give one share to each of the ${stacks.length} players who are left.`,
      'shares',
    );
  const total = shares.reduce((sum, { amount }) => sum + amount, forWinner);
  const left = prizesLeftIn(tournament);
  if (total === left) return ok({ method: 'custom', shares, forWinner });
  const what = forWinner > 0 ? "The shares and the winner's part" : 'The shares';
  const message = `${what} come to ${counted(total, 'chip')}, and the prizes that are left to ${counted(left, 'chip')}.`;
  return refuse('DEAL_DOES_NOT_ADD_UP', message, 'shares');
}

/**
 * Refuses a live deal that would end the event with the top two counts equal. The counts name the champion, and may
 * never have been entered.
 */
export function whyNoChampion(
  { settings, field }: Tournament,
  { method, shares, forWinner }: Deal,
): Refused | undefined {
  const [first, second] = shares.map(({ playerId, amount }) => ({ ...entrantIn(field, playerId), amount }));
  if (settings.isOnline || forWinner > 0 || !first || first.chips !== second?.chips) return undefined;
  if (method === 'custom' && first.amount > second.amount) return undefined;
  return refuse(
    'STACKS_NEEDED',
    `${first.name} and ${second.name} have the same count, and first place goes by chips. Count again, give one of them the odd chip, or leave something for the winner.`,
  );
}

export function dealProposedBy(tournament: Tournament, proposal: ProposeDeal): Outcome<Deal> {
  const { method, shares, forWinner } = proposal;
  if ((method === undefined) === (shares.length === 0))
    return refuse('INVALID_INPUT', 'Give either a method, or the shares.', 'method');
  return method === 'icm' || method === 'chips'
    ? dealByMethod(tournament, method, stacksIn(tournament), forWinner)
    : typedDeal(tournament, proposal);
}
