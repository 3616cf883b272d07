import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { Redis } from 'ioredis';
import { newId } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';

export const EXPORTS_MAX = 3;
/** An export that has not moved for this long stops counting, so that a lost reader or gateway locks nobody out. */
const STALLED_MS = 60_000;
const RENEW_MS = 10_000;

export interface TextFile {
  readonly fileName: string;
  readonly mediaType: string;
  /** Read only as fast as the client takes it. */
  readonly text: AsyncIterable<string>;
}

export function download({ fileName, mediaType, text }: TextFile): StreamableFile {
  return new StreamableFile(Readable.from(text, { objectMode: false }), {
    type: `${mediaType}; charset=utf-8`,
    disposition: `attachment; filename="${fileName}"`,
  });
}

/** Lets each player have a few exports under way, counted over all gateways. While Redis is down they are not counted. */
@Injectable()
export class Exports {
  constructor(private readonly redis: Redis) {}

  /** `open` fetches the file's beginning, while a failure can still be a problem document. */
  async start(playerId: string, open: () => Promise<TextFile>): Promise<StreamableFile> {
    const [key, id] = [`exports:${playerId}`, newId()];
    const end = (): Promise<unknown> => this.redis.zrem(key, id).catch(() => undefined);
    try {
      if ((await this.count(key, id)) > EXPORTS_MAX) {
        const message = `You have ${EXPORTS_MAX} exports under way. Try again when one has ended.`;
        throw new Refusal('RATE_LIMITED', message, { retryAfterMs: 2000 });
      }
      const file = await open();
      const answer = download({ ...file, text: renewing(file.text, () => this.count(key, id)) });
      answer.getStream().once('close', () => void end());
      return answer;
    } catch (error) {
      await end();
      throw error;
    }
  }

  /** Notes that an export is under way, and gives the number of its player's that are. */
  private async count(key: string, id: string): Promise<number> {
    const nowMs = Date.now();
    const answers = await this.redis
      .multi()
      .zremrangebyscore(key, 0, nowMs - STALLED_MS)
      .zadd(key, nowMs, id)
      .pexpire(key, STALLED_MS)
      .zcard(key)
      .exec()
      .catch(() => null);
    return Number(answers?.at(-1)?.[1] ?? 0);
  }
}

async function* renewing(text: AsyncIterable<string>, renew: () => Promise<unknown>): AsyncIterable<string> {
  let renewedMs = Date.now();
  for await (const piece of text) {
    yield piece;
    if (Date.now() - renewedMs < RENEW_MS) continue;
    renewedMs = Date.now();
    await renew();
  }
}
