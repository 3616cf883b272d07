import { json } from '@cardroom/contracts';
import type { ChatLine, Player } from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Redis } from 'ioredis';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import type { Viewer } from '../../transport/topics/viewer.js';
import { Mutes } from './mutes.js';

const RECENT_MAX = 50;
const RECENT_SECONDS = 24 * 60 * 60;

// KEYS: the line's own mark, the table's recent lines. Gives 1 the first time only.
const KEEP_ONCE = `
  if not redis.call('SET', KEYS[1], '', 'NX', 'EX', 600) then return 0 end
  redis.call('RPUSH', KEYS[2], ARGV[1])
  redis.call('LTRIM', KEYS[2], -${RECENT_MAX}, -1)
  redis.call('EXPIRE', KEYS[2], ${RECENT_SECONDS})
  return 1`;

const lines = json<ChatLine>();
const subjectOf = (tableId: string): string => `chat.${tableId}`;
const recentKey = (tableId: string): string => `chat:recent:${tableId}`;

/** Table talk. It is no part of the game's record: Redis keeps the last few lines, and may lose them. */
@Injectable()
export class Chat {
  constructor(
    private readonly redis: Redis,
    private readonly bus: Bus,
    private readonly mutes: Mutes,
    private readonly limits: RateLimits,
  ) {}

  async say(tableId: string, player: Player, text: string, commandId: string): Promise<void> {
    const line: ChatLine = { type: 'chat', tableId, lineId: idFrom(commandId), player, text, at: Date.now() };
    const mark = `chat:said:${line.lineId}`;
    if (await this.redis.exists(mark)) return;
    await this.limits.spend('chat', player.id);
    const isNew = await this.redis.eval(KEEP_ONCE, 2, mark, recentKey(tableId), JSON.stringify(line));
    if (isNew) this.bus.publish(subjectOf(tableId), lines, line);
  }

  /** Sends new lines until the returned function is called. */
  listen(tableId: string, viewer: Viewer): () => void {
    return this.bus.listen(subjectOf(tableId), ({ data }) => void this.deliver([lines.decode(data)], viewer));
  }

  async sendRecent(tableId: string, viewer: Viewer): Promise<void> {
    const recent = await this.redis.lrange(recentKey(tableId), 0, -1).catch(() => []);
    if (recent.length > 0)
      await this.deliver(
        recent.map((line) => JSON.parse(line) as ChatLine),
        viewer,
      );
  }

  /** If the viewer's mutes cannot be read, they get no chat rather than chat that they refused. */
  private async deliver(said: readonly ChatLine[], viewer: Viewer): Promise<void> {
    const muted = await this.mutes.of(viewer.playerId).catch(() => undefined);
    for (const line of said) if (muted && !muted.has(line.player.id)) viewer.send(line);
  }
}
