import { ok } from '@cardroom/contracts';
import { type InputOf, type Leads, routeCall } from '@cardroom/contracts/api';
import { PlayStatistics, type Conduct, leadsIn } from '@cardroom/poker';
import { WorkQueue } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { HistoryProjection } from '../histories/history-projection.js';
import { unpack } from '../histories/packing.js';
import type { HistoryTables } from '../histories/schema.js';

const DAY_MS = 86_400_000;
const HANDS_MAX = 50_000;
/** How many hands are read at once: few, because the tables share this thread. */
const PAGE_HANDS = 250;
const LEADS_MAX = 200;

/** Reads the conduct of a period's cash hands, newest first, for pairs that are worth a look. */
@Injectable()
export class LeadCalls implements OnModuleInit {
  private readonly queue = new WorkQueue({ of: 'reports', runningMax: 1, waitingMax: 0 });

  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly histories: HistoryProjection,
  ) {}

  onModuleInit(): void {
    this.histories.serve(routeCall('leads'), ({ query }) =>
      this.queue.run(async () => ok(await this.leads(query))),
    );
  }

  private async leads({ days = 7, until: untilMs = Date.now() }: InputOf<'leads'>['query']): Promise<Leads> {
    const sinceMs = untilMs - days * DAY_MS;
    const statistics = new PlayStatistics();
    let [hands, last] = [0, { endedAt: new Date(untilMs), ordinal: Number.MAX_SAFE_INTEGER }];
    for (let more = true; more && hands < HANDS_MAX;) {
      const { rows } = await sql<typeof last & { tableId: string; handNumber: number; conduct: Buffer }>`
        select table_id as "tableId", hand_number as "handNumber", ended_at as "endedAt", ordinal, conduct from hands
        where conduct is not null and ended_at >= ${new Date(sinceMs)}
          and (ended_at, ordinal) < (${last.endedAt}, ${last.ordinal})
        order by ended_at desc, ordinal desc limit ${PAGE_HANDS}`.execute(this.db);
      for (const { tableId, handNumber, endedAt, conduct } of rows)
        statistics.add(
          { tableId, handNumber },
          endedAt.getTime(),
          JSON.parse(unpack(conduct).toString()) as Conduct,
        );
      hands += rows.length;
      last = rows.at(-1) ?? last;
      more = rows.length === PAGE_HANDS;
    }
    const since = hands < HANDS_MAX ? sinceMs : last.endedAt.getTime();
    return { leads: leadsIn(statistics).slice(0, LEADS_MAX), hands, since, until: untilMs };
  }
}
