import type { Stretch, Uptime } from '@cardroom/tournament';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { UptimeTables } from './schema.js';

const STRETCHES_KEPT = 100;

/** Keeps the room's uptime through a restart, and in a backup. */
@Injectable()
export class UptimeStore {
  constructor(private readonly db: Kysely<UptimeTables>) {}

  /** Reads the latest stretches of uptime, and deletes the older ones. */
  async load(): Promise<Uptime> {
    const latestFirst = await this.db
      .selectFrom('uptime')
      .select(['from_ms as fromMs', 'until_ms as untilMs'])
      .orderBy('from_ms', 'desc')
      .limit(STRETCHES_KEPT)
      .execute();
    const oldest = latestFirst.at(-1);
    if (!oldest) return [];
    await this.db.deleteFrom('uptime').where('from_ms', '<', oldest.fromMs).execute();
    return latestFirst.reverse();
  }

  async save({ fromMs, untilMs }: Stretch): Promise<void> {
    await this.db
      .insertInto('uptime')
      .values({ from_ms: fromMs, until_ms: untilMs })
      .onConflict((on) =>
        on.column('from_ms').doUpdateSet({ until_ms: sql`greatest(uptime.until_ms, excluded.until_ms)` }),
      )
      .execute();
  }
}
