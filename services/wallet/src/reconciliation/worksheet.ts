import type { Reconciliation, Total } from '@cardroom/contracts/wallet';
import { type RawBuilder, sql } from 'kysely';
import type { AuditedLog } from '../audit/audit.js';
import { integers, onlyRow, transferEntries, type WalletDatabase } from '../database/schema.js';
import { holdIdsOf, type Leg, type Instruction } from '../ledger/instructions.js';
import type { PaidMark } from '../payments/paid-mark.js';
import { AuditStates } from './audit-states.js';
import type { Checkpoint } from './checkpoint.js';
import type { Recorded, RecordedHold } from './compare.js';
import { type DifferenceRow, LISTED_MAX } from './findings.js';
import { type Check, firstOf } from './ledger-checks.js';
import { recordRun } from './runs.js';

const PAGE = 500;

/** The ledger's last transfer, how far each shard had been paid, and the checkpoint, all at one moment. */
interface Snapshot {
  readonly head: number;
  readonly transferId: string | null;
  readonly consumed: Readonly<Partial<Record<string, number>>>;
  readonly revision: number;
  /** Null if there is none, or the ledger no longer has its last transfer. */
  readonly checkpoint: Checkpoint | null;
  readonly takenAt: Date;
}

/** An instruction that is due once the wallet has consumed its shard up to `dueAt`. An open request is never due. */
export interface CalledFor {
  readonly instruction: Instruction;
  readonly dueAt?: number;
}

/**
 * What a game's log accounts for in the ledger: transfers by position, chips by account, holds, and payments not
 * yet made.
 */
interface Notes {
  readonly transfers: number[];
  readonly chips: Leg[];
  /** The holds that may still be open. */
  readonly holds: string[];
  readonly underWay: CalledFor[];
}

export function noNotes(): Notes {
  return { transfers: [], chips: [], holds: [], underWay: [] };
}

/**
 * One reconciliation's queries. What the logs claim is noted in temporary tables, not in memory. It holds no
 * transaction open, which would slow the hot accounts: what lies at or before a position never changes.
 */
export class Worksheet {
  private constructor(
    private readonly db: WalletDatabase,
    readonly snapshot: Snapshot,
    readonly from: Checkpoint,
    readonly isFull: boolean,
  ) {}

  static use<Result>(
    pool: WalletDatabase,
    origin: Checkpoint,
    mayStartFrom: (checkpoint: Checkpoint) => Promise<boolean>,
    work: (sheet: Worksheet) => Promise<Result>,
  ): Promise<Result> {
    return pool.connection().execute(async (db) => {
      await sql`
        discard temp;
        create temporary table claimed_transfers (position bigint not null);
        create temporary table claimed_chips (account text collate "C" not null, amount bigint not null);
        create temporary table claimed_holds (id text collate "C" not null);
        create temporary table next_under_way (like wallet.under_way);
        create temporary table next_states (like wallet.audit_states, primary key (shard, aggregate_id))
      `.execute(db);
      try {
        const snapshot = await snapshotOf(db);
        const { checkpoint } = snapshot;
        const from = checkpoint && (await mayStartFrom(checkpoint)) ? checkpoint : origin;
        return await work(new Worksheet(db, snapshot, from, from === origin));
      } finally {
        await sql`discard temp`.execute(db);
      }
    });
  }

  statesOf(source: AuditedLog, shard: string): AuditStates {
    return new AuditStates(this.db, source, shard, this.isFull);
  }

  async *underWayAtCheckpoint(shard: string): AsyncIterable<CalledFor> {
    for (let after = this.isFull ? undefined : ''; after !== undefined;) {
      const { rows }: { rows: CalledFor[] } = await sql<CalledFor>`
        select terms as instruction, due_at as "dueAt" from wallet.under_way
        where shard = ${shard} and id > ${after} order by id limit ${PAGE}
      `.execute(this.db);
      yield* rows;
      after = rows[PAGE - 1]?.instruction.id;
    }
  }

