import { isDeepStrictEqual } from 'node:util';
import type { InputOf, Page, StaffMute, StaffMuteTerms } from '@cardroom/contracts/api';
import { zonedTimeOf } from '@cardroom/contracts/zoned-time';
import { Bus, InjectLogger, type Logger, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { StaffDecision } from '../../base/staff-decision.js';
import { PostgresMirror } from '../../base/postgres-mirror.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';
import { broadcast } from '../../transport/topics/viewer.js';

const IN_FORCE = sql<boolean>`(until is null or until > now())`;

function termsOf({ decree, until }: GatewayTables['staff_mutes']): StaffMuteTerms {
  return { reason: decree.reason, until: until?.getTime() ?? null };
}

/** The players whom staff keep from chatting at any table. `Mutes` is each player's own choice of whom to hear. */
@Injectable()
export class StaffMutes implements OnModuleInit, OnModuleDestroy {
  private inForce = new Map<string, StaffMuteTerms>();
  private readonly mirror: PostgresMirror;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly connected: ConnectedClients,
    private readonly settings: RoomSettings,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.mirror = new PostgresMirror('notice.staff-mutes', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    this.connected.onArrival((client) => {
      const mute = this.inForce.get(client.playerId);
      if (mute) client.send({ type: 'staff_mute', mute });
    });
    return this.mirror.start();
  }

  onModuleDestroy(): void {
    this.mirror.stop();
  }

  async mustNotBeMuted(playerId: string): Promise<void> {
    await this.mirror.noticesRead;
    const mute = this.inForce.get(playerId);
    if (!mute || (mute.until !== null && mute.until <= Date.now())) return;
    const end =
      mute.until === null ? 'they lift it' : zonedTimeOf(mute.until, this.settings.current.timeZone);
    throw new Refusal('MUTED_BY_STAFF', `Staff have muted you until ${end}: ${mute.reason}`, {
      until: mute.until ?? undefined,
    });
  }

  async impose(playerId: string, decree: StaffDecision, untilMs: number | null): Promise<void> {
    const mute = { decree, until: untilMs === null ? null : new Date(untilMs) };
    await this.db
      .insertInto('staff_mutes')
      .values({ player_id: playerId, ...mute })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet(mute))
      .execute();
    await this.mirror.changed();
  }

  async lift(playerId: string): Promise<void> {
    await this.db.deleteFrom('staff_mutes').where('player_id', '=', playerId).execute();
    await this.mirror.changed();
  }

  async page({ playerId, cursor = '', limit }: InputOf<'staffMutes'>['query']): Promise<Page<StaffMute>> {
    let query = this.db.selectFrom('staff_mutes').innerJoin('accounts', 'id', 'player_id').where(IN_FORCE);
    if (playerId !== undefined) query = query.where('player_id', '=', playerId);
    const rows = await query
      .select(['player_id', 'decree', 'until', 'name', 'is_bot'])
      .where('player_id', '>', cursor)
      .orderBy('player_id')
      .limit(limit + 1)
      .execute();
    return paged(
      rows,
      limit,
      (row) => ({
        player: { id: row.player_id, name: row.name, isBot: row.is_bot },
        ...termsOf(row),
        by: row.decree.by,
        at: row.decree.at,
      }),
      (row) => row.player_id,
    );
  }

  /** A mute that has run out is missing from the next read, which is how its player is told. */
  private async read(): Promise<void> {
    const rows = await this.db.selectFrom('staff_mutes').selectAll().where(IN_FORCE).execute();
    const before = this.inForce;
    this.inForce = new Map(rows.map((row) => [row.player_id, termsOf(row)]));
    for (const playerId of new Set([...before.keys(), ...this.inForce.keys()])) {
      const mute = this.inForce.get(playerId);
      if (!isDeepStrictEqual(mute, before.get(playerId)))
        broadcast(this.connected.of(playerId), { type: 'staff_mute', mute: mute ?? null });
    }
  }
}
