import { setTimeout as sleep } from 'node:timers/promises';
import {
  everyStake,
  refOf,
  type HoldRequest,
  isShared,
  type StakeBook,
  type Table,
  totalOf,
} from '@cardroom/casino';
import type { Refusal } from '@cardroom/contracts';
import { CASINO_LOG, type CasinoCommand, placeOfStake } from '@cardroom/contracts/casino';
import { protectionCalls, transferIdOf, walletCalls } from '@cardroom/contracts/wallet';
import type { Step } from '@cardroom/event-log';
import { type Bus, definiteRefusalIn } from '@cardroom/service-kit';

/**
 * The waits before each check that the ledger has made a payment. The wallet reads payments from the log by itself,
 * which takes a moment.
 */
const LOOKS_AFTER_MS = [15, 25, 50, 100, 200, 400, 800];

/** All that any game ever asks of the wallet. */
export function walletSteps(bus: Bus, aggregateId: string, table: Table): Step<CasinoCommand>[] {
  const book = table.stakes;
  const steps = book.requests.map((request) => ({
    key: `hold/${request.version}`,
    commandIds: [request.commandId],
    ask: async (): Promise<CasinoCommand> => {
      const value = { version: request.version, refusal: await hold(bus, aggregateId, table, request) };
      return { command: { $case: 'noteHolds', value } };
    },
  }));
  if (book.owed === 0) return steps;
  // The key changes with what is owed, so that a payment which is stuck does not slow the news of others.
  const key = `payments/${book.owedAt}/${book.owed}`;
  return [...steps, { key, commandIds: [], ask: () => awaitPayments(bus, aggregateId, book) }];
}

/**
 * Asks the wallet to hold a request's stakes. A hold's id is the place of its event in the log, so a retry by any
 * instance asks for the same hold.
 */
async function hold(
  bus: Bus,
  aggregateId: string,
  table: Table,
  request: HoldRequest,
): Promise<Refusal | undefined> {
  const short = request.stakes.length > 1 && (await whyShort(bus, request));
  if (short) return short;
  const answers = await Promise.all(
    request.stakes.map(({ id, round, ...terms }) => {
      const cause = { log: CASINO_LOG, aggregateId, ...placeOfStake(id), round };
      return bus.call(walletCalls.hold, { ...terms, cause, isOneRound: !isShared(table) });
    }),
  );
  return answers.map(definiteRefusalIn).find(Boolean);
}

/**
 * Checks first whether the player can pay for all of several stakes, so that some are not held only to be voided. A
 * wrong refusal is safe, since it voids them all.
 */
async function whyShort(bus: Bus, { playerId, stakes }: HoldRequest): Promise<Refusal | undefined> {
  const needed = totalOf(stakes);
  const [allowed, balance] = await Promise.all([
    bus.call(protectionCalls.mayPlay, { playerId, stakes: needed }),
    bus.call(walletCalls.balance, { playerId }),
  ]);
  if (!allowed.ok) return definiteRefusalIn(allowed);
  if (!balance.ok) return definiteRefusalIn(balance);
  const { available } = balance.value;
  if (needed <= available) return undefined;
  return {
    code: 'INSUFFICIENT_FUNDS',
    message: `These bets take ${needed} chips and you have ${available}.`,
  };
}

async function awaitPayments(bus: Bus, aggregateId: string, book: StakeBook): Promise<CasinoCommand> {
  const owed = new Map(
    everyStake(book).flatMap((stake) =>
      stake.owed
        ? [[transferIdOf({ log: CASINO_LOG, aggregateId, ...stake.owed.place }), stake] as const]
        : [],
    ),
  );
  for (const waitMs of LOOKS_AFTER_MS) {
    await sleep(waitMs);
    const posted = await bus.call(walletCalls.posted, { ids: [...owed.keys()] });
    if (!posted.ok) throw new Error(posted.refusal.message);
    const stakes = posted.value.ids.flatMap((id) => owed.get(id) ?? []).map(refOf);
    if (stakes.length > 0) return { command: { $case: 'notePayments', value: { stakes } } };
  }
  throw new Error(`The ledger does not have ${owed.size} payments yet.`);
}
