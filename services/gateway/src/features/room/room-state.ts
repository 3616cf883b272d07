import { isDeepStrictEqual } from 'node:util';
import { type GatewayHeartbeat, ROOM_HALTED } from '@cardroom/contracts';
import type { Maintenance, RoomStatus } from '@cardroom/contracts/api';
import { recoveryCalls } from '@cardroom/contracts/wallet';
import { pause } from '@cardroom/event-log';
import { Bus, Health, InjectLogger, KnownRecords, type Logger, oneAtATime } from '@cardroom/service-kit';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { PostgresMirror } from '../../base/postgres-mirror.js';
import { valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';
import { broadcast } from '../../transport/topics/viewer.js';

const ASK_EVERY_MS = 1000;
/** Nothing is played until the wallet's first answer. */
const FIRST_ASK_EVERY_MS = 100;

const ALL_IS_WELL: RoomStatus = { maintenance: null, halted: false, recoveries: 0 };

/** Whether the room may play. Players are told on their sockets, and the games in this gateway's heartbeats. */
@Injectable()
export class RoomState implements OnModuleInit, OnModuleDestroy {
  /** Asks the wallet what it finds. If it does not say, what it last said stays in force. */
  readonly askWallet = oneAtATime(() => this.readRecords());
  private readonly records: KnownRecords;
  private readonly stopping = new AbortController();
  private maintenance: Maintenance | null = null;
  private told = ALL_IS_WELL;
  private readonly listeners: (() => void)[] = [];
  private readonly mirror: PostgresMirror;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly connected: ConnectedClients,
    private readonly bus: Bus,
    private readonly health: Health,
    @InjectLogger() logger: Logger,
  ) {
    this.records = new KnownRecords(logger);
    this.mirror = new PostgresMirror('notice.maintenance', () => this.readMaintenance(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    this.connected.onArrival((client) => {
      if (!isDeepStrictEqual(this.status, ALL_IS_WELL)) client.send({ type: 'room_status', ...this.status });
    });
    this.health.watches('records', () => Promise.resolve(this.records.latest?.halted === false));
    void this.keepAskingWallet();
    return this.mirror.start();
  }

  onModuleDestroy(): void {
    this.stopping.abort();
    this.mirror.stop();
  }

  get status(): RoomStatus {
    const { halted = false, recoveries = 0 } = this.records.latest ?? {};
    return { maintenance: this.maintenance, halted, recoveries };
  }

  get forHeartbeat(): Omit<GatewayHeartbeat, 'instanceId'> {
    return { maintenance: this.maintenance?.reason, records: this.records.latest };
  }

  /** A halted room's tables may show players and chips that are no longer there. */
  mustNotBeHalted(): void {
    if (this.records.latest?.halted) valueOf(ROOM_HALTED);
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Begins maintenance, or changes its reason if it has begun. */
  async beginMaintenance(reason: string): Promise<void> {
    await this.db
      .insertInto('maintenance')
      .values({ reason })
      .onConflict((conflict) => conflict.column('is_only_row').doUpdateSet({ reason }))
      .execute();
    await this.mirror.changed();
  }

  async endMaintenance(): Promise<void> {
    await this.db.deleteFrom('maintenance').execute();
    await this.mirror.changed();
  }

  private async keepAskingWallet(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.askWallet();
      await pause(this.records.latest ? ASK_EVERY_MS : FIRST_ASK_EVERY_MS, signal);
    }
  }

  private async readRecords(): Promise<void> {
    const answer = await this.bus.call(recoveryCalls.records, {}, { timeoutMs: ASK_EVERY_MS });
    if (!answer.ok) return;
    this.records.hear(answer.value);
    this.tellOfChange();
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
    broadcast(this.connected.everyone(), { type: 'room_status', ...status });
  }
}