  /** The marks since the checkpoint, in order, up to where the shard had been paid at the snapshot. */
  async *paidMarks(shard: string): AsyncGenerator<PaidMark, undefined> {
    for (let after: number | undefined = this.from.shards[shard]?.sequence ?? 0; after !== undefined;) {
      const { rows }: { rows: PaidMark[] } = await sql<PaidMark>`
        select sequence, aggregate_id as "aggregateId", version, digest from wallet.paid_marks
        where shard = ${shard} and sequence > ${after} and sequence <= ${this.snapshot.consumed[shard] ?? 0}
        order by sequence limit ${PAGE}
      `.execute(this.db);
      yield* rows;
      after = rows[PAGE - 1]?.sequence;
    }
  }

  /** What the ledger has done about these instructions, up to now. A hold is read second, so it is never the older. */
  async recorded(
    instructions: readonly Instruction[],
  ): Promise<{ instructions: Map<string, Recorded>; holds: Map<string, RecordedHold> }> {
    const made = await this.transfers(instructions.map(({ id }) => id));
    const holds = await this.byId<RecordedHold>(
      holdIdsOf(instructions),
      sql`
        select placed_by as "placedBy", resolved_by as "resolvedBy", returned, json_build_object(
          'playerId', player_id, 'amount', amount, 'game', game, 'theoreticalReturnPpm', theoretical_return_ppm) as stake
        from wallet.holds h where h.id = asked.id and placed_by is not null`,
    );
    return { instructions: made, holds };
  }

  transfers(ids: readonly string[]): Promise<Map<string, Recorded>> {
    return this.byId(
      ids,
      sql`
        select position, encode(digest, 'hex') as digest, ${transferEntries} as entries
          from wallet.transfers t where t.id = asked.id
        union all select null, encode(digest, 'hex'), '[]' from wallet.unposted u
          where u.id = asked.id and refusal is null`,
    );
  }

  /** The positions, among these, at which the ledger has a transfer with another id. */
  async positionsReused(copies: readonly { position: number; transferId: string }[]): Promise<number[]> {
    if (copies.length === 0) return [];
    const { rows } = await sql<{ position: number }>`
      select position from unnest(${integers(copies.map(({ position }) => position))},
        ${copies.map(({ transferId }) => transferId)}::text[]) copy (position, id)
      where copy.id <> (select id from wallet.transfers t where t.position = copy.position)
    `.execute(this.db);
    return rows.map(({ position }) => position);
  }

  private async byId<Row>(ids: readonly string[], lookUp: RawBuilder<unknown>): Promise<Map<string, Row>> {
    if (ids.length === 0) return new Map();
    const { rows } = await sql<Row & { id: string }>`
      select * from unnest(${ids}::text[]) asked (id), lateral (${lookUp} limit 1) found
    `.execute(this.db);
    return new Map(rows.map((row) => [row.id, row]));
  }

  async note(shard: string, { transfers, chips, holds, underWay }: Notes): Promise<void> {
    await sql`
      with transfers as (insert into claimed_transfers select unnest(${transfers}::bigint[])),
        holds as (insert into claimed_holds select unnest(${holds}::text[])),
        carried as (insert into next_under_way select ${shard}, "instruction"->>'id', "dueAt", "instruction"
          from json_to_recordset(${JSON.stringify(underWay)}::json) as u ("instruction" json, "dueAt" bigint))
      insert into claimed_chips
        select * from json_to_recordset(${JSON.stringify(chips)}::json) as c (account text, amount bigint)
    `.execute(this.db);
  }

  /** Autovacuum does not analyse temporary tables, so the planner would not know their size. */
  async finishNotes(): Promise<void> {
    await sql`analyze claimed_transfers, claimed_chips, claimed_holds`.execute(this.db);
  }

  async differences(check: Check): Promise<DifferenceRow[]> {
    return (await firstOf(check, LISTED_MAX).execute(this.db)).rows;
  }

