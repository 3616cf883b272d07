import {
  GATEWAY_HEARTBEAT_MS,
  GATEWAY_HEARTBEAT_SUBJECT,
  GATEWAY_SILENCE_MS,
  GatewayHeartbeat,
} from '@cardroom/contracts';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Leases, pause } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { isDown, type Uptime, withBeat } from '@cardroom/tournament';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { UptimeStore } from './uptime-store.js';

const LOOK_MS = 100;

/**
 * Notes when the room can deal: a gateway is heard, and tables and tournaments all have owners. It is one record for
 * the whole room, so that no tournament has to log the passing of time.
 */
@Injectable()
export class UptimeMonitor implements OnModuleDestroy {
  uptime: Uptime = [];
  private heardGatewayAtMs = 0;
  private isSaving = false;
  private isFailing = false;
  private readonly stopping = new AbortController();

  constructor(
    private readonly store: UptimeStore,
    private readonly bus: Bus,
    private readonly leases: Leases,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  /** `onChange` is called when an outage is noticed, and when one has ended. */
  async start(onChange: () => void): Promise<void> {
    this.uptime = await this.store.load();
    this.bus.listen(GATEWAY_HEARTBEAT_SUBJECT, ({ data }) => {
      // A room that has lost data deals nothing.
      if (!GatewayHeartbeat.decode(data).records?.halted) this.heardGatewayAtMs = Date.now();
    });
    void this.keepWatch(onChange);
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async keepWatch(onChange: () => void): Promise<void> {
    const { signal } = this.stopping;
    for (let isOutageTold = false; !signal.aborted;) {
      const beatMs = await this.nextBeat();
      const wasDown = isDown(this.uptime, Date.now());
      if (beatMs !== undefined) this.note(beatMs);
      const isStillDown = isDown(this.uptime, Date.now());
      if (wasDown && !(isStillDown && isOutageTold)) onChange();
      isOutageTold = isStillDown;
      await pause(LOOK_MS, signal);
    }
  }

  /** The time of a gateway's heartbeat that is not noted yet, if the services can deal too. */
  private async nextBeat(): Promise<number | undefined> {
    const { bus, leases } = this;
    const isNew = this.heardGatewayAtMs - (this.uptime.at(-1)?.untilMs ?? 0) >= GATEWAY_HEARTBEAT_MS / 2;
    if (!isNew || !leases.areAllHeld || leases.heldCount === 0) return undefined;
    const answer = await bus.call(tableCalls.canDeal, {}, { timeoutMs: GATEWAY_SILENCE_MS });
    return answer.ok ? this.heardGatewayAtMs : undefined;
  }

  /** Tables deal without Postgres, so the store is not waited for. */
  private note(beatMs: number): void {
    const { store, logger } = this;
    this.uptime = withBeat(this.uptime, beatMs);
    const stretch = this.uptime.at(-1);
    if (!stretch || this.isSaving) return;
    this.isSaving = true;
    void store
      .save(stretch)
      .then(() => (this.isFailing = false))
      .catch((err: unknown) => {
        if (!this.isFailing) logger.warn({ err }, "The room's uptime was not saved");
        this.isFailing = true;
      })
      .finally(() => (this.isSaving = false));
  }
}
