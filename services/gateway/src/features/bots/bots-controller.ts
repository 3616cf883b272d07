import type { AnswerOf, Session, TableView } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom, isSameSecret } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { AccountStore } from '../../members/accounts/account-store.js';
import { Sessions } from '../../members/sessions/sessions.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { InviteCodes } from '../private-events/invite-codes.js';
import { actsForRoom } from '../tables/opening-rule.js';
import { Tables } from '../tables/tables.js';
import { idleBot } from './idle-bot.js';

const BOTS_MAX = 200;
/** Enough for six six-seat tables. */
const BOTS_PER_PLAYER_MAX = 30;

function mustBeBot({ player }: Bearer): void {
  if (!player.isBot) throw new Refusal('FORBIDDEN', "This is only for the room's own bots.");
}

/** Keeps the list of seats at which hosts want bots. The bots are ordinary clients, which read that list. */
@Controller()
export class BotsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly codes: InviteCodes,
    private readonly tables: Tables,
    private readonly accounts: AccountStore,
    private readonly sessions: Sessions,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('addBot')
  async add(@Ask() { params, bearer, commandId }: Asked<'addBot'>): Promise<AnswerOf<'addBot'>> {
    this.botKey();
    const { view } = await this.tables.look(params.id);
    if (view.hostId !== bearer.player.id && !hasRole(bearer, 'admin')) {
      throw new Refusal('FORBIDDEN', "Only the table's host may add a bot.");
    }
    if (view.status === 'closing' || view.status === 'closed')
      throw new Refusal('TABLE_CLOSED', 'This table is closed.');
    const askedBy = actsForRoom(bearer) ? null : bearer.player.id;
    await this.bookSeat(idFrom(`${commandId}/${params.id}`), view, askedBy);
    return {};
  }

  @Route('botLogin')
  async login(@Ask() { body, address, userAgent }: Asked<'botLogin'>): Promise<Session> {
    if (!isSameSecret(body.key, this.botKey()))
      throw new Refusal('WRONG_CREDENTIALS', 'That is not the bot key.');
    const account = (await this.accounts.openBot(body.name)) ?? (await this.accounts.named(body.name));
    if (!account?.is_bot) throw new Refusal('NAME_TAKEN', 'A person has that name.', { field: 'name' });
    return this.sessions.begin(account, { address, userAgent });
  }

  @Route('botSeats')
  async list(@Ask() { query: { cursor, limit }, bearer }: Asked<'botSeats'>): Promise<AnswerOf<'botSeats'>> {
    mustBeBot(bearer);
    const rows = await this.db
      .selectFrom('bot_seats')
      .innerJoin('accounts', 'accounts.id', 'bot_seats.bot_id')
      .select(['bot_seats.id', 'table_id as tableId', 'name'])
      .where('bot_seats.id', '>', cursor ?? '')
      .orderBy('bot_seats.id')
      .limit(limit + 1)
      .execute();
    const seats = await Promise.all(
      rows.map(async (row) => ({ ...row, invite: await this.codes.of('table', row.tableId) })),
    );
    return paged(
      seats,
      limit,
      (seat) => seat,
      (row) => row.id,
    );
  }

  @Route('dropBotSeat')
  async drop(@Ask() { params, bearer }: Asked<'dropBotSeat'>): Promise<AnswerOf<'dropBotSeat'>> {
    mustBeBot(bearer);
    await this.db.deleteFrom('bot_seats').where('id', '=', params.id).execute();
    return {};
  }

  /**
   * Books a bot for a table. `askedBy` is null for staff and the room itself, whom the limit for each player does
   * not bind.
   */
  private async bookSeat(id: string, table: TableView, askedBy: string | null): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await sql`lock table bot_seats in exclusive mode`.execute(db);
      const seats = await db.selectFrom('bot_seats').selectAll().execute();
      if (seats.some((seat) => seat.id === id)) return;
      const people = table.seats.filter(({ player }) => !player.isBot).length;
      const bots = seats.filter((seat) => seat.table_id === table.tableId).length;
      if (Math.max(people, 1) + bots >= table.settings.maxPlayers) {
        throw new Refusal('TABLE_FULL', 'There is no seat left for a bot.');
      }
      if (
        askedBy !== null &&
        seats.filter((seat) => seat.asked_by === askedBy).length >= BOTS_PER_PLAYER_MAX
      ) {
        const message = `A player may have ${BOTS_PER_PLAYER_MAX} bots at once. Remove one, or close a table.`;
        throw new Refusal('TOO_MANY_BOTS', message);
      }
      if (seats.length >= BOTS_MAX)
        throw new Refusal('NO_BOT_FREE', 'Every bot is playing. Remove one from another table.');
      await db
        .insertInto('bot_seats')
        .values({ id, table_id: table.tableId, asked_by: askedBy, bot_id: await idleBot(db, this.accounts) })
        .execute();
    });
  }

  private botKey(): string {
    if (this.config.botKey === undefined) throw new Refusal('NO_BOTS', 'This room has no bots.');
    return this.config.botKey;
  }
}
