import { refuse, type Refused } from '@cardroom/contracts';
import type { CompleteHand } from '@cardroom/contracts/seating';
import { NOT_STARTED } from './clock.js';
import { arePurchasesAhead, isPoolFinal } from './club/purchase-times.js';
import { placeBusted } from './field/places.js';
import { paidPlacesOf } from './field/prizes.js';
import { shortTableTest } from './floor/short-tables.js';
import { activeTableNamed } from './lookups.js';
import type { Ruling } from './ruling.js';
import { presentAt, type Table } from './state/floor.js';
import { itemsWhere } from './state/long-list.js';
import type { Tournament } from './state/tournament.js';

export function hasPlayedRound({ round, gate }: Tournament, table: Table): boolean {
  return round > 0 && table.gatePlayed === gate;
}

/**
 * How many tables have played this round, and how many are still to. A table that cannot deal is not waited for, but a
 * broken table's last hand is.
 */
export function progressOf(tournament: Tournament): { completed: number; playing: number } {
  const isShort = shortTableTest(tournament);
  const countOf = (test: (table: Table) => boolean): number =>
    itemsWhere(tournament.floor.tables, test).length;
  return {
    completed: countOf((table) => hasPlayedRound(tournament, table)),
    playing: countOf(
      (table) => !hasPlayedRound(tournament, table) && presentAt(table) >= 2 && !isShort(table),
    ),
  };
}

/** Until the rebuys and the add-on are over, the field and the prizes can still change. */
export function mayHaveBubble(tournament: Tournament): boolean {
  return !arePurchasesAhead(tournament) && tournament.outOfChips.length === 0;
}

export function setHandForHand(ruling: Ruling, enabled: boolean): Refused | undefined {
  const { settings, startedAt, round } = ruling.tournament;
  if (settings.isOnline && startedAt === null) return NOT_STARTED;
  if (enabled && round === 0 && !mayHaveBubble(ruling.tournament))
    return refuse('REBUYS_OPEN', 'There is no bubble until the rebuys and the add-on are over.');
  if (enabled && round === 0) ruling.log({ $case: 'roundBegun', value: { round: 1 } });
  if (!enabled && round > 0) ruling.log({ $case: 'handForHandEnded', value: {} });
  return undefined;
}

export function noteHand(ruling: Ruling, table: Table): void {
  const { tournament } = ruling;
  if (tournament.round > 0 && !hasPlayedRound(tournament, table))
    ruling.log({ $case: 'handCompleted', value: { table: table.number, round: tournament.round } });
}

/** A repeated or late completion is ignored. */
export function completeHand(ruling: Ruling, { tableId, handNumber }: CompleteHand): Refused | undefined {
  const { round } = ruling.tournament;
  const table = activeTableNamed(ruling.tournament, tableId);
  if (!table.ok) return table;
  const meant = handNumber ?? round;
  if (round > 0 && meant > round) return refuse('ROUND_NOT_BEGUN', `The tables are playing hand ${round}.`);
  if (meant === round && table.value.count >= 2) noteHand(ruling, table.value);
  return undefined;
}

/**
 * Once every table has played, places the round's busts and starts the next round, or ends hand-for-hand if the bubble
 * has burst. With no paid places, any bust bursts it.
 */
export function endRoundIfPlayed(ruling: Ruling): void {
  const { tournament } = ruling;
  const { round, unplaced, playersLeft } = tournament;
  if (round === 0) return;
  const { completed, playing } = progressOf(tournament);
  if (playing > 0 || completed + unplaced.length === 0) return;
  const hasBurst = unplaced.length > 0 && playersLeft <= (paidPlacesOf(tournament) || Infinity);
  placeBusted(ruling);
  ruling.log(
    hasBurst
      ? { $case: 'handForHandEnded', value: {} }
      : { $case: 'roundBegun', value: { round: round + 1 } },
  );
}

/**
 * Starts hand-for-hand on the bubble. A single table does not need it, and stopping its clock would only freeze the
 * blinds.
 */
export function beginOnTheBubble(ruling: Ruling): void {
  const { tournament } = ruling;
  const { round, playersLeft, floor, leftAfterHandForHand } = tournament;
  if (round > 0 || floor.tableCount < 2 || !isPoolFinal(tournament) || leftAfterHandForHand === playersLeft)
    return;
  if (playersLeft === paidPlacesOf(tournament) + 1) ruling.log({ $case: 'roundBegun', value: { round: 1 } });
}
