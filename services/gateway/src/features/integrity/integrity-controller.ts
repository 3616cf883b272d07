import type { HandRef, Leads, Page, Player, PlayerReport } from '@cardroom/contracts/api';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Bus, paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { idFrom } from '../../base/ids.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';

const OPEN_REPORTS_MAX = 20;
const DAY_MS = 86_400_000;
const LEADS_PATIENCE = { timeoutMs: 60_000 };

/** Leads for a person to follow. Nothing here acts on an account. */
@Controller()
export class IntegrityController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
  ) {}

  @Route('leads')
  async leads(@Ask() { query }: Asked<'leads'>): Promise<Leads> {
    const untilMs = query.until ?? Date.now();
    const period = { sinceMs: untilMs - (query.days ?? 7) * DAY_MS, untilMs };
    return valueOf(await this.bus.call(tableCalls.leads, period, LEADS_PATIENCE));
  }

  @Route('reportPlayer')
  async report(@Ask() { bearer, body, commandId }: Asked<'reportPlayer'>): Promise<{ id: string }> {
    const [id, by] = [idFrom(commandId), bearer.player];
    const { playerId, reason, note = '', hands } = body;
    const [about] = await Promise.all(hands.map((hand) => this.opponentIn(hand, by.id, playerId)));
    const open = await this.db
      .selectFrom('player_reports')
      .select('id')
      .where('by_id', '=', by.id)
      .where('closed_at', 'is', null)
      .where('id', '<>', id)
      .limit(OPEN_REPORTS_MAX)
      .execute();
    if (open.length === OPEN_REPORTS_MAX)
      throw new Refusal(
        'TOO_MANY_REPORTS',
        `You have ${OPEN_REPORTS_MAX} reports that an admin has yet to read.`,
      );
    await this.db
      .insertInto('player_reports')
      .values({
        id,
        by_id: by.id,
        report: JSON.stringify({ at: Date.now(), by, about, reason, note, hands }),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { id };
  }

  @Route('playerReports')
  async reports(@Ask() { query }: Asked<'playerReports'>): Promise<Page<PlayerReport>> {
    const rows = await this.db
      .selectFrom('player_reports')
      .selectAll()
      .where('closed_at', query.closed ? 'is not' : 'is', null)
      .where('number', '<', Number(query.cursor ?? Number.MAX_SAFE_INTEGER))
      .orderBy('number', 'desc')
      .limit(query.limit + 1)
      .execute();
    return paged(
      rows,
      query.limit,
      ({ id, report, closed_at }) => ({ id, ...report, closedAt: closed_at?.getTime() ?? null }),
      ({ number }) => String(number),
    );
  }

  @Route('closeReport')
  async close(@Ask() { params }: Asked<'closeReport'>): Promise<object> {
    const { numUpdatedRows } = await this.db
      .updateTable('player_reports')
      .set({ closed_at: sql`coalesce(closed_at, now())` })
      .where('id', '=', params.id)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Refusal('REPORT_NOT_FOUND', 'There is no such report.');
    return {};
  }

  /** The table service answers only for a hand that the asker was dealt into. */
  private async opponentIn(hand: HandRef, playerId: string, opponentId: string): Promise<Player> {
    const { opening } = valueOf(await this.bus.call(tableCalls.replay, { ...hand, playerId }));
    const opponent = opening.seats.find(({ player }) => player.id === opponentId && player.id !== playerId);
    if (opponent) return opponent.player;
    throw new Refusal('INVALID_INPUT', `playerId: Name another player of hand ${hand.handNumber}.`, {
      field: 'playerId',
    });
  }
}
