import { setTimeout as sleep } from 'node:timers/promises';
import { json } from '@cardroom/contracts';
import type { ChatLine, ChatRecord, ChatRemoved } from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Viewer } from '../../transport/topics/viewer.js';
import { ChatLines } from './chat-lines.js';
import { Mutes } from './mutes.js';

/** A watch is acknowledged without its recent lines rather than wait longer than this for Postgres. */
const RECENT_WAIT_MS = 250;
/** A line that is sent again later than this is not passed on again. */
const REPEAT_WITHIN_MS = 60_000;

type Message = ChatLine | ChatRemoved;

interface Notice {
  readonly message: Message;
  /** The first try stored the line, and may have died before it told anyone. */
  readonly isRepeat: boolean;
}

interface Audience {
  /** Each viewer's last delivery. The next waits for it, so that a removal never overtakes its line. */
  readonly viewers: Map<Viewer, Promise<void>>;
  readonly sinceMs: number;
  readonly stop: () => void;
}

const notices = json<Notice>();
const subjectOf = (tableId: string): string => `chat.${tableId}`;

function messageOf({ isRemoved, ...line }: ChatRecord): Message {
  return isRemoved
    ? { type: 'chat_removed', tableId: line.tableId, lineId: line.lineId }
    : { type: 'chat', ...line };
}

/** Brings a table's chat to those who watch it, on every gateway. */
@Injectable()
export class ChatViewers {
  private readonly audiences = new Map<string, Audience>();
  private readonly heard = new LRUCache<string, true>({ max: 50_000, ttl: 2 * REPEAT_WITHIN_MS });

  constructor(
    private readonly lines: ChatLines,
    private readonly mutes: Mutes,
    private readonly bus: Bus,
  ) {}

  /** Shows a stored line or, if it is removed, takes it away. */
  tell(line: ChatRecord): void {
    this.bus.publish(subjectOf(line.tableId), notices, { message: messageOf(line), isRepeat: false });
  }

  /** Shows a stored line on the gateways that did not hear of it. */
  tellAgain(line: ChatRecord): void {
    if (line.isRemoved || line.at < Date.now() - REPEAT_WITHIN_MS) return;
    this.bus.publish(subjectOf(line.tableId), notices, { message: messageOf(line), isRepeat: true });
  }

  /** Sends new lines until the returned function is called. */
  listen(tableId: string, viewer: Viewer): () => void {
    const { viewers, stop } = this.audiences.get(tableId) ?? this.gather(tableId);
    viewers.set(viewer, Promise.resolve());
    return () => {
      viewers.delete(viewer);
      if (viewers.size > 0) return;
      stop();
      this.audiences.delete(tableId);
    };
  }

  /** Removed lines come as removals, for a viewer who was away when staff took them off. */
  async sendRecent(tableId: string, viewer: Viewer): Promise<void> {
    const audience = this.audiences.get(tableId);
    if (!audience?.viewers.has(viewer)) return;
    const recent = this.lines.recentAt(tableId).then(
      (lines) => lines.map(messageOf),
      () => [],
    );
    await Promise.race([this.deliver(audience, viewer, recent), sleep(RECENT_WAIT_MS)]);
  }

  private gather(tableId: string): Audience {
    const audience: Audience = {
      viewers: new Map(),
      sinceMs: Date.now(),
      stop: this.bus.listen(subjectOf(tableId), ({ data }) => this.hear(audience, notices.decode(data))),
    };
    this.audiences.set(tableId, audience);
    return audience;
  }

  private hear(audience: Audience, { message, isRepeat }: Notice): void {
    if (message.type === 'chat') {
      // Whoever began to watch after a line was said has had it among the recent ones.
      if (isRepeat && (this.heard.has(message.lineId) || message.at < audience.sinceMs)) return;
      this.heard.set(message.lineId, true);
    }
    for (const viewer of audience.viewers.keys()) void this.deliver(audience, viewer, [message]);
  }

  /** If the viewer's mutes cannot be read, they get no chat rather than chat that they refused. */
  private deliver(
    { viewers }: Audience,
    viewer: Viewer,
    coming: Message[] | Promise<Message[]>,
  ): Promise<void> {
    const delivered = Promise.all([coming, viewers.get(viewer)]).then(async ([messages]) => {
      if (messages.length === 0) return;
      const muted = await this.mutes.of(viewer.playerId).catch(() => undefined);
      if (!viewers.has(viewer)) return;
      for (const message of messages)
        if (message.type === 'chat_removed' || muted?.has(message.player.id) === false) viewer.send(message);
    });
    viewers.set(viewer, delivered);
    return delivered;
  }
}
