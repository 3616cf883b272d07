import { isDeepStrictEqual } from 'node:util';
import type { GatewayHeartbeat } from '@cardroom/contracts';
import type { Maintenance, RoomStatus } from '@cardroom/contracts/api';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { Followed } from '../admin/followed.js';
import { broadcast } from '../live/viewer.js';
import type { GatewayTables } from '../schema.js';
import { Roster } from '../socket/roster.js';

const ALL_IS_WELL: RoomStatus = { maintenance: null, halted: false, recoveries: 0 };

/** Whether the room may play. Players are told on their sockets, and the games in this gateway's heartbeats. */
@Injectable()
export class RoomState implements OnModuleInit, OnModuleDestroy {
  private maintenance: Maintenance | null = null;
  private told = ALL_IS_WELL;
  private readonly listeners: (() => void)[] = [];
  private readonly followed: Followed;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly roster: Roster,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.followed = new Followed('notice.maintenance', () => this.readMaintenance(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    this.roster.onArrival((client) => {
      if (!isDeepStrictEqual(this.status, ALL_IS_WELL)) client.send({ type: 'room_status', ...this.status });
    });
    return this.followed.start();
  }

  onModuleDestroy(): void {
    this.followed.stop();
  }

  get status(): RoomStatus {
    return { ...ALL_IS_WELL, maintenance: this.maintenance };
  }

  get forHeartbeat(): Omit<GatewayHeartbeat, 'instanceId'> {
    return { maintenance: this.maintenance?.reason };
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** During maintenance it only changes the reason. */
  async beginMaintenance(reason: string): Promise<void> {
    await this.db
      .insertInto('maintenance')
      .values({ reason })
      .onConflict((conflict) => conflict.column('is_only_row').doUpdateSet({ reason }))
      .execute();
    await this.followed.changed();
  }

  async endMaintenance(): Promise<void> {
    await this.db.deleteFrom('maintenance').execute();
    await this.followed.changed();
  }

  private async readMaintenance(): Promise<void> {
    const row = await this.db.selectFrom('maintenance').select(['reason', 'since']).executeTakeFirst();
    this.maintenance = row ? { reason: row.reason, since: row.since.getTime() } : null;
    this.tellOfChange();
  }

  private tellOfChange(): void {
    const { status } = this;
    if (isDeepStrictEqual(status, this.told)) return;
    this.told = status;
    for (const listener of this.listeners) listener();
    broadcast(this.roster.everyone(), { type: 'room_status', ...status });
  }
}
