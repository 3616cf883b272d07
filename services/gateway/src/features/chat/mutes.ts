import { json } from '@cardroom/contracts';
import type { Page, Player } from '@cardroom/contracts/api';
import { Bus, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { batched } from '../../base/batched.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { AccountStore } from '../../members/accounts/account-store.js';

const MUTES_MAX = 500;
const CHANGED = { subject: 'notice.mutes', codec: json<string>() };

/** Whose chat each player does not want to receive. `StaffMutes` keeps a player from speaking at all. */
@Injectable()
export class Mutes implements OnModuleInit {
  // It expires because a notice from another gateway can be lost.
  private readonly cached = new LRUCache<string, Promise<ReadonlySet<string>>>({ max: 50_000, ttl: 60_000 });
  private readonly read = batched(
    (playerIds) => this.db.selectFrom('mutes').selectAll().where('player_id', 'in', playerIds).execute(),
    (row) => row.player_id,
  );

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.bus.listen(CHANGED.subject, ({ data }) => this.cached.delete(CHANGED.codec.decode(data)));
  }

  of(playerId: string): Promise<ReadonlySet<string>> {
    const known = this.cached.get(playerId);
    if (known) return known;
    const muted = this.read(playerId).then((rows) => new Set(rows.map((row) => row.muted_id)));
    this.cached.set(playerId, muted);
    muted.catch(() => this.cached.delete(playerId));
    return muted;
  }

  async mute(playerId: string, mutedId: string): Promise<void> {
    if (!(await this.accounts.withId(mutedId))) {
      throw new Refusal('PLAYER_NOT_FOUND', 'There is no such player.', { field: 'playerId' });
    }
    if ((await this.of(playerId)).size >= MUTES_MAX) {
      throw new Refusal('TOO_MANY_MUTES', `At most ${MUTES_MAX} players can be muted. Unmute one first.`);
    }
    const insert = this.db.insertInto('mutes').values({ player_id: playerId, muted_id: mutedId });
    await insert.onConflict((conflict) => conflict.doNothing()).execute();
    this.changed(playerId);
  }

  async unmute(playerId: string, mutedId: string): Promise<void> {
    await this.db
      .deleteFrom('mutes')
      .where('player_id', '=', playerId)
      .where('muted_id', '=', mutedId)
      .execute();
    this.changed(playerId);
  }

  async page(playerId: string, cursor: string | undefined, limit: number): Promise<Page<Player>> {
    const rows = await this.db
      .selectFrom('mutes')
      .innerJoin('accounts', 'accounts.id', 'mutes.muted_id')
      .select(['id', 'name', 'is_bot as isBot'])
      .where('player_id', '=', playerId)
      .where('muted_id', '>', cursor ?? '')
      .orderBy('muted_id')
      .limit(limit + 1)
      .execute();
    return paged(
      rows,
      limit,
      (player) => player,
      ({ id }) => id,
    );
  }

  private changed(playerId: string): void {
    this.cached.delete(playerId);
    this.bus.publish(CHANGED.subject, CHANGED.codec, playerId);
  }
}
