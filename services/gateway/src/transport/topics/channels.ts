import type { Bus, Logger } from '@cardroom/service-kit';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Client } from '../socket/client.js';
import { Channel, type ChannelKind } from './channel.js';

/** A channel this quiet is checked against the log, since a lost last message leaves no gap to notice. */
const QUIET_MS = 4000;
const LOOK_MS = 1000;

interface Tuned<Feed, Event> {
  readonly ready: Promise<Channel<Feed, Event>>;
  readonly stop: () => void;
  channel?: Channel<Feed, Event>;
  holders: number;
}

interface WatchTerms<Feed> {
  /** Throws a `Refusal` to keep out a client who is not yet watching. */
  readonly admit?: (feed: Feed) => void;
  /** Begins something that lasts as long as the watch, and gives the way to end it. */
  readonly alongside?: () => () => void;
}

/** Listens to just those aggregates of one kind that somebody on this gateway is looking at. */
export class Channels<Feed, Event> implements OnModuleDestroy {
  private readonly tuned = new Map<string, Tuned<Feed, Event>>();
  private readonly timer = setInterval(() => this.checkQuiet(), LOOK_MS);

  constructor(
    private readonly kind: ChannelKind<Feed, Event>,
    private readonly bus: Bus,
    private readonly logger: Logger,
  ) {}

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** The feed, with everything that was logged before this call. */
  look(id: string): Promise<Feed> {
    return this.holding(id, ({ feed }) => feed);
  }

  /** Sends the client the present state, and from then on every commit. */
  watch(client: Client, id: string, { admit, alongside }: WatchTerms<Feed> = {}): Promise<void> {
    return this.holding(id, (channel) => {
      if (!this.isWatching(client, id)) admit?.(channel.feed);
      client.watch(this.keyOf(id), () => {
        const { release } = this.hold(id);
        const end = alongside?.();
        channel.viewers.add(client);
        return () => {
          channel.viewers.delete(client);
          end?.();
          release();
        };
      });
      this.kind.sendState(client, channel.feed);
    });
  }

  isWatching(client: Client, id: string): boolean {
    return client.isWatching(this.keyOf(id));
  }

  unwatch(client: Client, id: string): void {
    client.unwatch(this.keyOf(id));
  }

  /** Lets viewers see a command's events before its ack. If the log cannot be read just now, the ack is still true. */
  async reach(id: string, version: number): Promise<void> {
    await this.tuned
      .get(id)
      ?.channel?.reach(version)
      .catch(() => undefined);
  }

  private keyOf(id: string): string {
    return `${this.kind.log.name}/${id}`;
  }

  private async holding<Result>(id: string, use: (channel: Channel<Feed, Event>) => Result): Promise<Result> {
    const { ready, release } = this.hold(id);
    try {
      const channel = await ready;
      await channel.catchUp();
      return use(channel);
    } finally {
      release();
    }
  }

  private hold(id: string): { ready: Promise<Channel<Feed, Event>>; release: () => void } {
    const tuned = this.tuned.get(id) ?? this.tuneIn(id);
    tuned.holders++;
    const release = (): void => {
      if (--tuned.holders > 0) return;
      tuned.stop();
      this.tuned.delete(id);
    };
    return { ready: tuned.ready, release };
  }

  private tuneIn(id: string): Tuned<Feed, Event> {
    const { kind } = this;
    const tuned: Tuned<Feed, Event> = {
      holders: 0,
      // What comes before the snapshot is here is not lost: the tail is read afterwards.
      stop: this.bus.listenLive(kind.log.name, id, (stored) =>
        this.mind(id, tuned.channel?.hear(kind.log.decode(stored))),
      ),
      ready: kind.snapshot(id).then((at) => (tuned.channel = new Channel(kind, id, at))),
    };
    this.tuned.set(id, tuned);
    return tuned;
  }

  private checkQuiet(): void {
    for (const [id, { channel }] of this.tuned) {
      if (channel && channel.currentAtMs < Date.now() - QUIET_MS) this.mind(id, channel.catchUp());
    }
  }

  private mind(id: string, work: Promise<void> | undefined): void {
    work?.catch((err: unknown) =>
      this.logger.warn({ err, id }, 'A channel is behind its log, and will try again'),
    );
  }
}
