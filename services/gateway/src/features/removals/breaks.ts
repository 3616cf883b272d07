import { protectionCalls } from '@cardroom/contracts/wallet';
import { pause } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { newId } from '../../base/ids.js';
import { unlessDefinite } from '../../base/refusal.js';
import { Lobby } from '../tables/lobby.js';
import { Tables } from '../tables/tables.js';
import { Seating } from '../tournaments/seating.js';
import { withdrawUnstarted } from '../tournaments/unstarted-entries.js';

const SWEEP_MS = 2000;
const NEW_FOR_MS = 60_000;

/** Ends the play that needs no more chips, which the wallet cannot stop by refusing them. */
@Injectable()
export class BreakSweep implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly closing = new AbortController();
  /** Earlier breaks have been seen to. A gateway that has just started knows that of none. */
  private sinceMs = 0;

  constructor(
    private readonly bus: Bus,
    private readonly lobby: Lobby,
    private readonly tables: Tables,
    private readonly seating: Seating,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    void this.keepSweeping(this.closing.signal);
  }

  onModuleDestroy(): void {
    this.closing.abort();
  }

  /** Sits the player out after the hand at every cash table, and takes back entries to tournaments not yet begun. */
  async standDown(playerId: string): Promise<void> {
    const seats = (await this.lobby.all()).filter(({ players }) => players.some(({ id }) => id === playerId));
    const sitOut = { $case: 'sitOut', value: { playerId, afterHand: true } } as const;
    await Promise.all(
      seats.map(({ id }) => this.tables.command(id, `break/${newId()}`, sitOut).catch(unlessDefinite)),
    );
    await withdrawUnstarted(this.seating, playerId);
  }

  /**
   * A seat that was being bought as the break began shows only later, and the gateway that took it may have died. A
   * break stays in the sweep until one has gone through, however long an outage lasts.
   */
  async sweep(nowMs: number): Promise<void> {
    const recent = await this.bus.call(protectionCalls.newBreaks, { sinceMs: this.sinceMs });
    if (!recent.ok) return;
    let failures = 0;
    for (const playerId of recent.value) {
      if (this.closing.signal.aborted) return;
      await this.standDown(playerId).catch((err: unknown) => {
        failures++;
        this.logger.warn({ err, playerId }, 'A player on a break could not be sat out yet');
      });
    }
    if (failures === 0) this.sinceMs = nowMs - NEW_FOR_MS;
  }

  private async keepSweeping(signal: AbortSignal): Promise<void> {
    for (;;) {
      await pause(SWEEP_MS, signal);
      if (signal.aborted) return;
      await this.sweep(Date.now());
    }
  }
}
