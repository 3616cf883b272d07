import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AckPolicy, type ConsumerInfo, DeliverPolicy, type JetStreamManager } from '@nats-io/jetstream';
import { type Msg, nanos, type NatsConnection } from '@nats-io/transport-node';
import type { Logger } from 'pino';
import { inboxOf } from './requests.js';
import { backoffMs } from './waiting.js';
import type { Stored } from './stream.js';

export const BATCH_MAX = 512;
/** A pull waits this long for its first message. */
const PULL_MS = 1000;
/** A consumer that is silent for this long was lost with its server. */
const SILENCE_MS = 3000;
const ABANDONED_MS = 5 * 60_000;
/** The statuses with which NATS ends a pull that it has nothing more for. */
const NO_MORE = [404, 408];
/**
 * How many empty pulls each successive consumer is allowed while the leader has unread messages. Early tries get few,
 * since the usual cause is a lagging replica. The last get many, since a filter may have far to search.
 */
const EMPTY_PULLS_BY_TRY = [2, 2, 2, 2, 4, 10];
/** A lone server has no replica to lag, so its quiet consumers are checked on only once in this many pulls. */
const LONE_CHECK_EVERY_PULLS = 10;

export interface StreamPlace {
  readonly nats: NatsConnection;
  readonly manager: JetStreamManager;
  readonly name: string;
  readonly logger: Logger;
}

interface CursorOptions {
  readonly after: number;
  readonly filter?: string;
  readonly batchMax?: number | undefined;
  readonly signal?: AbortSignal;
  /** Whether the stream's leader has a message for this reader after the sequence `seen`. */
  readonly hasUnread: (seen: number) => Promise<boolean>;
}

/**
 * A reader's place in a stream. NATS puts a consumer on any replica, and one that lags may start before the sequence
 * that was asked for, or deliver nothing. So what has been seen is dropped, and a consumer that stalls gives way to a
 * new one, which NATS places afresh.
 *
 * Nothing is pulled until the reader asks, and then all that has gathered comes at once. The library's consumers
 * pull ahead, which wakes both NATS and the reader for every message.
 */
export class Cursor {
  private seen: number;
  /** How many consumers in a row have failed or stalled. */
  private failures = 0;

  constructor(
    private readonly stream: StreamPlace,
    private readonly options: CursorOptions,
  ) {
    this.seen = options.after;
  }

  /** Each message once and in order, with an empty batch for each quiet second. Throws when no consumer serves. */
  async *batches(): AsyncIterable<Stored[]> {
    while (!this.options.signal?.aborted) {
      try {
        yield* this.fromOneConsumer();
      } catch (cause) {
        if (++this.failures === EMPTY_PULLS_BY_TRY.length)
          throw new Error(`Reading ${this.stream.name} stopped short, at sequence ${this.seen}.`, { cause });
        await sleep(backoffMs(this.failures));
      }
    }
  }

  private async *fromOneConsumer(): AsyncIterable<Stored[]> {
    const { nats, manager, name: stream, logger } = this.stream;
    const { filter, signal, hasUnread } = this.options;
    const consumer = await manager.consumers.add(stream, {
      name: randomUUID(),
      filter_subject: filter,
      deliver_policy: DeliverPolicy.StartSequence,
      opt_start_seq: this.seen + 1,
      ack_policy: AckPolicy.None,
      inactive_threshold: nanos(ABANDONED_MS),
      num_replicas: 1,
      mem_storage: true,
    });
    const checkEvery = nats.info?.cluster ? 1 : LONE_CHECK_EVERY_PULLS;
    try {
      for (let [delivered, emptyPulls, quietPulls] = [0, 0, 0]; !signal?.aborted;) {
        const messages = await this.pull(consumer);
        const batch: Stored[] = [];
        for (const { subject, data, reply = '' } of messages) {
          const { sequence, delivery } = placeIn(reply);
          if (delivery !== ++delivered) throw new Error('A message was lost on its way from the consumer.');
          if (sequence > this.seen) batch.push({ subject, sequence, bytes: data });
        }
        if (signal?.aborted) return;
        const isDue = messages.length === 0 && quietPulls % checkEvery === 0;
        const isStalled = isDue && (await hasUnread(this.seen));
        quietPulls = messages.length === 0 && !isStalled ? quietPulls + 1 : 0;
        emptyPulls = isStalled ? emptyPulls + 1 : 0;
        if (emptyPulls === EMPTY_PULLS_BY_TRY[this.failures]) {
          logger.warn({ stream, seen: this.seen }, 'A read stalled, and is tried on another consumer');
          throw new Error('The consumer does not deliver what the leader has.');
        }
        if (batch.length > 0 || (messages.length === 0 && !isStalled)) this.failures = 0;
        this.seen = batch.at(-1)?.sequence ?? this.seen;
        yield batch;
      }
    } finally {
      // A failure is harmless: NATS removes an abandoned consumer by itself.
      manager.consumers.delete(consumer.stream_name, consumer.name).catch(() => undefined);
    }
  }

  private async pull({ stream_name: stream, name }: ConsumerInfo): Promise<Msg[]> {
    const { nats } = this.stream;
    const { batchMax = BATCH_MAX, signal } = this.options;
    const messages: Msg[] = [];
    const replies = nats.subscribe(inboxOf(nats), { max: batchMax });
    const stop = (): void => replies.unsubscribe();
    const silence = setTimeout(stop, SILENCE_MS);
    signal?.addEventListener('abort', stop);
    try {
      // With both `no_wait` and `expires`, NATS waits for one message, and then gives only what it has.
      const pull = JSON.stringify({ batch: batchMax, no_wait: true, expires: nanos(PULL_MS) });
      nats.publish(`$JS.API.CONSUMER.MSG.NEXT.${stream}.${name}`, pull, { reply: replies.getSubject() });
      for await (const message of replies) {
        if (!message.reply && NO_MORE.includes(message.headers?.code ?? 0)) return messages;
        if (!message.reply) break;
        messages.push(message);
        silence.refresh();
      }
      if (messages.length > 0 || signal?.aborted) return messages;
      throw new Error('The consumer does not answer.');
    } finally {
      clearTimeout(silence);
      signal?.removeEventListener('abort', stop);
      stop();
    }
  }
}

/** A delivery's reply subject holds its place: `$JS.ACK.[domain.account.]stream.consumer.count.sequence.delivery…`. */
function placeIn(reply: string): { sequence: number; delivery: number } {
  const tokens = reply.split('.');
  const at = tokens.length === 9 ? 5 : 7;
  return { sequence: Number(tokens[at]), delivery: Number(tokens[at + 1]) };
}
