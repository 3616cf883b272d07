import { ok, refuse } from '@cardroom/contracts';
import { WorkQueue } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { valueOf } from '../../base/refusal.js';

/**
 * How many registrations this gateway sends one tournament at once. Its queue holds 256 commands, so four gateways
 * cannot fill it.
 */
export const AT_ONCE = 48;
/** The queue is long enough for all the players of the largest tournament. */
const EACH_TOURNAMENT = { of: 'registrations', runningMax: AT_ONCE, waitingMax: 20_000 };
/** By then the SDK has given up on the request, and sent it again. */
export const WAIT_MAX_MS = 10_000;
const TOO_LATE = refuse('OVERLOADED', 'Many players are registering. Try again shortly.');

/**
 * A tournament logs one entry at a time, so a crowd waits here, in order of arrival. In the tournament's own queue it
 * would keep the director, the tables and the wallet's answers waiting.
 */
@Injectable()
export class RegistrationQueues {
  private readonly queues = new LRUCache<string, WorkQueue>({
    max: 1000,
    memoMethod: () => new WorkQueue(EACH_TOURNAMENT),
  });

  async inOrder<Result>(tournamentId: string, register: () => Promise<Result>): Promise<Result> {
    const untilMs = Date.now() + WAIT_MAX_MS;
    const queue = this.queues.memo(tournamentId);
    return valueOf(await queue.run(async () => (Date.now() < untilMs ? ok(await register()) : TOO_LATE)));
  }
}
