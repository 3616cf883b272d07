import type { ChatRecord } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { groupedBy } from '../../base/batched.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { ChatLines, recordOf, SPEAKER_NAME } from './chat-lines.js';

const LINES_BEFORE = 30;
const LINES_AFTER = 20;
const LINES_OF_REPORTED = 10;

/** Where and when something that is reported took place. */
export interface Incident {
  readonly tableId: string;
  readonly atMs: number;
}

/** The chat that is attached to reports. */
@Injectable()
export class ReportChat {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly lines: ChatLines,
  ) {}

  /** Copies the lines on each side of the incident, and the reported player's last ones at that table. */
  async attach(
    transaction: Kysely<GatewayTables>,
    reportId: string,
    reportedId: string,
    { tableId, atMs }: Incident,
  ): Promise<void> {
    const atTable = this.lines.kept().where('table_id', '=', tableId);
    const at = new Date(atMs);
    const parts = [
      atTable.where('said_at', '<=', at).orderBy('number', 'desc').limit(LINES_BEFORE),
      atTable.where('said_at', '>', at).orderBy('number').limit(LINES_AFTER),
      atTable.where('player_id', '=', reportedId).orderBy('number', 'desc').limit(LINES_OF_REPORTED),
    ];
    await sql`
      insert into report_chat select *, ${reportId} from (${sql.join(parts, sql` union `)}) line
      on conflict do nothing`.execute(transaction);
  }

  /** Each report's lines, oldest first. */
  async of(reportIds: readonly string[]): Promise<(reportId: string) => ChatRecord[]> {
    const rows = await this.db
      .selectFrom('report_chat')
      .selectAll()
      .select(SPEAKER_NAME)
      .where('report_id', '=', sql<string>`any (${reportIds})`)
      .orderBy('number')
      .execute();
    const byReport = groupedBy(rows, (row) => row.report_id);
    return (reportId) => byReport.get(reportId)?.map(recordOf) ?? [];
  }
}
