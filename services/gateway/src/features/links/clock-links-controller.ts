import { type AnswerOf, ClockFace, LIVE_PLAYERS_SHOWN_MAX, LivePlayer } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, newId, stampOf } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { invalidCode } from '../../members/codes/codes.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Seating } from '../tournaments/seating.js';

/** A tournament has one link at most. Its code is no token: it opens the wall clock's routes, and lasts until it is withdrawn. */
@Controller()
export class ClockLinksController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly seating: Seating,
    private readonly settings: RoomSettings,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('clockLink')
  async show(@Ask() { params }: Asked<'clockLink'>): Promise<AnswerOf<'clockLink'>> {
    await this.seating.view(params.id);
    return this.linkOf(params.id);
  }

  @Route('makeClockLink')
  async make(@Ask() { params, body }: Asked<'makeClockLink'>): Promise<AnswerOf<'makeClockLink'>> {
    if (!(await this.settings.latest()).clockLinks)
      throw new Refusal(
        'NO_CLOCK_LINKS',
        "Wall clock links are off. An admin can allow them in the room's settings.",
      );
    const { mode } = await this.seating.view(params.id);
    if (body.showsSeats && mode !== 'live')
      throw new Refusal('LIVE_ONLY', 'Online players find their seats at their tables.', {
        field: 'showsSeats',
      });
    const shown = { shows_seats: body.showsSeats };
    await this.db
      .insertInto('clock_links')
      .values({ tournament_id: params.id, salt: newId(), ...shown })
      .onConflict((conflict) =>
        body.showsSeats === undefined
          ? conflict.doNothing()
          : conflict.column('tournament_id').doUpdateSet(shown),
      )
      .execute();
    return this.linkOf(params.id);
  }

  @Route('withdrawClockLink')
  async withdraw(@Ask() { params }: Asked<'withdrawClockLink'>): Promise<AnswerOf<'withdrawClockLink'>> {
    await this.db.deleteFrom('clock_links').where('tournament_id', '=', params.id).execute();
    return {};
  }

  @Route('wallClock')
  async clock(@Ask() { body }: Asked<'wallClock'>): Promise<AnswerOf<'wallClock'>> {
    const { id, showsSeats } = await this.opened(body.code);
    // Parsing drops every field that the clock does not show.
    const tournament = ClockFace.parse(await this.seating.view(id));
    return { tournament, serverTime: Date.now(), showsSeats };
  }

  @Route('wallClockPlayers')
  async players(@Ask() { body }: Asked<'wallClockPlayers'>): Promise<AnswerOf<'wallClockPlayers'>> {
    const { code, playerId, search } = body;
    const { id, showsSeats } = await this.opened(code);
    if (!showsSeats) throw invalidCode();
    const { items, nextCursor } =
      playerId === undefined
        ? await this.seating.players(id, { search, limit: LIVE_PLAYERS_SHOWN_MAX })
        : { items: [await this.seating.player(id, playerId)], nextCursor: null };
    return { items: items.map((player) => LivePlayer.parse(player)), hasMore: Boolean(nextCursor) };
  }

  private async linkOf(tournamentId: string): Promise<AnswerOf<'clockLink'>> {
    const link = await this.db
      .selectFrom('clock_links')
      .select(['salt', 'shows_seats'])
      .where('tournament_id', '=', tournamentId)
      .executeTakeFirst();
    if (!link) return { code: null, showsSeats: false };
    const code = `${tournamentId}.${stampOf(this.config.tokenSecret, 'clock', link.salt)}`;
    return { code, showsSeats: link.shows_seats };
  }

  /**
   * The tournament that a code opens. Wrong codes are not rate-limited: the stamp has 128 bits, and a limit would
   * let someone at the same address stop the clock.
   */
  private async opened(code: string): Promise<{ id: string; showsSeats: boolean }> {
    const id = /^[\w-]+(?=\.)/.exec(code)?.[0];
    if (!id || !(await this.settings.latest()).clockLinks) throw invalidCode();
    const { code: expected, showsSeats } = await this.linkOf(id);
    if (!expected || !isSameSecret(code, expected)) throw invalidCode();
    return { id, showsSeats };
  }
}
