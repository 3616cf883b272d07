import { isSamePlace } from '@cardroom/contracts';
import type {
  Bust,
  EntryAccepted,
  EntryRefunded,
  Newcomer,
  Place,
  PlayersBusted,
} from '@cardroom/contracts/seating';
import { bountyPriceOf } from '../club/bounties.js';
import { applyKnockout, changeKnockout, lastKnockoutOf } from './apply-knockouts.js';
import { changeEntrant, takeOffFloor } from './apply-seats.js';
import { type Comeback, type Entrant, entrantIn, findEntrant, NOWHERE, withEntrant } from './field.js';
import { itemAt, lengthOf, withItem } from './long-list.js';
import type { Busted, BustedInHand, TournamentDraft } from './tournament.js';

export function admit(
  draft: TournamentDraft,
  { id, name, isBot, accountId }: Newcomer & Pick<Entrant, 'isBot'>,
): void {
  const before = findEntrant(draft.field, id);
  if (before && before.status !== 'withdrawn') throw new Error(`Player ${id} has entered already.`);
  draft.field = withEntrant(draft.field, {
    id,
    name,
    isBot,
    accountId: accountId ?? null,
    status: 'in',
    table: NOWHERE,
    seat: NOWHERE,
    chips: draft.settings.startingStack,
    entries: 1,
    rebuys: 0,
    hasAddOn: false,
    comebacks: [],
    bounty: bountyPriceOf(draft.settings),
    bountiesWon: 0,
    knockouts: 0,
    knockedOutBy: [],
    isLocked: false,
    isAway: false,
    timeBankSeconds: null,
    handOver: null,
    finish: null,
    isPaid: false,
  });
  if (before) draft.withdrawn--;
  draft.players++;
  draft.entries++;
  draft.playersLeft++;
}

export function withdraw(draft: TournamentDraft, id: string): void {
  const { rebuys, hasAddOn } = entrantIn(draft.field, id);
  takeOffFloor(draft, id, 'withdrawn');
  changeEntrant(draft, id, { entries: 0, rebuys: 0, hasAddOn: false, bounty: 0, accountId: null });
  draft.rebuys -= rebuys;
  draft.addOns -= Number(hasAddOn);
  draft.withdrawn++;
  draft.players--;
  draft.entries--;
  // A sit-and-go whose start was postponed is no longer full.
  if (draft.settings.isSitAndGo) draft.clock = { ...draft.clock, halt: null };
}

function withoutPlayers(hands: readonly BustedInHand[], ids: readonly string[]): BustedInHand[] {
  return hands
    .map((hand) => ({ ...hand, busts: hand.busts.filter(({ playerId }) => !ids.includes(playerId)) }))
    .filter(({ busts }) => busts.length > 0);
}

/** Puts a player who was out back in. Those who went out after them each move down a place. */
export function bringBack(draft: TournamentDraft, id: string): void {
  const { status, finish } = entrantIn(draft.field, id);
  if (status !== 'out') throw new Error(`Player ${id} is not out.`);
  if (finish === null) draft.unplaced = withoutPlayers(draft.unplaced, [id]);
  else {
    const others = itemAt(draft.finishers, finish)?.filter((other) => other !== id) ?? [];
    draft.finishers = withItem(draft.finishers, finish, others);
  }
  changeEntrant(draft, id, { status: 'in', table: NOWHERE, seat: NOWHERE, finish: null, isAway: false });
  draft.playersLeft++;
}

export function undoBust(draft: TournamentDraft, id: string): void {
  bringBack(draft, id);
  changeKnockout(draft, lastKnockoutOf(draft, id), { isVoid: true });
}

export function noteComeback(draft: TournamentDraft, id: string, by: Comeback['by']): void {
  const { finish: placed, chips, rebuys, hasAddOn, comebacks } = entrantIn(draft.field, id);
  // Reserve an empty finish for a player not yet placed, so that undoing this puts them below all who go out later.
  const finish = placed ?? lengthOf(draft.finishers);
  if (placed === null) draft.finishers = withItem(draft.finishers, finish, []);
  const comeback = { by, rebuys, hasAddOn, finish, chips, knockout: lastKnockoutOf(draft, id) };
  changeEntrant(draft, id, { comebacks: [...comebacks, comeback] });
}

