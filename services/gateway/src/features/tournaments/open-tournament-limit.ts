import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { Refusal } from '../../base/refusal.js';
import { Seating } from './seating.js';

const OPEN_EVENTS_MAX = 10;
/** By then seating lists an event, or it was never opened. */
const OPENING_MS = 60_000;

const keyOf = (hostId: string): string => `limit:opening-events:${hostId}`;

/** Bounds the private tournaments that one player has open, even if they ask several gateways at once. */
@Injectable()
export class OpenTournamentLimit {
  constructor(
    private readonly seating: Seating,
    private readonly redis: Redis,
  ) {}

  /**
   * Runs `open` unless the host is at the limit. The events being opened are read before the list, so one that
   * opens meanwhile is in one or the other.
   */
  async withinLimit<Result>(
    hostId: string,
    tournamentId: string,
    open: () => Promise<Result>,
  ): Promise<Result> {
    const opening = await this.noteOpening(hostId, tournamentId);
    try {
      const listed = (await this.seating.hostedBy(hostId)).map(({ id }) => id);
      // A request that is sent again finds its own event listed.
      if (!listed.includes(tournamentId) && new Set([...listed, ...opening]).size > OPEN_EVENTS_MAX) {
        const message = `You may have ${OPEN_EVENTS_MAX} tournaments open at once. Finish or cancel one of yours.`;
        throw new Refusal('TOO_MANY_TOURNAMENTS', message);
      }
      return await open();
    } finally {
      await this.redis.zrem(keyOf(hostId), tournamentId).catch(() => undefined);
    }
  }

  /** Gives all that the player is opening just now. While Redis is down, only this one is known. */
  private async noteOpening(hostId: string, tournamentId: string): Promise<string[]> {
    const [key, nowMs] = [keyOf(hostId), Date.now()];
    const answers = await this.redis
      .multi()
      .zremrangebyscore(key, 0, nowMs - OPENING_MS)
      .zadd(key, nowMs, tournamentId)
      .pexpire(key, OPENING_MS)
      .zrangebyscore(key, '-inf', '+inf')
      .exec()
      .catch(() => null);
    return (answers?.at(-1)?.[1] as string[] | undefined) ?? [tournamentId];
  }
}