  /** The checkpoint's totals, and what has been entered since. */
  async totals(): Promise<{ accounts: number; totals: Total[] }> {
    const { position, accounts, totals } = this.from;
    const { rows } = await sql<Total & { opened: number }>`
      select kind, sum(balance)::bigint as balance, sum(opened)::bigint as opened from (
        select split_part(account, ':', 1) as kind, balance,
          (not exists (select from wallet.entry_at(moved.account, ${position})))::int as opened
        from (select account, sum(amount) as balance from wallet.entries
          where position > ${position} and position <= ${this.snapshot.head} group by account) moved
        union all select kind, balance, 0 from json_to_recordset(${JSON.stringify(totals)}::json) as t (kind text, balance bigint)
      ) parts group by kind order by kind
    `.execute(this.db);
    return {
      accounts: rows.reduce((sum, { opened }) => sum + opened, accounts),
      totals: rows.map(({ kind, balance }) => ({ kind, balance })),
    };
  }

  /**
   * Records the result. Only books that balance move the checkpoint on, so a difference is found again until it is
   * put right. Returns false, and records nothing, if another run has changed the checkpoint that this one started
   * from.
   */
  file(result: Reconciliation, next: Checkpoint): Promise<boolean> {
    return this.db.transaction().execute(async (transaction) => {
      const { rows } = await sql<{ revision: number }>`
        select revision, set_config('idle_in_transaction_session_timeout', '5000', true) from wallet.checkpoint for update
      `.execute(transaction);
      const isCurrent = onlyRow(rows).revision === this.snapshot.revision;
      if (!isCurrent && !this.isFull) return false;

      if (result.differenceCount === 0) {
        if (isCurrent) await this.saveCheckpoint(transaction, next);
      } else if (this.isFull) {
        // The difference may lie before the checkpoint, so that is dropped and later runs start from the beginning.
        await sql`update wallet.checkpoint set revision = revision + 1, mark = null`.execute(transaction);
      }
      await recordRun(transaction, this.snapshot.takenAt, result);
      return true;
    });
  }

  private async saveCheckpoint(transaction: WalletDatabase, next: Checkpoint): Promise<void> {
    const replaced = this.isFull
      ? sql``
      : sql`where (shard, aggregate_id) in (select shard, aggregate_id from next_states)`;
    await sql`
      analyze next_states;
      delete from wallet.audit_states ${replaced};
      insert into wallet.audit_states select * from next_states where state is not null;
      delete from wallet.under_way;
      insert into wallet.under_way select * from next_under_way on conflict do nothing
    `.execute(transaction);
    await sql`update wallet.checkpoint set revision = revision + 1, mark = ${JSON.stringify(next)}`.execute(
      transaction,
    );
    for (const shard of Object.keys(next.shards)) await this.thinMarks(transaction, shard);
  }

  /**
   * Deletes the paid marks since the last checkpoint but the newest, so that after a deep loss the wallet need not
   * pay again from the log's start.
   */
  private async thinMarks(transaction: WalletDatabase, shard: string): Promise<void> {
    const after = this.snapshot.checkpoint?.shards[shard]?.sequence ?? 0;
    await sql`
      delete from wallet.paid_marks where shard = ${shard} and sequence > ${after}
        and sequence < (select max(sequence) from wallet.paid_marks
          where shard = ${shard} and sequence <= ${this.snapshot.consumed[shard] ?? 0})
    `.execute(transaction);
  }
}

async function snapshotOf(db: WalletDatabase): Promise<Snapshot> {
  const { rows } = await sql<Snapshot>`
    select coalesce(last.position, 0) as head, last.id as "transferId", revision, now() as "takenAt",
      (select coalesce(json_object_agg(shard, sequence), '{}') from wallet.log_positions) as consumed,
      case when mark->>'transferId' is not distinct from
        (select id from wallet.transfers where position = (mark->>'position')::bigint) then mark end as checkpoint
    from wallet.checkpoint left join (select position, id from wallet.transfers order by position desc limit 1) last on true
  `.execute(db);
  return onlyRow(rows);
}
