import { refuse, type Refused } from '@cardroom/contracts';
import type { Button, HearTable } from '@cardroom/contracts/seating';
import type { TableCount, TableReport } from '@cardroom/contracts/table';
import { takeStackCount } from '../club/deals.js';
import { noteHand } from '../hand-for-hand.js';
import { tableNamed } from '../lookups.js';
import type { Ruling } from '../ruling.js';
import { entrantIn } from '../state/field.js';
import { findTable, tableIn } from '../state/floor.js';
import { isOver } from '../state/tournament.js';
import { takeBusts } from './rebuy-offers.js';

export function buttonOf(table: number, { button, bigBlindSeat }: TableCount): Button {
  return { table, button, bigBlind: bigBlindSeat };
}

export function noteButtons(ruling: Ruling, seen: readonly Button[]): void {
  const buttons = seen.filter(({ table, button, bigBlind }) => {
    const known = findTable(ruling.tournament.floor, table);
    return known?.isActive && (known.button !== button || known.bigBlind !== bigBlind);
  });
  if (buttons.length > 0) ruling.log({ $case: 'buttonsSeen', value: { buttons } });
}

function takeMoves(ruling: Ruling, table: number, { arrived, released }: TableReport): void {
  const { tournament } = ruling;
  const { expected, topUps } = tableIn(tournament.floor, table).link;
  const added = topUps.filter(({ moveId }) => arrived.includes(moveId));
  if (added.length > 0) {
    const value = {
      table,
      moveIds: added.map(({ moveId }) => moveId),
      playerIds: added.map(({ playerId }) => playerId),
    };
    ruling.log({ $case: 'topUpsAdded', value });
  }
  const playerIds = expected.filter((id) =>
    arrived.includes(entrantIn(tournament.field, id).handOver?.moveId ?? ''),
  );
  if (playerIds.length > 0) ruling.log({ $case: 'playersArrived', value: { table, playerIds } });
  for (const { playerId, stack, isAway, timeBankSeconds } of released)
    ruling.log({ $case: 'playerReleased', value: { playerId, stack, isAway, timeBankSeconds } });
}

/** A report that was taken before is passed over, and so is any once the tournament has ended. */
export function hearTable(ruling: Ruling, { report, buttons }: HearTable): Refused | undefined {
  const { tournament } = ruling;
  if (!report) return refuse('INVALID_INPUT', 'There is no report.', 'report');
  const found = tableNamed(tournament, report.tableId);
  if (!found.ok) return found;
  const { number: table, link } = found.value;
  if (report.number <= link.heard || isOver(tournament)) return undefined;
  const { busts, round, count } = report;
  ruling.log({ $case: 'tableHeard', value: { table, report: report.number } });
  if (busts.length > 0) takeBusts(ruling, table, report);
  if (round === tournament.gate) noteHand(ruling, found.value);
  takeMoves(ruling, table, report);
  takeStackCount(ruling, report);
  noteButtons(ruling, busts.length > 0 && count ? [...buttons, buttonOf(table, count)] : buttons);
  return undefined;
}
