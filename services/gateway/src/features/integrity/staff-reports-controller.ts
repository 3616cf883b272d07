import type { AnswerOf, Page, PlayerReport } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import { type Expression, Kysely, sql, type UpdateObject } from 'kysely';
import { decisionIn } from '../../base/staff-decision.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { ReportChat } from '../chat/report-chat.js';

const ABOUT_ID = sql<string>`report -> 'about' ->> 'id'`;

/** Hides from floor staff the reports about themselves, so that they neither learn who made them nor close them. */
function isShownTo(staff: Bearer): Expression<boolean> {
  return hasRole(staff, 'admin') ? sql`true` : sql`${ABOUT_ID} <> ${staff.player.id}`;
}

/** What players have asked staff to look at. */
@Controller()
export class StaffReportsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly chat: ReportChat,
  ) {}

  /** Lists reports, with the players under their present names. */
  @Route('playerReports')
  async list(@Ask() { bearer, query }: Asked<'playerReports'>): Promise<Page<PlayerReport>> {
    const { closed, cursor, limit } = query;
    const rows = await this.db
      .selectFrom('player_reports')
      .leftJoin('accounts as reporter', 'reporter.id', 'by_id')
      .leftJoin('accounts as reported', (join) => join.on('reported.id', '=', ABOUT_ID))
      .selectAll('player_reports')
      .select(['reporter.name as byName', 'reported.name as aboutName'])
      .where(isShownTo(bearer))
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
  @Route('closeReport')
  close(@Ask() asked: Asked<'closeReport'>): Promise<AnswerOf<'closeReport'>> {
    return this.change(asked, {
      closed_at: sql`coalesce(closed_at, now())`,
      closure: sql`coalesce(closure, ${JSON.stringify(decisionIn(asked))})`,
    });
  }

  @Route('reopenReport')
  reopen(@Ask() asked: Asked<'reopenReport'>): Promise<AnswerOf<'reopenReport'>> {
    return this.change(asked, { closed_at: null, closure: null });
  }

  private async change(
    { bearer, params: { id } }: Asked<'closeReport' | 'reopenReport'>,
    change: UpdateObject<GatewayTables, 'player_reports'>,
  ): Promise<AnswerOf<'closeReport'>> {
    const { numUpdatedRows } = await this.db
      .updateTable('player_reports')
      .set(change)
      .where('id', '=', id)
      .where(isShownTo(bearer))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Refusal('REPORT_NOT_FOUND', 'There is no such report.');
    return {};
  }
}
