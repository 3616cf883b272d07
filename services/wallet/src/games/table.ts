import type { EventPlace } from '@cardroom/contracts';
import { TABLE_LOG, TableEvent, TableStatus } from '@cardroom/contracts/table';
import type { Cause } from '@cardroom/contracts/wallet';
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
import { escrowAccount, playerAccount, RAKE } from '../ledger/accounts.js';
import { buyInOrder, causedBy, move, type Order } from '../ledger/orders.js';
import type { Audit, Claim, Game, Standing } from './game.js';

interface Audited {
  readonly table: TableState;
  /** Only the first commit after which its chips do not add up is named. */
  readonly isUnsound: boolean;
}

/** Replays a table by its own rules, which needs no card. */
const audit: Audit<TableEvent, Audited> = {
  stateVersion: TABLE_STATE_VERSION,
  initial: { table: tableDecider.initial, isUnsound: false },
  read,
  standing,
  holdings: ({ table }) =>
    holdingsAt(table).map(({ playerId, amount }) => ({ account: playerAccount(playerId), amount })),
  isOver,
};

export const tableGame: Game<TableEvent> = {
  name: TABLE_LOG,
  events: TableEvent,
  accountPrefix: escrowAccount(''),
  paymentOf,
  nameIn: ({ event }) => (event?.$case === 'tableOpened' ? event.value.settings?.name : undefined),
  audit,
};

function paymentOf({ event }: TableEvent, cause: Cause): Order | undefined {
  switch (event?.$case) {
    case 'playerLeft':
      return fromEscrow('cash_out', cause, event.value.cashOut, playerAccount(event.value.playerId));
    case 'buyInRefunded':
      return fromEscrow('refund', cause, event.value.amount, playerAccount(event.value.playerId));
    case 'betsRefunded': {
      const { handNumber: round, amount, playerId } = event.value;
      return fromEscrow('refund', { ...cause, round }, amount, playerAccount(playerId));
    }
    case 'handSettled':
      return fromEscrow('rake', { ...cause, round: event.value.handNumber }, event.value.rake, RAKE);
    default:
      return undefined;
  }
}

function fromEscrow(kind: string, cause: Cause, amount: number, to: string): Order | undefined {
  if (amount === 0) return undefined;
  return {
    type: 'transfer',
    kind,
    ...causedBy(cause),
    legs: move(amount, escrowAccount(cause.aggregateId), to),
  };
}

function read(
  { table, isUnsound }: Audited,
  { aggregateId: tableId, version, events }: Committed<TableEvent>,
): { state: Audited; claims: Claim[] } {
  const claims: Claim[] = [];
  for (const { event, index } of events) {
    const request = grantedBy(event);
    if (request) claims.push({ type: 'granted', order: orderFor(tableId, buyInAt(table, request)) });
    table = tableDecider.evolve(table, event, { version, index });
  }

  try {
    if (!isUnsound) assertChipsConserved(table);
    return { state: { table, isUnsound }, claims };
  } catch (error) {
    const difference = {
      code: 'STACKS_DIFFER',
      account: escrowAccount(tableId),
      amount: 0,
      cause: { log: TABLE_LOG, aggregateId: tableId, version, index: 0 },
      message: String(error),
    };
    return { state: { table, isUnsound: true }, claims: [...claims, { type: 'difference', difference }] };
  }
}

function standing({ table }: Audited, tableId: string): Standing[] {
  return [
    { type: 'balance', account: escrowAccount(tableId), amount: chipsAtTable(table) },
    ...table.buyIns.map((buyIn) => ({ type: 'asked', order: orderFor(tableId, buyIn) }) as const),
  ];
}

/** The buy-in, if any, that an event says the wallet has paid. */
function grantedBy({ event }: TableEvent): EventPlace | undefined {
  const isYes =
    event?.$case === 'playerSeated' || event?.$case === 'chipsBought' || event?.$case === 'buyInRefunded';
  return isYes ? event.value.request : undefined;
}

function buyInAt({ buyIns }: TableState, { version, index }: EventPlace): OpenBuyIn {
  const buyIn = buyIns.find(({ place }) => place.version === version && place.index === index);
  if (!buyIn) throw new Error(`It answers a buy-in at version ${version}, which is not open.`);
  return buyIn;
}

function orderFor(aggregateId: string, { place, playerId, amount }: OpenBuyIn): Order {
  return buyInOrder({ log: TABLE_LOG, aggregateId, ...place }, playerId, amount);
}

/** A table that was forgotten reads as unopened if an admin looks at it later. */
function isOver({ table }: Audited): boolean {
  const isShut = table.status === TableStatus.CLOSED || table.status === TableStatus.UNSPECIFIED;
  return isShut && chipsAtTable(table) === 0 && table.buyIns.length === 0;
}
