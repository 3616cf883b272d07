import type { Bust, EntryAccepted, EntryRefunded, Place, PlayersBusted } from '@cardroom/contracts/seating';
import { changeEntrant, takeOffFloor } from './apply-seats.js';
import { type Entrant, entrantIn, findEntrant, NOWHERE, withEntrant } from './field.js';
import { itemAt, lengthOf, withItem } from './long-list.js';
import type { Fallen, FallenHand, TournamentDraft } from './tournament.js';

export function admit(
  draft: TournamentDraft,
  { id, name, isBot }: Pick<Entrant, 'id' | 'name' | 'isBot'>,
): void {
  const before = findEntrant(draft.field, id);
  if (before && before.status !== 'withdrawn') throw new Error(`Player ${id} has entered already.`);
  draft.field = withEntrant(draft.field, {
    id,
    name,
    isBot,
    status: 'in',
    table: NOWHERE,
    seat: NOWHERE,
    chips: draft.settings.startingStack,
    entries: 1,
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
  takeOffFloor(draft, id, 'withdrawn');
  changeEntrant(draft, id, { entries: 0 });
  draft.withdrawn++;
  draft.players--;
  draft.entries--;
  // A sit-and-go whose start was postponed is no longer full.
  if (draft.settings.isSitAndGo) draft.clock = { ...draft.clock, halt: null };
}

function lessThese(hands: readonly FallenHand[], ids: readonly string[]): FallenHand[] {
  return hands
    .map((hand) => ({ ...hand, busts: hand.busts.filter(({ playerId }) => !ids.includes(playerId)) }))
    .filter(({ busts }) => busts.length > 0);
}

/** Those who went out before them each move down a place. */
export function bringBack(draft: TournamentDraft, id: string): void {
  const { status, finish } = entrantIn(draft.field, id);
  if (status !== 'out') throw new Error(`Player ${id} is not out.`);
  if (finish === null) draft.unplaced = lessThese(draft.unplaced, [id]);
  else {
    const others = itemAt(draft.finishers, finish)?.filter((other) => other !== id) ?? [];
    draft.finishers = withItem(draft.finishers, finish, others);
  }
  changeEntrant(draft, id, { status: 'in', table: NOWHERE, seat: NOWHERE, finish: null, isAway: false });
  draft.playersLeft++;
}

export function reEnter(draft: TournamentDraft, id: string): void {
  bringBack(draft, id);
  const entries = entrantIn(draft.field, id).entries + 1;
  changeEntrant(draft, id, { entries, chips: draft.settings.startingStack, timeBankSeconds: null });
  draft.entries++;
}

/** A live table plays one hand a round, so all its busts of a round are of that hand, however they are recorded. */
export function applyBusts(draft: TournamentDraft, { table, busts }: PlayersBusted): void {
  const fallen = busts.map(({ playerId, startingStack }) => ({
    playerId,
    startingStack: startingStack ?? entrantIn(draft.field, playerId).chips,
    isStackGiven: startingStack !== undefined,
  }));
  for (const { playerId } of busts) takeOffFloor(draft, playerId, 'out');
  const same = draft.settings.isOnline ? undefined : draft.unplaced.find((hand) => hand.table === table);
  draft.unplaced = [
    ...draft.unplaced.filter((hand) => hand !== same),
    { table, busts: [...(same?.busts ?? []), ...fallen] },
  ];
}

export function applyStacks(draft: TournamentDraft, given: readonly Bust[]): void {
  const withStack = (fallen: Fallen): Fallen => {
    const startingStack = given.find(({ playerId }) => playerId === fallen.playerId)?.startingStack;
    return startingStack === undefined ? fallen : { ...fallen, startingStack, isStackGiven: true };
  };
  draft.unplaced = draft.unplaced.map((hand) => ({ ...hand, busts: hand.busts.map(withStack) }));
}

export function applyPlaces(draft: TournamentDraft, playerIds: readonly string[]): void {
  const finish = lengthOf(draft.finishers);
  draft.finishers = withItem(draft.finishers, finish, playerIds);
  draft.unplaced = lessThese(draft.unplaced, playerIds);
  for (const id of playerIds) changeEntrant(draft, id, { finish });
}

export function isSamePlace(one: Place, other: Place | undefined): boolean {
  return one.version === other?.version && one.index === other.index;
}

export function closeEntry(draft: TournamentDraft, request: Place | undefined): void {
  draft.openEntries = draft.openEntries.filter(({ place }) => !isSamePlace(place, request));
}

export function acceptEntry(draft: TournamentDraft, { request, playerId, name, isBot }: EntryAccepted): void {
  closeEntry(draft, request);
  draft.escrow += draft.settings.buyIn;
  if (findEntrant(draft.field, playerId)?.status === 'out') reEnter(draft, playerId);
  else admit(draft, { id: playerId, name, isBot });
}

export function applyRefund(draft: TournamentDraft, { request, playerId, buyIn }: EntryRefunded): void {
  // A yes that came too late goes straight back, and was never counted.
  if (request) return closeEntry(draft, request);
  draft.escrow -= buyIn;
  if (draft.status !== 'cancelled') return;
  draft.refundsOwed--;
  changeEntrant(draft, playerId, { isPaid: true });
}