/** Undoes a player's latest comeback: they are out again, in the place that they had and with their knockout. */
export function undoComeback(draft: TournamentDraft, id: string): void {
  const { comebacks } = entrantIn(draft.field, id);
  const comeback = comebacks.at(-1);
  if (!comeback) throw new Error(`Player ${id} has not come back.`);
  const { finish, chips, knockout } = comeback;
  takeOffFloor(draft, id, 'out');
  changeEntrant(draft, id, { finish, chips, comebacks: comebacks.slice(0, -1) });
  draft.finishers = withItem(draft.finishers, finish, [...(itemAt(draft.finishers, finish) ?? []), id]);
  changeKnockout(draft, knockout, { isVoid: false });
}

export function undoReEntry(draft: TournamentDraft, id: string): void {
  undoComeback(draft, id);
  changeEntrant(draft, id, { entries: entrantIn(draft.field, id).entries - 1 });
  draft.entries--;
}

export function reEnter(draft: TournamentDraft, id: string): void {
  const { settings } = draft;
  if (!settings.isOnline) noteComeback(draft, id, 'reEntry');
  bringBack(draft, id);
  const entries = entrantIn(draft.field, id).entries + 1;
  changeEntrant(draft, id, {
    entries,
    chips: settings.startingStack,
    bounty: bountyPriceOf(settings),
    timeBankSeconds: null,
  });
  draft.entries++;
}

/** A live table plays one hand a round, so all its busts of a round are of that hand, however they are recorded. */
export function applyBusts(draft: TournamentDraft, { table, busts }: PlayersBusted): void {
  const busted = busts.map(({ playerId, startingStack }) => ({
    playerId,
    startingStack: startingStack ?? entrantIn(draft.field, playerId).chips,
    isStackGiven: startingStack !== undefined,
  }));
  for (const bust of busts) {
    takeOffFloor(draft, bust.playerId, 'out');
    applyKnockout(draft, bust);
    draft.outOfChips = draft.outOfChips.filter(({ playerId }) => playerId !== bust.playerId);
  }
  const same = draft.settings.isOnline ? undefined : draft.unplaced.find((hand) => hand.table === table);
  draft.unplaced = [
    ...draft.unplaced.filter((hand) => hand !== same),
    { table, busts: [...(same?.busts ?? []), ...busted] },
  ];
}

export function applyStacks(draft: TournamentDraft, given: readonly Bust[]): void {
  const withStack = (busted: Busted): Busted => {
    const startingStack = given.find(({ playerId }) => playerId === busted.playerId)?.startingStack;
    return startingStack === undefined ? busted : { ...busted, startingStack, isStackGiven: true };
  };
  draft.unplaced = draft.unplaced.map((hand) => ({ ...hand, busts: hand.busts.map(withStack) }));
}

export function applyPlaces(draft: TournamentDraft, playerIds: readonly string[]): void {
  const finish = lengthOf(draft.finishers);
  draft.finishers = withItem(draft.finishers, finish, playerIds);
  draft.unplaced = withoutPlayers(draft.unplaced, playerIds);
  for (const id of playerIds) changeEntrant(draft, id, { finish });
}

export function closeEntry(draft: TournamentDraft, request: Place | undefined): void {
  draft.openEntries = draft.openEntries.filter(({ place }) => !isSamePlace(place, request));
}

export function acceptEntry(draft: TournamentDraft, { request, playerId, name, isBot }: EntryAccepted): void {
  closeEntry(draft, request);
  draft.escrow += draft.settings.buyIn;
  draft.bountyEscrow += bountyPriceOf(draft.settings);
  if (findEntrant(draft.field, playerId)?.status === 'out') reEnter(draft, playerId);
  else admit(draft, { id: playerId, name, isBot });
}

export function applyRefund(
  draft: TournamentDraft,
  { request, playerId, buyIn, bounty = 0 }: EntryRefunded,
): void {
  // A payment that came too late is refunded at once, and was never added to the escrow.
  if (request) return closeEntry(draft, request);
  draft.escrow -= buyIn;
  draft.bountyEscrow -= bounty;
  if (draft.status !== 'cancelled') return;
  draft.refundsOwed--;
  changeEntrant(draft, playerId, { isPaid: true });
}
