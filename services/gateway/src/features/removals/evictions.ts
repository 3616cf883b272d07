import { waitingCalls } from '@cardroom/contracts/waiting';
import { bannedAmong, walletCalls } from '@cardroom/contracts/wallet';
import { pause } from '@cardroom/event-log';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { newId } from '../../base/ids.js';
import { unlessDefinite, valueOf } from '../../base/refusal.js';
import { Standings } from '../../members/standing/standings.js';
import { Lobby } from '../tables/lobby.js';
import { Tables } from '../tables/tables.js';
import { Seating } from '../tournaments/seating.js';
import { withdrawUnstarted } from '../tournaments/unstarted-entries.js';

const SWEEP_MS = 2000;
const NEW_FOR_MS = 60_000;
const OLD_AFTER_MS = 25 * 60 * 60 * 1000;
/** Open waits are listed first, and a player has ten at most. */
const WAITS_MAX = 10;
const THE_ROOM = { playerId: '', isAdmin: true };

/** Takes banned players out of the cash seats, waiting lists and unstarted tournaments that they can no longer reach. */
@Injectable()
export class Evictions implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly closing = new AbortController();
  /** The waits and entries of earlier bans are gone. At its start a gateway takes that on trust for old bans only. */
  private sinceMs = Date.now() - OLD_AFTER_MS;
  /** Every sweep of waits and entries has gone through since then. */
  private soundSinceMs: number | undefined;

  constructor(
    private readonly standings: Standings,
    private readonly lobby: Lobby,
    private readonly tables: Tables,
    private readonly seating: Seating,
    private readonly bus: Bus,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onApplicationBootstrap(): void {
    this.bus.serve(bannedAmong, (playerIds) =>
      Promise.resolve({ ok: true, value: playerIds.filter((id) => this.standings.isBanned(id)) }),
    );
    void this.keepSweeping(this.closing.signal);
  }

  onModuleDestroy(): void {
    this.closing.abort();
  }

  async sweep(nowMs: number): Promise<void> {
    for (const step of await Promise.allSettled([this.standUp(), this.endEntries(nowMs)]))
      if (step.status === 'rejected')
        this.logger.warn({ err: step.reason as unknown }, 'A banned player could not be evicted yet');
  }

  /** A seat that was being bought at the ban can show at any time after it, so every ban is looked for, however old. */
  private async standUp(): Promise<void> {
    if (this.standings.bannedSince(0).length === 0) return;
    const removals = (await this.lobby.all()).flatMap((table) =>
      table.players
        .filter(({ id }) => this.standings.isBanned(id))
        .map(({ id: playerId }) =>
          this.tables
            .command(table.id, `ban/${newId()}`, { $case: 'removePlayer', value: { by: THE_ROOM, playerId } })
            .catch(unlessDefinite),
        ),
    );
    await Promise.all(removals);
  }

  /** An entry that was being bought shows only once the wallet has answered. So a ban is swept for a while after any outage. */
  private async endEntries(nowMs: number): Promise<void> {
    const soundSinceMs = this.soundSinceMs ?? nowMs;
    this.soundSinceMs = undefined;
    const playerIds = this.standings.bannedSince(this.sinceMs);
    const failures: unknown[] = [];
    for (const playerId of playerIds) {
      if (this.closing.signal.aborted) return;
      const steps = [this.endWaits(playerId), withdrawUnstarted(this.seating, playerId)];
      await Promise.all(steps).catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
    const [playerId] = playerIds;
    if (playerId !== undefined) valueOf(await this.bus.call(walletCalls.balance, { playerId }));
    this.soundSinceMs = soundSinceMs;
    if (nowMs - soundSinceMs >= NEW_FOR_MS) this.sinceMs = nowMs - NEW_FOR_MS;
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
