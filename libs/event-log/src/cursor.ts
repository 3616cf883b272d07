import type { JetStreamClient, JsMsg } from '@nats-io/jetstream';
import type { Logger } from 'pino';

const AHEAD_MAX = 512;
const LOOK_MS = 1000;
/**
 * How many looks each consumer in a row is given to deliver what is owed. The first are short, since the usual
 * cause is its replica. The last are long, since it may be a filter that has far to search.
 */
const LOOKS_BY_TRY = [2, 2, 2, 2, 4, 10];

interface Wanted {
  readonly after: number;
  readonly filter?: string;
  readonly aheadMax?: number | undefined;
  /** Whether the stream's leader has more for a reader that has seen so much. */
  readonly isOwed: (seen: number) => Promise<boolean>;
}

/**
 * A reader's place in a stream. NATS puts an ordered consumer on any replica, and one that lags may start before the
 * sequence that was asked for, or deliver nothing. So what has been seen is dropped, and a consumer that stalls
 * gives way to a new one, which NATS places afresh.
 */
export class Cursor {
  private seen: number;
  private isClosed = false;
  private endConsumer: (() => void) | undefined;

  constructor(
    private readonly client: JetStreamClient,
    private readonly stream: string,
    private readonly logger: Logger,
    private readonly wanted: Wanted,
  ) {
    this.seen = wanted.after;
  }

  /** Each message once and in order, until `close`. Throws when several consumers in a row have given none. */
  async *messages(): AsyncIterable<JsMsg> {
    for (let tries = 0; !this.isClosed; tries++) {
      const from = this.seen;
      let cause: unknown;
      try {
        yield* this.fromOneConsumer(LOOKS_BY_TRY[tries] ?? 0);
      } catch (error) {
        cause = error;
      }
      if (this.seen > from) tries = -1;
      if (tries + 1 === LOOKS_BY_TRY.length)
        throw new Error(`Reading ${this.stream} stopped short, at sequence ${this.seen}.`, { cause });
    }
  }

  close(): void {
    this.isClosed = true;
    this.endConsumer?.();
  }

  private async *fromOneConsumer(looksMax: number): AsyncIterable<JsMsg> {
    const { filter, aheadMax = AHEAD_MAX, isOwed } = this.wanted;
    const consumer = await this.client.consumers.get(this.stream, {
      opt_start_seq: this.seen + 1,
      ...(filter === undefined ? {} : { filter_subjects: filter }),
    });
    // Short pulls, so that a consumer lost with its server is noticed within seconds.
    const messages = await consumer.consume({ max_messages: aheadMax, expires: 4000, idle_heartbeat: 1000 });
    this.endConsumer = () => messages.stop();
    if (this.isClosed) messages.stop();

    // Time that the reader spends on a message is no stall.
    let isWaiting = true;
    let seenAtLastLook = this.seen;
    let looks = 0;
    const look = async (): Promise<void> => {
      const { seen } = this;
      const isQuiet = isWaiting && seen === seenAtLastLook;
      seenAtLastLook = seen;
      looks = isQuiet && (await isOwed(seen).catch(() => false)) && seen === this.seen ? looks + 1 : 0;
      if (looks !== looksMax) return;
      this.logger.warn({ stream: this.stream, seen }, 'A read stalled, and is tried on another consumer');
      messages.stop();
    };
    const timer = setInterval(() => void look(), LOOK_MS);
    try {
      for await (const message of messages) {
        if (message.seq <= this.seen) continue;
        this.seen = message.seq;
        isWaiting = false;
        yield message;
        isWaiting = true;
      }
    } finally {
      clearInterval(timer);
      messages.stop();
      // The server removes an abandoned consumer by itself; this is only sooner.
      consumer.delete().catch(() => undefined);
    }
  }
}
