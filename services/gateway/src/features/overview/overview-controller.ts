import { statfs } from 'node:fs/promises';
import type { Overview, UpkeepFinding } from '@cardroom/contracts/api';
import { EventStore } from '@cardroom/event-log';
import { Health } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Refusal } from '../../base/refusal.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { SERVICES } from '../heartbeat/heartbeat.js';
import { RoomState } from '../room/room-state.js';
import { diskFinding, healthFinding, reconciliationFinding } from './findings.js';
import { UpkeepRecords } from './upkeep-records.js';

const NEEDS_ATTENTION: readonly string[] = ['late', 'low', 'failed'];

/**
 * The admins' overview. It is needed most when something is down, so a part that cannot be read says so and the
 * others are still given.
 */
@Controller()
export class OverviewController {
  constructor(
    private readonly health: Health,
    private readonly room: RoomState,
    private readonly store: EventStore,
    private readonly forwarding: Forwarding,
    private readonly upkeep: UpkeepRecords,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('overview')
  async overview(@Ask() asked: Asked<'overview'>): Promise<Overview> {
    const [health, disk, backup, archive, reconciliation] = await Promise.all([
      this.services(),
      this.disk(),
      this.upkeep.findingOn('backup'),
      this.upkeep.findingOn('archive'),
      this.books(asked),
    ]);
    const findings = { health, disk, backup, archive, reconciliation };
    const needsAttention = Object.values(findings).some(({ state }) => NEEDS_ATTENTION.includes(state));
    return { at: Date.now(), needsAttention, ...findings };
  }

  @Route('requestBackup')
  async requestBackup(): Promise<UpkeepFinding> {
    await this.upkeep.requestBackup();
    return this.upkeep.findingOn('backup');
  }

  private async services(): Promise<Overview['health']> {
    const { checks } = await this.health.report('all');
    const isUp = (name: string): boolean => checks[name] === 'ok';
    const shown = [...SERVICES, 'nats', 'postgres', 'redis'];
    // The gateway's finer checks are named only when they fail. A halt, which fails `records`, has words of its own.
    const failing = Object.keys(checks).filter((name) => !isUp(name) && name !== 'records');
    const results = Object.fromEntries([...shown, ...failing].map((name) => [name, isUp(name)]));
    return healthFinding({ gateway: true, ...results }, this.room.status.halted);
  }

  private async disk(): Promise<Overview['disk']> {
    const { diskFolder, natsStoreBytes } = this.config;
    const [disk, storeBytes] = await Promise.all([
      diskFolder === undefined ? null : statfs(diskFolder).catch(() => null),
      this.store.storedBytes().catch(() => null),
    ]);
    return diskFinding({
      freeBytes: disk && disk.bavail * disk.bsize,
      sizeBytes: disk && disk.blocks * disk.bsize,
      storeBytes,
      storeLimitBytes: natsStoreBytes ?? null,
    });
  }

  private async books(asked: Asked<'overview'>): Promise<Overview['reconciliation']> {
    const last = await this.forwarding
      .send('lastReconciliation', asked)
      .catch((error: unknown) =>
        error instanceof Refusal && error.code === 'RECONCILIATION_NOT_FOUND' ? null : undefined,
      );
    return reconciliationFinding(last, this.config.reconcileSeconds, Date.now());
  }
}
