import { waitingCalls } from '@cardroom/contracts/waiting';
import { pause } from '@cardroom/event-log';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { newId } from '../ids.js';
import { unlessDefinite } from '../refusal.js';
import { Lobby } from '../tables/lobby.js';
import { Tables } from '../tables/tables.js';
import { Seating } from '../tournaments/seating.js';
import { withdrawUnstarted } from '../tournaments/unstarted-entries.js';
import { Standings } from './standings.js';

const SWEEP_MS = 2000;
const NEW_FOR_MS = 60_000;
/** Open waits are listed first, and a player has ten at most. */
const WAITS_MAX = 10;
const THE_ROOM = { playerId: '', isAdmin: true };

/** Takes banned players out of the cash seats, waiting lists and unstarted tournaments that they can no longer reach. */
@Injectable()
export class Evictions implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly closing = new AbortController();
  /** Earlier bans have been seen to. A gateway that has just started knows that of none. */
  private sinceMs = 0;

  constructor(
    private readonly standings: Standings,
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

  /** A seat that was being bought at the ban shows only later. So a ban is swept for a while, and until all goes through. */
  async sweep(nowMs: number): Promise<void> {
    let isClean = true;
    for (const playerId of this.standings.bannedSince(this.sinceMs)) {
      if (this.closing.signal.aborted) return;
      const steps = [
        this.standUp(playerId),
        this.endWaits(playerId),
        withdrawUnstarted(this.seating, playerId),
      ];
      const failure = (await Promise.allSettled(steps)).find((step) => step.status === 'rejected');
      if (!failure) continue;
      isClean = false;
      this.logger.warn(
        { err: failure.reason as unknown, playerId },
        'A banned player could not be evicted yet',
      );
    }
    if (isClean) this.sinceMs = nowMs - NEW_FOR_MS;
  }

  private async standUp(playerId: string): Promise<void> {
    const seats = (await this.lobby.all()).filter(({ players }) => players.some(({ id }) => id === playerId));
    const removal = { $case: 'removePlayer', value: { by: THE_ROOM, playerId } } as const;
    await Promise.all(
      seats.map(({ id }) => this.tables.command(id, `ban/${newId()}`, removal).catch(unlessDefinite)),
    );
  }

  private async endWaits(playerId: string): Promise<void> {
    const { items } = await this.seating.ask(waitingCalls.ofPlayer, { id: playerId, limit: WAITS_MAX });
    for (const { tableId } of items.filter(({ status }) => status === 'waiting'))
      await this.seating.ask(waitingCalls.leave, { tableId, playerId }).catch(unlessDefinite);
  }

  private async keepSweeping(signal: AbortSignal): Promise<void> {
    for (;;) {
      await pause(SWEEP_MS, signal);
      if (signal.aborted) return;
      await this.sweep(Date.now());
    }
  }
}
