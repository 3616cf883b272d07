import { setTimeout as sleep } from 'node:timers/promises';
import { type Outcome, refuse } from '@cardroom/contracts';
import type { Shard, Span } from '@cardroom/event-log';
import { type Kysely, sql } from 'kysely';
import { forLongWork } from './postgres.js';

const LOOK_MS = 20;
/** Well inside the 5 s for which a caller waits for an answer. */
const CATCH_UP_MS = 3000;

const BEHIND = refuse('UNAVAILABLE', 'These records are being brought up to date. Try again shortly.');

type Write<Tables> = (transaction: Kysely<Tables>) => Promise<void>;

interface Positions {
  /** The last sequence applied, by shard index. */
  readonly sequences: readonly number[];
  /** How often the projection has been emptied. */
  readonly resets: number;
}

/** For a migration of each schema that has `positions`, which must also empty the projection's tables. */
export const SHARD_POSITIONS = `
  alter table positions add shard integer not null default 0, add resets bigint not null default 0,
    drop constraint positions_pkey, add primary key (projection, shard);
  update positions set sequence = 0;
  insert into positions select projection, 0, generate_series(1, 31) from positions`;

/** A projection's rows in its schema's `positions`, which change only together with the projection's data. */
export class Bookmark<Tables> {
  private nextLook: Promise<Positions> | undefined;

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly projection: string,
    private readonly shards: readonly Shard[],
  ) {}

  async position({ index }: Shard): Promise<number> {
    return (await this.look()).sequences[index] ?? 0;
  }

  /**
   * Runs a query once the projection has applied all that was logged before the call, or refuses with UNAVAILABLE. It
   * goes by the stored positions, so it works on any instance and after a crash in mid-rebuild. A follow-up query, such
   * as a next page, passes the `resets` that the first was given, and then skips the wait unless the projection has
   * been emptied since.
   */
  async read<Value>(
    answer: (resets: number) => Promise<Outcome<Value>>,
    resetsBefore?: number,
  ): Promise<Outcome<Value>> {
    const untilMs = Date.now() + CATCH_UP_MS;
    const isFollowUp = resetsBefore !== undefined && (await this.look()).resets === resetsBefore;
    const heads = isFollowUp ? [] : await Promise.all(this.shards.map((shard) => shard.head()));
    let positions = await this.look();
    if (isFollowUp && positions.resets !== resetsBefore) return BEHIND;
    while (heads.some((head, index) => (positions.sequences[index] ?? 0) < head)) {
      if (Date.now() >= untilMs) return BEHIND;
      positions = await this.lookAgain();
    }
    const outcome = await answer(positions.resets);
    // A rebuild may have begun, and even ended, between two of the answer's queries.
    return (await this.look()).resets === positions.resets ? outcome : BEHIND;
  }

  /** Stores nothing unless the position is still `from`. */
  async advance({ shard, from, to }: Span, store: Write<Tables>): Promise<'applied' | 'moved'> {
    if (from === to) return (await this.position(shard)) === from ? 'applied' : 'moved';
    return this.db.transaction().execute(async (transaction) => {
      // What a crash of Postgres loses here is read from the log again, so there is no need to wait for the disk.
      const { rows } = await sql`
        update positions set sequence = ${to}
        where projection = ${this.projection} and shard = ${shard.index} and sequence = ${from}
        returning set_config('synchronous_commit', 'off', true)`.execute(transaction);
      if (rows.length === 0) return 'moved';
      await store(transaction);
      return 'applied';
    });
  }

  async reset(empty: Write<Tables>): Promise<void> {
    // Emptying the tables may have to wait for a backup's locks.
    await forLongWork(this.db)
      .transaction()
      .execute(async (transaction) => {
        await sql`update positions set sequence = 0, resets = resets + 1 where projection = ${this.projection}`.execute(
          transaction,
        );
        await empty(transaction);
      });
  }

  private async look(): Promise<Positions> {
    const { rows } = await sql<Positions>`
      select json_agg(sequence order by shard) as sequences, max(resets) as resets from positions
      where projection = ${this.projection} and shard < ${this.shards.length} having count(*) > 0`.execute(
      this.db,
    );
    if (!rows[0]) throw new Error(`No migration has given ${this.projection} a position.`);
    return rows[0];
  }

  /** Waiting readers share one query, so that a crowd of them cannot slow the rebuild that they wait for. */
  private lookAgain(): Promise<Positions> {
    this.nextLook ??= sleep(LOOK_MS)
      .then(() => this.look())
      .finally(() => (this.nextLook = undefined));
    return this.nextLook;
  }
}
