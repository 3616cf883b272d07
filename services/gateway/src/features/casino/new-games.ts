import { ok } from '@cardroom/contracts';
import { WorkQueue } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { RateLimits } from '../../base/rate-limits.js';
import { valueOf } from '../../base/refusal.js';
import { DisabledGames } from '../games/disabled-games.js';

/**
 * Few of one player's deals run at once, so that they cannot hold up others'. A deal costs several synced writes
 * and, in HedgeEm, a thread's time.
 */
const EACH_PLAYER = { of: 'games of yours', runningMax: 2, waitingMax: 500 };

/** Applies the list of disabled games and the rate limits to the games that players open for themselves. */
@Injectable()
export class NewGames {
  private readonly queues = new LRUCache<string, WorkQueue>({
    max: 10_000,
    memoMethod: () => new WorkQueue(EACH_PLAYER),
  });

  constructor(
    private readonly disabled: DisabledGames,
    private readonly limits: RateLimits,
  ) {}

  async reserve<Answer>(game: string, playerId: string, send: () => Promise<Answer>): Promise<Answer> {
    await this.count(playerId);
    return this.queued(game, playerId, send);
  }

  /** Opens a game. One that has a commitment was counted against the limits when that was reserved. */
  async open<Answer>(
    game: string,
    playerId: string,
    { commitmentId }: { commitmentId?: string },
    send: () => Promise<Answer>,
  ): Promise<Answer> {
    if (commitmentId === undefined) await this.count(playerId);
    await this.limits.spend('dealsKept', playerId);
    return this.queued(game, playerId, send);
  }

  private async count(playerId: string): Promise<void> {
    await this.limits.spend('dealsAtOnce', playerId);
    await this.limits.spend('deal', playerId);
  }

  private async queued<Answer>(game: string, playerId: string, send: () => Promise<Answer>): Promise<Answer> {
    const answer = await this.queues.memo(playerId).run(async () => {
      this.disabled.mustOffer(game);
      return ok(await send());
    });
    return valueOf(answer);
  }
}
