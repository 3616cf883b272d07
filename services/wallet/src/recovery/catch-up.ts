import { LEDGER_AGGREGATE, type TransferPosted, type WalletEvent } from '@cardroom/contracts/wallet';
import type { Log, Shard } from '@cardroom/event-log';
import { sql } from 'kysely';
import type { WalletDatabase } from '../database/schema.js';
import { playersIn } from '../ledger/accounts.js';
import { type Answer, Batch } from '../ledger/batch.js';
import type { Instruction, Signature } from '../ledger/instructions.js';
import { readExcerpt } from '../ledger/read-excerpt.js';
import { writeBatch } from '../ledger/write-batch.js';
import { dueIn } from '../payments/effects.js';
import type { GameLog } from '../payments/game-log.js';

const PAGE = 500;
const RECOPIED = "Copied from the wallet's log, after the ledger had lost it";

/**
 * Carries out instructions in a transaction that holds the ledger's lock. Players' limits do not apply, since these
 * only put the record right.
 */
export async function book(
  transaction: WalletDatabase,
  instructions: readonly Instruction[],
  as: 'answer' | 'pay',
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let first = 0; first < instructions.length; first += PAGE) {
    const page = instructions.slice(first, first + PAGE);
    const batch = new Batch({ ...(await readExcerpt(transaction, page)), allowances: undefined });
    answers.push(...page.map((instruction) => batch[as](instruction)));
    await writeBatch(transaction, batch, []);
  }
  return answers;
}

/**
 * Rebuilds an instruction from its copy in the wallet's log. The copy lacks a posting's author and reference and a
 * stake's game, so stand-ins are used.
 */
function instructionFor(
  { transferId: id, position, kind, cause, entries, reverses }: TransferPosted,
  by: Signature,
): Instruction {
  const legs = entries.map(({ account, amount }) => ({ account, amount }));
  const grounds = { id, cause, reason: RECOPIED };
  const [playerId] = playersIn(legs.map(({ account }) => account));
  // A stake is rebuilt as a hold, so that a result that the casino has logged can still settle it.
  if (kind === 'hold' && playerId !== undefined) {
    const amount = Math.max(...legs.map((leg) => leg.amount));
    return {
      type: 'hold',
      ...grounds,
      stake: { playerId, amount, game: 'unknown', theoreticalReturnPpm: 0, round: cause?.round },
    };
  }
  if (reverses !== undefined) return { type: 'reversal', ...grounds, signature: by, reverses, legs };
  const signature =
    kind === 'deposit' || kind === 'withdrawal' ? { ...by, reference: `lost-${position}` } : undefined;
  // The first release did not publish what a reversal undoes.
  return { type: 'transfer', ...grounds, kind: kind === 'reversal' ? 'recovery' : kind, signature, legs };
}

/**
 * The sequence of the wallet's log up to which nothing needs copying back. A ledger loses only its tail, so if it
 * has the stream's first transfer it has all those in the archive.
 */
async function surelyKeptUpTo(
  transaction: WalletDatabase,
  own: Log<WalletEvent>,
  shard: Shard,
): Promise<number> {
  const trimmed = await shard.trimmedUpTo();
  const first = await shard.stream.at(trimmed + 1);
  const copy = first && own.decode(first).events[0]?.event.event?.value;
  if (!copy) return 0;
  const { rows } =
    await sql`select from wallet.transfers where id = ${copy.transferId} and position = ${copy.position}`.execute(
      transaction,
    );
  return rows.length > 0 ? trimmed : 0;
}

/** Copies back into the ledger each published transfer after `afterPosition` that it lacks, and returns their count. */
export async function recopyTransfers(
  transaction: WalletDatabase,
  own: Log<WalletEvent>,
  afterPosition: number,
  by: Signature,
): Promise<number> {
  const shard = own.shardOf(LEDGER_AGGREGATE);
  let count = 0;
  const page: TransferPosted[] = [];
  const recopyPage = async (): Promise<void> => {
    const copies = page.splice(0);
    const { rows } = await sql<{ id: string }>`
      select id from wallet.transfers where id = any (${copies.map(({ transferId }) => transferId)})
    `.execute(transaction);
    const kept = new Set(rows.map(({ id }) => id));
    const lost = copies
      .filter(({ transferId }) => !kept.has(transferId))
      .map((copy) => instructionFor(copy, by));
    count += (await book(transaction, lost, 'answer')).filter(({ ok }) => ok).length;
  };
  for await (const { events } of own.readShard(shard, await surelyKeptUpTo(transaction, own, shard))) {
    page.push(
      ...events
        .flatMap(({ event }) => event.event?.value ?? [])
        .filter((copy) => copy.position > afterPosition),
    );
    if (page.length >= PAGE) await recopyPage();
  }
  await recopyPage();
  return count;
}

/** Makes the payments that a shard promises after a sequence. One that was made before is not made again. */
export async function payWhatIsLogged(
  transaction: WalletDatabase,
  source: GameLog,
  shard: Shard,
  after: number,
): Promise<void> {
  const payments: Instruction[] = [];
  for await (const commit of source.log.readShard(shard, after)) {
    if (payments.push(...dueIn(source, commit).payments) >= PAGE)
      await book(transaction, payments.splice(0), 'pay');
  }
  await book(transaction, payments, 'pay');
}
