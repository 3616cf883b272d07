import { Empty } from '@cardroom/contracts';
import { TABLE_LOG, TableCommand, type TableEvent, type TableReport } from '@cardroom/contracts/table';
import { seatFreedSubjectOf, tableReportCall } from '@cardroom/contracts/table-service';
import { walletCalls } from '@cardroom/contracts/wallet';
import type { AggregateKind, Log, Step } from '@cardroom/event-log';
import {
  assertChipsConserved,
  dueReport,
  lateRefusalIn,
  type OpenBuyIn,
  openBuyIns,
  TABLE_STATE_VERSION,
  tableDecider,
  tablePresenter,
  type TableState,
  withoutDiscards,
} from '@cardroom/poker';
import { type Bus, definiteRefusalIn } from '@cardroom/service-kit';
import { countPlay } from './table-metrics.js';

export type TableLog = Log<TableEvent>;

/**
 * Commands whose repeat the rules refuse or ignore, so their receipts need not be kept long. An action names its
 * turn, directions and kept seats name their revision, a seed counts once, and the rest come from the table service
 * itself.
 */
const SELF_GUARDED = [
  'act',
  'giveSeed',
  'direct',
  'keepSeats',
  'wake',
  'closeIfDue',
  'resumeAfterOutage',
  'afterRestore',
  'afterLoss',
  'buyInAnswered',
  'reportDelivered',
];

const FREES_A_SEAT: readonly unknown[] = [
  'playerLeft',
  'buyInWithdrawn',
  'buyInRefused',
  'buyInRefunded',
  'statusChanged',
];

/** A poker table, as the host runs it. */
export function tableKind(bus: Bus): AggregateKind<TableState, TableCommand, TableEvent> {
  return {
    decider: tableDecider,
    presenter: tablePresenter,
    commands: TableCommand,
    stateVersion: TABLE_STATE_VERSION,
    check: assertChipsConserved,
    wake: { command: { $case: 'wake', value: {} } },
    resume: { command: { $case: 'resumeAfterOutage', value: {} } },
    afterRestore: { command: { $case: 'afterRestore', value: {} } },
    afterLoss: { command: { $case: 'afterLoss', value: {} } },
    isSelfGuarded: ({ command }) => SELF_GUARDED.includes(command?.$case ?? ''),
    withoutSecrets: withoutDiscards,
    openSteps: (tableId, state) => {
      const report = dueReport(tableId, state);
      return report
        ? [reportStep(bus, report)]
        : openBuyIns(state).map((buyIn) => buyInStep(bus, tableId, buyIn));
    },
    lateRefusalIn,
    onAppended: (events, state, tableId) => {
      countPlay(events, state);
      if (events.some(({ event }) => FREES_A_SEAT.includes(event?.$case)))
        bus.publish(seatFreedSubjectOf(tableId), Empty, {});
    },
  };
}

/**
 * Sends a report to the table's tournament, and retries after any refusal, since it may carry a player's whole
 * stack.
 */
function reportStep(bus: Bus, report: TableReport): Step<TableCommand> {
  const key = `report:${report.number}`;
  return {
    key,
    commandIds: [],
    ask: async () => {
      const answer = await bus.call(tableReportCall, report);
      if (!answer.ok) throw new Error(answer.refusal.message);
      return { command: { $case: 'reportDelivered', value: { number: report.number } } };
    },
  };
}

/** Asks the wallet for a buy-in under the place of its intent, so that every owner asks for the same transfer. */
function buyInStep(
  bus: Bus,
  tableId: string,
  { place, commandId, playerId, amount }: OpenBuyIn,
): Step<TableCommand> {
  return {
    key: `${place.version}:${place.index}`,
    commandIds: [commandId],
    ask: async () => {
      const cause = { log: TABLE_LOG, aggregateId: tableId, version: place.version, index: place.index };
      const refusal = definiteRefusalIn(await bus.call(walletCalls.buyIn, { cause, playerId, amount }));
      return { command: { $case: 'buyInAnswered', value: { request: place, refusal } } };
    },
  };
}
