import { once } from 'node:events';
import { Leases, pause } from '@cardroom/event-log';
import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { RemovalRecords } from './removal-records.js';
import { type RemovalCause, Removals } from './removals.js';

const ROUND_EVERY_MS = 2000;
/** A seat or an entry that was being bought as a ban or a break began shows only once the wallet has answered. */
const SETTLING_MS = 60_000;

/**
 * Takes players who are banned or on a break out of play, on the one gateway that holds the lease. Each stays on its
 * list until every service has answered for a whole minute, however long an outage lasts.
 */
@Injectable()
export class RemovalWorkflow implements OnModuleInit {
  /** Since when every round has succeeded. Undefined after a failure. */
  private soundSinceMs: number | undefined;

  constructor(
    private readonly records: RemovalRecords,
    private readonly removals: Removals,
    private readonly leases: Leases,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    // A round may wait many seconds for a service that is down, and a shutdown must not. Its steps can be repeated.
    this.leases.share('removals', async ({ signal }) => {
      await Promise.race([once(signal, 'abort'), this.keepGoingRound(signal)]);
    });
  }

  async round(nowMs: number, signal: AbortSignal): Promise<void> {
    const failures: unknown[] = [];
    const failed = (error: unknown): never[] => {
      failures.push(error);
      return [];
    };
    const [doneBeforeMs, bans] = await Promise.all([this.records.doneBeforeMs(), this.records.bans()]);
    const onBreak = await this.records.breaksSince(doneBeforeMs).catch(failed);
    const newlyBanned = bans.filter(({ atMs }) => atMs >= doneBeforeMs).map(({ playerId }) => playerId);
    const unfinished = new Set([...onBreak, ...newlyBanned]);

    // A table that was down can seat a player days after their ban, so seats are checked against every ban.
    const causes = new Map<string, RemovalCause>([
      ...onBreak.map((playerId) => [playerId, 'break'] as const),
      ...bans.map(({ playerId }) => [playerId, 'ban'] as const),
    ]);
    const leaveLists = async (): Promise<void> => {
      for (const playerId of unfinished)
        if (!signal.aborted) await this.removals.fromLists(playerId).catch(failed);
    };
    await Promise.all([this.removals.fromCashTables(causes).catch(failed), leaveLists()]);
    if (signal.aborted) return;

    this.soundSinceMs = failures.length > 0 ? undefined : (this.soundSinceMs ?? nowMs);
    if (unfinished.size === 0) return;
    if (this.soundSinceMs === undefined)
      this.logger.warn({ err: failures[0] }, 'A player who is banned or on a break may still be in play');
    else if (nowMs - this.soundSinceMs >= SETTLING_MS) await this.records.markDoneBefore(nowMs - SETTLING_MS);
  }

  private async keepGoingRound(signal: AbortSignal): Promise<void> {
    this.soundSinceMs = undefined;
    while (!signal.aborted) {
      await this.round(Date.now(), signal).catch((err: unknown) => {
        this.soundSinceMs = undefined;
        this.logger.warn({ err }, 'The list of players to take out of play could not be read');
      });
      await pause(ROUND_EVERY_MS, signal);
    }
  }
}
