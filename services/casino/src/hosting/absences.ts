import { randomUUID } from 'node:crypto';
import { gameNamed, isShared } from '@cardroom/casino';
import {
  aggregateIdIn,
  GATEWAY_HEARTBEAT_SUBJECT,
  GatewayHeartbeat,
  Presence,
  presenceSubjectOf,
} from '@cardroom/contracts';
import { CASINO_LOG, type CasinoCommand } from '@cardroom/contracts/casino';
import { Host } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { type CasinoHost, RULES } from './casino-kind.js';
import { type Expected, LastSeen } from './last-seen.js';
import { StoredPictures } from './stored-pictures.js';

const LOOK_MS = 500;

/** Tells this instance's tables what they cannot see for themselves: that a player has gone, or that the instance is going. */
@Injectable()
export class Absences implements OnModuleInit, OnModuleDestroy {
  private readonly lastSeen = new LastSeen();
  private readonly beingTold = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    @Inject(Host) private readonly host: CasinoHost,
    private readonly pictures: StoredPictures,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    const { bus, lastSeen } = this;
    bus.listen(GATEWAY_HEARTBEAT_SUBJECT, ({ data }) =>
      lastSeen.heardGateway(GatewayHeartbeat.decode(data).instanceId, Date.now()),
    );
    bus.listen(presenceSubjectOf(CASINO_LOG, '*'), ({ subject, data }) =>
      lastSeen.heardPlayers(aggregateIdIn(subject), Presence.decode(data).playerIds, Date.now()),
    );
    this.timer = setInterval(() => this.tellOfAbsentees(), LOOK_MS);
  }

  /** Runs before the leases are given back. A table that cannot be told goes on under its next owner, as after a crash. */
  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    const shutDown: CasinoCommand = { command: { $case: 'shutDown', value: {} } };
    const shared = [...this.host.residents()].filter(([, { table }]) => table && isShared(table));
    await Promise.all(shared.map(([id]) => this.tell(id, shutDown)));
    // Without this save, gateways would show the refunded wagers until an instance is back.
    await this.pictures.saveChanged();
  }

  private expected(): Map<string, Expected> {
    const tables = new Map<string, Expected>();
    for (const [id, { table }] of this.host.residents()) {
      const expected = table && gameNamed(RULES, table.game).attendance?.expected(table);
      if (expected) tables.set(id, expected);
    }
    return tables;
  }

  private tellOfAbsentees(): void {
    for (const [id, playerIds] of this.lastSeen.absentees(this.expected(), Date.now())) {
      if (this.beingTold.has(id)) continue;
      this.beingTold.add(id);
      const told = this.tell(id, { command: { $case: 'noteAbsence', value: { playerIds } } });
      void told.finally(() => this.beingTold.delete(id));
    }
  }

  private async tell(id: string, command: CasinoCommand): Promise<void> {
    const answer = await this.host.execute(id, { commandId: `absence/${randomUUID()}`, command });
    if (!answer.ok)
      this.logger.warn({ id, ...answer.refusal }, `A table missed ${command.command?.$case ?? ''}`);
  }
}
