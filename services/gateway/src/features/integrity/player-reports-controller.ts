import { unnamedPlayer } from '@cardroom/contracts';
import type { ChatRecord, HandRef, Player, WebhookEvent } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { FiledReport } from '../../base/storage/report-schema.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { announce } from '../../base/webhook-queue.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { ChatLines } from '../chat/chat-lines.js';
import { noSuchLine } from '../chat/chat.js';
import { type Incident, ReportChat } from '../chat/report-chat.js';
import { TableAccess } from '../tables/table-access.js';
import { Tables } from '../tables/tables.js';

const OPEN_REPORTS_MAX = 20;

function nameAnother(where: string): Refusal {
  return new Refusal('INVALID_INPUT', `playerId: Name another player ${where}.`, { field: 'playerId' });
}

function reportFiled(reportId: string, { at, by, about, reason, hands, tableId }: FiledReport): WebhookEvent {
  const players = { by: unnamedPlayer(by.id), about: unnamedPlayer(about.id) };
  return {
    type: 'report.filed',
    id: idFrom(`report ${reportId}`),
    at,
    reportId,
    ...players,
    reason,
    hands,
    tableId,
  };
}

/** A reporter only points at hands or at a line. The evidence is the room's own record. */
@Controller()
export class PlayerReportsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly chat: ReportChat,
    private readonly lines: ChatLines,
    private readonly tables: Tables,
    private readonly access: TableAccess,
    private readonly forwarding: Forwarding,
  ) {}

  @Route('reportPlayer')
  async reportHands(@Ask() asked: Asked<'reportPlayer'>): Promise<{ id: string }> {
    const { bearer, body, commandId } = asked;
    const [id, by] = [idFrom(commandId), bearer.player];
    const { reason, note = '', hands } = body;
    const incidents = await Promise.all(hands.map((hand) => this.incidentIn(hand, asked)));
    const about = incidents[0]?.opponent;
    if (!about) throw nameAnother('of those hands');
    await this.file(id, { at: Date.now(), by, about, reason, note, hands }, incidents);
    return { id };
  }

  @Route('reportAtTable')
  async reportAtTable(
    @Ask() { bearer, params, body, commandId }: Asked<'reportAtTable'>,
  ): Promise<{ id: string }> {
    const [id, by, tableId, at] = [idFrom(commandId), bearer.player, params.id, Date.now()];
    const { playerId, lineId, reason, note = '', invite } = body;
    const table = await this.tables.look(tableId);
    await this.access.admit(table, bearer, invite);
    const line = await this.lineOf(tableId, playerId, lineId);
    const about = (line ?? table.view.seats.find(({ player }) => player.id === playerId))?.player;
    if (!about || about.id === by.id) throw nameAnother('who sits or has spoken at this table');
    const incident = { tableId, atMs: line && lineId !== undefined ? line.at : at };
    await this.file(id, { at, by, about, reason, note, hands: [], tableId, lineId }, [incident]);
    return { id };
  }

  /** The report and its chat are stored together or not at all. Filing the same id again changes nothing. */
  private async file(id: string, report: FiledReport, incidents: readonly Incident[]): Promise<void> {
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
      if (!filed) return;
      for (const incident of incidents) await this.chat.attach(db, id, report.about.id, incident);
      await announce(db, [reportFiled(id, report)]);
    });
  }

  /** The player's line with that id or, without an id, their last at the table. */
  private async lineOf(tableId: string, playerId: string, lineId?: string): Promise<ChatRecord | undefined> {
    if (lineId === undefined) return (await this.lines.page({ tableId, playerId, limit: 1 })).items[0];
    const line = await this.lines.withId(lineId);
    if (line?.tableId !== tableId || line.player.id !== playerId) throw noSuchLine();
    return line;
  }

  /** The table service answers only for a hand that the asker was dealt into. */
  private async incidentIn(
    hand: HandRef,
    { bearer, body, commandId }: Asked<'reportPlayer'>,
  ): Promise<Incident & { opponent: Player }> {
    const params = { id: hand.tableId, handNumber: hand.handNumber };
    const request = { bearer, commandId, params, query: undefined, body: undefined };
    const { opening, events } = await this.forwarding.send('hand', request);
    const seat = opening.seats.find(
      ({ player }) => player.id === body.playerId && player.id !== bearer.player.id,
    );
    if (!seat) throw nameAnother(`of hand ${hand.handNumber}`);
    const endedAtMs = Math.max(...events.map((event) => ('_ts' in event ? event._ts : 0)));
    return { tableId: hand.tableId, atMs: endedAtMs, opponent: seat.player };
  }
}
