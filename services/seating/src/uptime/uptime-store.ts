import { SEATING_LOG, type TournamentEvent } from '@cardroom/contracts/seating';
import { tableLog } from '@cardroom/contracts/table-service';
import { Log } from '@cardroom/event-log';
import { Hosting } from '@cardroom/service-kit';
import { lastTimeUp, type Stretch, type Uptime } from '@cardroom/tournament';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { UptimeTables } from './schema.js';

const STRETCHES_KEPT = 100;
const TABLE_COMMITS_READ = 20_000;

/** Keeps the room's uptime through a restart, and in a backup. */
@Injectable()
export class UptimeStore {
  constructor(
    private readonly db: Kysely<UptimeTables>,
    private readonly log: Log<TournamentEvent>,
    private readonly hosting: Hosting,
  ) {}

  /** Also forgets all but the latest stretches. */
  async load(): Promise<Uptime> {
    const latestFirst = await this.db
      .selectFrom('uptime')
      .select(['from_ms as fromMs', 'until_ms as untilMs'])
      .orderBy('from_ms', 'desc')
      .limit(STRETCHES_KEPT)
      .execute();
    const oldest = latestFirst.at(-1);
    if (!oldest) return this.recoverFromLogs();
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

  /** Release 0.1.0 stored no uptime, so its logs must show when it stopped. */
  private async recoverFromLogs(): Promise<Uptime> {
    const last = await this.log.stream.last(`${SEATING_LOG}.*.*`);
    if (!last) return [];
    const sinceMs = this.log.decode(last).atMs;
    const tables = await this.hosting.openLog(tableLog);
    const timesMs = [sinceMs];
    for await (const { atMs } of tables.readAll(
      Math.max(0, (await tables.stream.head()) - TABLE_COMMITS_READ),
    ))
      if (atMs > sinceMs) timesMs.push(atMs);
    timesMs.sort((a, b) => a - b);
    const stretch = { fromMs: 0, untilMs: lastTimeUp(timesMs, Date.now()) };
    await this.save(stretch);
    return [stretch];
  }
}
