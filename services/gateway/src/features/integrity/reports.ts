import type { InputOf, Page, PlayerReport } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { type Expression, Kysely, sql, type UpdateObject } from 'kysely';
import type { Decree } from '../../base/decree.js';
import { Refusal } from '../../base/refusal.js';
import type { FiledReport } from '../../base/storage/report-schema.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type Incident, ReportChat } from '../chat/report-chat.js';

const OPEN_REPORTS_MAX = 20;
const ABOUT_ID = sql<string>`report -> 'about' ->> 'id'`;

/** The floor neither learns who reported them nor settles their own case. */
function isShownTo(staff: Bearer): Expression<boolean> {
  return hasRole(staff, 'admin') ? sql`true` : sql`${ABOUT_ID} <> ${staff.player.id}`;
}

/** What players have asked staff to look at. */
@Injectable()
export class Reports {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly chat: ReportChat,
  ) {}

  /** The report and its chat are stored together or not at all. Filing the same id again changes nothing. */
  async file(id: string, report: FiledReport, incidents: readonly Incident[]): Promise<void> {
    const open = await this.db
      .selectFrom('player_reports')
      .select('id')
      .where('by_id', '=', report.by.id)
      .where('closed_at', 'is', null)
      .where('id', '<>', id)
      .limit(OPEN_REPORTS_MAX)
      .execute();
    if (open.length === OPEN_REPORTS_MAX)
      throw new Refusal(
        'TOO_MANY_REPORTS',
        `You have ${OPEN_REPORTS_MAX} reports that staff have yet to read.`,
      );
    await this.db.transaction().execute(async (db) => {
      const filed = await db
        .insertInto('player_reports')
        .values({ id, by_id: report.by.id, report: JSON.stringify(report) })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (filed) for (const incident of incidents) await this.chat.attach(db, id, report.about.id, incident);
    });
  }

  /** Players have their present names. */
  async page(
    staff: Bearer,
    { closed, cursor, limit }: InputOf<'playerReports'>['query'],
  ): Promise<Page<PlayerReport>> {
    const rows = await this.db
      .selectFrom('player_reports')
      .leftJoin('accounts as reporter', 'reporter.id', 'by_id')
      .leftJoin('accounts as reported', (join) => join.on('reported.id', '=', ABOUT_ID))
      .selectAll('player_reports')
      .select(['reporter.name as byName', 'reported.name as aboutName'])
      .where(isShownTo(staff))
      .where('closed_at', closed ? 'is not' : 'is', null)
      .where('player_reports.number', '<', Number(cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('player_reports.number', 'desc')
      .limit(limit + 1)
      .execute();
    const chatOf = await this.chat.of(rows.map(({ id }) => id));
    return paged(
      rows,
      limit,
      ({ id, report, byName, aboutName, closed_at, closure }) => ({
        id,
        ...report,
        by: { ...report.by, name: byName ?? report.by.name },
        about: { ...report.about, name: aboutName ?? report.about.name },
        chat: chatOf(id),
        closedAt: closed_at?.getTime() ?? null,
        closure: closure && { reason: closure.reason, by: closure.by },
      }),
      ({ number }) => String(number),
    );
  }

  /** A report that is closed already keeps its first reason. */
  close(staff: Bearer, id: string, closure: Decree): Promise<void> {
    return this.change(staff, id, {
      closed_at: sql`coalesce(closed_at, now())`,
      closure: sql`coalesce(closure, ${JSON.stringify(closure)})`,
    });
  }

  reopen(staff: Bearer, id: string): Promise<void> {
    return this.change(staff, id, { closed_at: null, closure: null });
  }

  private async change(
    staff: Bearer,
    id: string,
    change: UpdateObject<GatewayTables, 'player_reports'>,
  ): Promise<void> {
    const { numUpdatedRows } = await this.db
      .updateTable('player_reports')
      .set(change)
      .where('id', '=', id)
      .where(isShownTo(staff))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Refusal('REPORT_NOT_FOUND', 'There is no such report.');
  }
}
