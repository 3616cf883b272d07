import type { PlayerReleased, Seating, TableChanged } from '@cardroom/contracts/seating';
import { type Entrant, entrantIn, NOWHERE, withEntrant } from './field.js';
import { type TableLink, type Table, tableIn, withTable } from './floor.js';
import type { TournamentDraft } from './tournament.js';

const FORMER_PLANS_MAX = 50;

export function changeEntrant(draft: TournamentDraft, id: string, change: Partial<Entrant>): void {
  draft.field = withEntrant(draft.field, { ...entrantIn(draft.field, id), ...change });
}

export function changeTable(draft: TournamentDraft, number: number, change: Partial<Table>): void {
  draft.floor = withTable(draft.floor, { ...tableIn(draft.floor, number), ...change });
}

export function changeLink(
  draft: TournamentDraft,
  number: number,
  change: (link: TableLink) => Partial<TableLink>,
): void {
  const { link } = tableIn(draft.floor, number);
  changeTable(draft, number, { link: { ...link, ...change(link) } });
}

function without(ids: readonly string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}

function emptySeat(draft: TournamentDraft, { id, table, seat }: Entrant): void {
  if (table === NOWHERE) return;
  const { seats, count } = tableIn(draft.floor, table);
  if (seats[seat - 1] !== id) throw new Error(`Player ${id} is not in seat ${seat} of table ${table}.`);
  changeTable(draft, table, { seats: seats.with(seat - 1, null), count: count - 1 });
}

function fillSeat(draft: TournamentDraft, { playerId, table, seat, fromTable }: Seating): void {
  const { seats, count, isActive, lastMovedId } = tableIn(draft.floor, table);
  if (!isActive || seats[seat - 1] !== null) throw new Error(`Seat ${seat} of table ${table} is not free.`);
  changeTable(draft, table, {
    seats: seats.with(seat - 1, playerId),
    count: count + 1,
    lastMovedId: fromTable === NOWHERE || fromTable === table ? lastMovedId : playerId,
  });
  changeEntrant(draft, playerId, { table, seat });
}

export function beginHandOver(
  draft: TournamentDraft,
  { playerId, table, fromTable, fromSeat }: Seating,
): void {
  const from = fromTable === NOWHERE ? null : { table: fromTable, seat: fromSeat };
  changeEntrant(draft, playerId, { handOver: { moveId: String(++draft.handOvers), from } });
  changeLink(draft, table, ({ expected }) => ({ expected: [...expected, playerId] }));
  changeLink(draft, from?.table ?? table, ({ revision, leaving }) => ({
    revision: revision + 1,
    leaving: from ? [...leaving, playerId] : leaving,
  }));
}

/** All stand up before any sits down, so that two can swap. */
export function applySeatings(draft: TournamentDraft, seatings: readonly Seating[]): void {
  for (const { playerId } of seatings) {
    const entrant = entrantIn(draft.field, playerId);
    if (entrant.status !== 'in' || entrant.handOver) throw new Error(`Player ${playerId} cannot be seated.`);
    emptySeat(draft, entrant);
  }
  for (const seating of seatings) {
    fillSeat(draft, seating);
    if (draft.settings.isOnline) beginHandOver(draft, seating);
  }
}

function forgetRelease(draft: TournamentDraft, { id, handOver }: Entrant): void {
  if (handOver?.from)
    changeLink(draft, handOver.from.table, ({ leaving }) => ({ leaving: without(leaving, id) }));
}

/** Takes back from a table what it was to add to the stack of a player who has gone, and gives those chips. */
export function recallTopUps(draft: TournamentDraft, table: number, playerId: string): number {
  const { topUps } = tableIn(draft.floor, table).link;
  const theirs = topUps.filter((topUp) => topUp.playerId === playerId);
  if (theirs.length > 0)
    changeLink(draft, table, () => ({ topUps: topUps.filter((each) => !theirs.includes(each)) }));
  return theirs.reduce((sum, { chips }) => sum + chips, 0);
}

export function applyRelease(
  draft: TournamentDraft,
  {
    playerId: id,
    stack,
    isAway,
    timeBankSeconds,
  }: Pick<Entrant, 'isAway' | 'timeBankSeconds'> & Pick<PlayerReleased, 'playerId' | 'stack'>,
): void {
  const entrant = entrantIn(draft.field, id);
  if (!entrant.handOver?.from) throw new Error(`Player ${id} was not to be released.`);
  const chips = stack + recallTopUps(draft, entrant.handOver.from.table, id);
  forgetRelease(draft, entrant);
  changeEntrant(draft, id, { chips, isAway, timeBankSeconds, handOver: { ...entrant.handOver, from: null } });
  changeLink(draft, entrant.table, ({ revision }) => ({ revision: revision + 1 }));
}

export function endHandOver(draft: TournamentDraft, entrant: Entrant): void {
  if (!entrant.handOver) return;
  forgetRelease(draft, entrant);
  changeLink(draft, entrant.table, ({ expected }) => ({ expected: without(expected, entrant.id) }));
  changeEntrant(draft, entrant.id, { handOver: null });
}

export function takeOffFloor(draft: TournamentDraft, id: string, status: 'out' | 'withdrawn'): void {
  const entrant = entrantIn(draft.field, id);
  if (entrant.status !== 'in') throw new Error(`Player ${id} is not in the tournament.`);
  endHandOver(draft, entrant);
  emptySeat(draft, entrant);
  changeEntrant(draft, id, { status, isLocked: false });
  draft.playersLeft--;
}

export function applyTableChange(
  draft: TournamentDraft,
  { table, name, seatCount }: TableChanged,
  untilVersion: number,
): void {
  const { seats, button, link, formerPlans, name: formerName } = tableIn(draft.floor, table);
  if (seats.slice(seatCount).some(Boolean)) throw new Error(`Table ${table} would lose a player.`);
  changeTable(draft, table, {
    name,
    formerPlans: [...formerPlans, { name: formerName, seatCount: seats.length, untilVersion }].slice(
      -FORMER_PLANS_MAX,
    ),
    seats:
      seatCount === seats.length ? seats : Array.from({ length: seatCount }, (_, at) => seats[at] ?? null),
    button: button > seatCount ? NOWHERE : button,
    link: link.orders ? { ...link, revision: link.revision + 1 } : link,
  });
}

export function deactivate(draft: TournamentDraft, table: number, breakUp: readonly Seating[] | null): void {
  if (tableIn(draft.floor, table).count > 0) throw new Error(`Table ${table} still has players.`);
  changeTable(draft, table, { isActive: false, breakUp });
}
