import {
  JetStreamApiError,
  type JetStreamManager,
  jetstreamManager,
  type StoredMsg,
} from '@nats-io/jetstream';
import { headers } from '@nats-io/transport-node';
import { Cursor, type StreamPlace } from './cursor.js';
import { LoopPass } from './loop-pass.js';
import type { Requests } from './requests.js';
import type { Extent, Stored, Stream } from './stream.js';

export const REQUEST_TIMEOUT_MS = 3000;
const TRIM_TIMEOUT_MS = 120_000;
const WRONG_LAST_SEQUENCE = [10071, 10164];
const NO_SUCH_MESSAGE = [10037, 10043, 10057];

interface PutAnswer {
  readonly seq: number;
  readonly error?: { readonly err_code: number; readonly description: string };
}

function stored({ subject, seq, data }: StoredMsg): Stored {
  return { subject, sequence: seq, bytes: data };
}

export class JetStream implements Stream {
  private readonly manager: JetStreamManager;
  private readonly name: string;
  private readonly loopPass = new LoopPass();
  private nextExtent: Promise<Extent> | undefined;

  constructor(
    private readonly place: StreamPlace,
    private readonly requests: Requests,
    /** A filter that matches all of its subjects. */
    private readonly everything: string,
  ) {
    ({ manager: this.manager, name: this.name } = place);
  }

  async put(subject: string, bytes: Uint8Array, expected?: number): Promise<number | 'conflict'> {
    await this.loopPass.ends();
    const guard = expected === undefined ? undefined : headers();
    guard?.append('Nats-Expected-Last-Subject-Sequence', String(expected));
    const reply = await this.requests.send(subject, bytes, REQUEST_TIMEOUT_MS, guard);
    if (!reply) throw new Error(`The stream ${this.name} did not answer.`);
    const { seq, error } = reply.json<PutAnswer>();
    if (!error) return seq;
    if (WRONG_LAST_SEQUENCE.includes(error.err_code)) return 'conflict';
    throw new Error(`The stream ${this.name} refused a message: ${error.description}`);
  }

  async last(subject: string): Promise<Stored | undefined> {
    const message = await this.manager.streams.getMessage(this.name, { last_by_subj: subject });
    return message ? stored(message) : undefined;
  }

  async remove(sequence: number): Promise<void> {
    try {
      await this.manager.streams.deleteMessage(this.name, sequence, false);
    } catch (error) {
      if (!(error instanceof JetStreamApiError && NO_SUCH_MESSAGE.includes(error.code))) throw error;
    }
  }

  async at(sequence: number): Promise<Stored | undefined> {
    const message = await this.manager.streams.getMessage(this.name, { seq: sequence });
    return message ? stored(message) : undefined;
  }

  async head(): Promise<number> {
    const { after, upTo, messages } = await this.extent();
    if (messages === upTo - after) return messages === 0 ? 0 : upTo;
    // NATS goes on counting the messages that it has lost or removed.
    return (await this.last(this.everything))?.sequence ?? 0;
  }

  /** Callers in one pass of the event loop share a request. It is sent after the last call, so no answer is stale. */
  extent(): Promise<Extent> {
    this.nextExtent ??= this.loopPass.ends().then(() => {
      this.nextExtent = undefined;
      return this.readExtent();
    });
    return this.nextExtent;
  }

  private async readExtent(): Promise<Extent> {
    const { first_seq: first, last_seq: upTo, messages } = (await this.manager.streams.info(this.name)).state;
    return { after: messages === 0 ? upTo : first - 1, upTo, messages };
  }

  async trim(upTo: number): Promise<void> {
    const manager = await jetstreamManager(this.place.nats, { timeout: TRIM_TIMEOUT_MS, checkAPI: false });
    await manager.streams.purge(this.name, { seq: upTo + 1 });
  }

  async subjects(filter: string): Promise<string[]> {
    const { state } = await this.manager.streams.info(this.name, { subjects_filter: filter });
    return Object.keys(state.subjects ?? {});
  }

  async *read(filter: string, after: number, batchMax?: number): AsyncIterable<Stored> {
    const last = await this.last(filter);
    if (!last || last.sequence <= after) return;
    const hasUnread = async (seen: number): Promise<boolean> =>
      ((await this.last(filter))?.sequence ?? 0) > seen;
    for await (const batch of new Cursor(this.place, { after, filter, batchMax, hasUnread }).batches()) {
      // What was still to come has been trimmed or removed meanwhile.
      if (batch.length === 0 && !(await hasUnread(last.sequence - 1))) return;
      for (const message of batch) {
        yield message;
        if (message.sequence >= last.sequence) return;
      }
    }
  }

  follow(after: number, signal: AbortSignal): AsyncIterable<readonly Stored[]> {
    const hasUnread = async (seen: number): Promise<boolean> => (await this.head()) > seen;
    return new Cursor(this.place, { after, signal, hasUnread }).batches();
  }
}
