import { type Outcome, refuse } from '@cardroom/contracts';
import type { Leads } from '@cardroom/contracts/api';
import { type LeadsRequest, tableCalls } from '@cardroom/contracts/table-service';
import { Acquaintance, type Conduct, leadsIn } from '@cardroom/poker';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { HistoryAnswers } from '../histories/history-answers.js';
import type { HistoryTables } from '../histories/schema.js';

const HANDS_MAX = 50_000;
/** Small enough that no table waits long for its turn on this thread. */
const PAGE_HANDS = 250;
const LEADS_MAX = 200;

/** Reads the conduct of a period's cash hands, newest first, for pairs that are worth a look. */
@Injectable()
export class LeadCalls implements OnModuleInit {
  private isReading = false;

  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly answers: HistoryAnswers,
  ) {}

  onModuleInit(): void {
    this.answers.serve(tableCalls.leads, async (request): Promise<Outcome<Leads>> => {
      if (this.isReading) return refuse('OVERLOADED', 'Another report is being made. Try again shortly.');
      this.isReading = true;
      return { ok: true, value: await this.leads(request).finally(() => (this.isReading = false)) };
    });
  }

  private async leads({ sinceMs, untilMs }: LeadsRequest): Promise<Leads> {
    const acquaintance = new Acquaintance();
    let [hands, last] = [0, { endedAt: new Date(untilMs), sequence: Number.MAX_SAFE_INTEGER }];
    for (let more = true; more && hands < HANDS_MAX;) {
      const { rows } = await sql<typeof last & { tableId: string; handNumber: number; conduct: Conduct }>`
        select table_id as "tableId", hand_number as "handNumber", ended_at as "endedAt", sequence, conduct from hands
        where conduct is not null and ended_at >= ${new Date(sinceMs)}
          and (ended_at, sequence) < (${last.endedAt}, ${last.sequence})
        order by ended_at desc, sequence desc limit ${PAGE_HANDS}`.execute(this.db);
      for (const { tableId, handNumber, endedAt, conduct } of rows)
        acquaintance.add({ tableId, handNumber }, endedAt.getTime(), conduct);
      hands += rows.length;
      last = rows.at(-1) ?? last;
      more = rows.length === PAGE_HANDS;
    }
    const since = hands < HANDS_MAX ? sinceMs : last.endedAt.getTime();
    return { leads: leadsIn(acquaintance).slice(0, LEADS_MAX), hands, since, until: untilMs };
  }
}
