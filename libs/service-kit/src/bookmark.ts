import { setTimeout as sleep } from 'node:timers/promises';
import type { Span, Stream } from '@cardroom/event-log';
import { type Kysely, sql } from 'kysely';

const LOOK_MS = 20;

type Write<Tables> = (transaction: Kysely<Tables>) => Promise<void>;

/** A projection's row in its schema's `positions`, which changes only together with the projection's data. */
export class Bookmark<Tables> {
  constructor(
    private readonly db: Kysely<Tables>,
    private readonly projection: string,
  ) {}

  async position(): Promise<number> {
    const { rows } = await sql<{ sequence: number }>`
      select sequence from positions where projection = ${this.projection}`.execute(this.db);
    if (!rows[0]) throw new Error(`No migration has given ${this.projection} a position.`);
    return rows[0].sequence;
  }

  /** Stores nothing unless the position is still `from`. */
  async advance({ from, to }: Span, store: Write<Tables>): Promise<'applied' | 'moved'> {
    if (from === to) return (await this.position()) === from ? 'applied' : 'moved';
    return this.db.transaction().execute(async (transaction) => {
      // What a crash of Postgres loses here is read from the log again, so there is no need to wait for the disk.
      await sql`set local synchronous_commit = off`.execute(transaction);
      const { rows } = await sql`
        update positions set sequence = ${to} where projection = ${this.projection} and sequence = ${from}
        returning sequence`.execute(transaction);
      if (rows.length === 0) return 'moved';
      await store(transaction);
      return 'applied';
    });
  }

  async reset(empty: Write<Tables>): Promise<void> {
    await this.db.transaction().execute(async (transaction) => {
      await sql`update positions set sequence = 0 where projection = ${this.projection}`.execute(transaction);
      await empty(transaction);
    });
  }

  /** Waits for all that the stream held before this call, and says whether it came in time. */
  async catchesUp(stream: Stream, withinMs: number): Promise<boolean> {
    const untilMs = Date.now() + withinMs;
    const head = await stream.head();
    while ((await this.position()) < head) {
      if (Date.now() >= untilMs) return false;
      await sleep(LOOK_MS);
    }
    return true;
  }
}
