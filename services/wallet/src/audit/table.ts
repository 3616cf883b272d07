import type { EventPlace } from '@cardroom/contracts';
import { TABLE_LOG, type TableEvent, TableStatus } from '@cardroom/contracts/table';
import type { Committed } from '@cardroom/event-log';
import {
  assertChipsConserved,
  chipsAtTable,
  holdingsAt,
  type OpenBuyIn,
  TABLE_STATE_VERSION,
  tableDecider,
  type TableState,
} from '@cardroom/poker';
import { escrowAccount, playerAccount } from '../ledger/accounts.js';
import { buyInInstruction, type Instruction } from '../ledger/instructions.js';
import type { Audit, Audited, OpenItem } from './audit.js';

interface Replayed {
  readonly table: TableState;
  /** The table's chips have failed to add up. Only the first commit at which they did is reported. */
  readonly isUnsound: boolean;
}

/** Replays a table by its own rules, which needs no card. */
export const tableAudit: Audit<TableEvent, Replayed> = {
  stateVersion: TABLE_STATE_VERSION,
  initial: { table: tableDecider.initial, isUnsound: false },
  read,
  openItems,
  holdings: ({ table }) =>
    holdingsAt(table).map(({ playerId, amount }) => ({ account: playerAccount(playerId), amount })),
  isOver,
};

function read(
  { table, isUnsound }: Replayed,
  { aggregateId: tableId, version, events }: Committed<TableEvent>,
): Audited<Replayed> {
  const granted: Instruction[] = [];
  for (const { event, index } of events) {
    const request = grantedBy(event);
    if (request) granted.push(instructionFor(tableId, buyInAt(table, request)));
    table = tableDecider.evolve(table, event, { version, index });
  }

  try {
    if (!isUnsound) assertChipsConserved(table);
    return { state: { table, isUnsound }, granted, differences: [] };
  } catch (error) {
    const difference = {
      code: 'STACKS_DIFFER',
      account: escrowAccount(tableId),
      amount: 0,
      cause: { log: TABLE_LOG, aggregateId: tableId, version, index: 0 },
      message: String(error),
    };
    return { state: { table, isUnsound: true }, granted, differences: [difference] };
  }
}

function openItems({ table }: Replayed, tableId: string): OpenItem[] {
  return [
    { type: 'balance', account: escrowAccount(tableId), amount: chipsAtTable(table) },
    ...table.buyIns.map((buyIn) => ({ type: 'asked', instruction: instructionFor(tableId, buyIn) }) as const),
  ];
}

/** The buy-in, if any, that an event says the wallet has paid. */
function grantedBy({ event }: TableEvent): EventPlace | undefined {
  const isGranted =
    event?.$case === 'playerSeated' || event?.$case === 'chipsBought' || event?.$case === 'buyInRefunded';
  return isGranted ? event.value.request : undefined;
}

function buyInAt({ buyIns }: TableState, { version, index }: EventPlace): OpenBuyIn {
  const buyIn = buyIns.find(({ place }) => place.version === version && place.index === index);
  if (!buyIn) throw new Error(`It answers a buy-in at version ${version}, which is not open.`);
  return buyIn;
}

function instructionFor(aggregateId: string, { place, playerId, amount }: OpenBuyIn): Instruction {
  return buyInInstruction({ log: TABLE_LOG, aggregateId, ...place }, playerId, amount);
}

/**
 * UNSPECIFIED counts as closed: an admin's look at a table whose audit state was dropped is read from the initial
 * state.
 */
function isOver({ table }: Replayed): boolean {
  const isShut = table.status === TableStatus.CLOSED || table.status === TableStatus.UNSPECIFIED;
  return isShut && chipsAtTable(table) === 0 && table.buyIns.length === 0;
}
