import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { aggregateIdIn, type LogName, type Receipt, Snapshot } from '@cardroom/contracts';
import type { Keyring } from './keyring.js';
import type { Head } from './committed.js';
import type { Stored, Stream } from './stream.js';

export interface Saved<State> {
  readonly head: Head;
  readonly state: State;
  readonly receipts: readonly Receipt[];
}

/** A part with this much of the state and of the receipts stays below NATS's limit of 1 MB a message. */
const PART_BYTES = 384 * 1024;
const PART_RECEIPTS = 1024;
/** Saves alternate between two ranges of part numbers, so that an unfinished save leaves the previous one whole. */
const OTHER_PART_OFFSET = 10_000;

/** A snapshot's later parts get `~N` after the id, which is safe because no id contains a `~`. */
function snapshotSubjectOf(log: LogName, aggregateId: string, part: number): string {
  return `snapshot.${log}.${aggregateId}${part === 0 ? '' : `~${part}`}`;
}

/** The subjects of each aggregate's snapshot. */
export async function snapshotSubjectsIn(log: LogName, stream: Stream): Promise<Map<string, string[]>> {
  const subjects = new Map<string, string[]>();
  for (const subject of await stream.subjects(snapshotSubjectOf(log, '*', 0))) {
    const [aggregateId = ''] = aggregateIdIn(subject).split('~');
    subjects.set(aggregateId, [...(subjects.get(aggregateId) ?? []), subject]);
  }
  return subjects;
}

type Lookup = (subject: string) => Promise<Stored | undefined>;

/** The latest snapshot of each aggregate. A service that deals seals it whole, because a state holds the deck. */
export class Snapshots<State> {
  private readonly findLive: Lookup = (subject) => this.stream.last(subject);

  constructor(
    private readonly log: LogName,
    private readonly stateVersion: number,
    private readonly stream: Stream,
    private readonly keyring: Keyring,
  ) {}

  async save(aggregateId: string, { head, state, receipts }: Saved<State>): Promise<void> {
    const { version, sequence } = head;
    const { keyring, stateVersion } = this;
    const packed = gzipSync(JSON.stringify(state), { level: constants.Z_BEST_SPEED });
    const moreParts = Math.ceil(Math.max(packed.length / PART_BYTES, receipts.length / PART_RECEIPTS)) - 1;
    const before = moreParts > 0 ? await this.part(aggregateId, 0, this.findLive) : undefined;
    const partOffset = before?.snapshot.partOffset === 0 ? OTHER_PART_OFFSET : 0;
    for (let at = moreParts; at >= 0; at--) {
      const subject = snapshotSubjectOf(this.log, aggregateId, at && at + partOffset);
      const bytes = packed.subarray(at * PART_BYTES, (at + 1) * PART_BYTES);
      const part: Snapshot['part'] = keyring.has('dealer')
        ? { $case: 'sealed', value: keyring.seal('dealer', bytes, `${subject}:${version}`) }
        : { $case: 'open', value: bytes };
      const snapshot = {
        version,
        sequence,
        stateVersion,
        part,
        moreParts,
        partOffset,
        receipts: receipts.slice(at * PART_RECEIPTS, (at + 1) * PART_RECEIPTS),
      };
      await this.stream.put(subject, Snapshot.encode(snapshot).finish());
    }
  }

  /** Gives nothing for a snapshot that is absent, damaged or of another shape: the log alone is the truth. */
  async load(aggregateId: string, find = this.findLive): Promise<Saved<State> | undefined> {
    const first = await this.part(aggregateId, 0, find);
    if (!first) return undefined;
    const { version, sequence, moreParts, partOffset } = first.snapshot;
    const receipts = [...first.snapshot.receipts];
    const parts = [first.bytes];
    for (let at = 1; at <= moreParts; at++) {
      const next = await this.part(aggregateId, at + partOffset, find);
      // The part has been overwritten: two later saves were made during this read.
      if (next?.snapshot.version !== version) return undefined;
      parts.push(next.bytes);
      receipts.push(...next.snapshot.receipts);
    }
    try {
      const state = JSON.parse(gunzipSync(Buffer.concat(parts)).toString()) as State;
      return { head: { version, sequence }, state, receipts };
    } catch {
      return undefined;
    }
  }

  private async part(
    aggregateId: string,
    at: number,
    find: Lookup,
  ): Promise<{ snapshot: Snapshot; bytes: Uint8Array } | undefined> {
    const subject = snapshotSubjectOf(this.log, aggregateId, at);
    const stored = await find(subject);
    try {
      const snapshot = stored && Snapshot.decode(stored.bytes);
      const bytes = snapshot?.stateVersion === this.stateVersion ? this.open(subject, snapshot) : undefined;
      return snapshot && bytes && { snapshot, bytes };
    } catch {
      return undefined;
    }
  }

  private open(subject: string, { part, version }: Snapshot): Uint8Array | undefined {
    if (part?.$case === 'sealed') return this.keyring.open(part.value, `${subject}:${version}`);
    return this.keyring.has('dealer') ? undefined : part?.value;
  }
}
