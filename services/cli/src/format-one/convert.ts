import { aggregateIdIn, bytesOf, Commit, encodeEffects } from '@cardroom/contracts';
import { type Committed, isOpenAfter, Log, PARTITIONS, type Stored } from '@cardroom/event-log';
import type { OldLog } from './old-logs.js';

const NO_FIELDS = Commit.decode(new Uint8Array());

/** A message of an old log, as its shard has it. */
export interface ConvertedMessage extends Stored {
  readonly shard: number;
  readonly old: Stored;
  /** As the old log has it. Absent for a message that is no commit. */
  readonly commit: Committed<unknown> | undefined;
  /** False if its effects could not be worked out, and so are not stated. */
  readonly isReadable: boolean;
}

function attempt<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function commitIn(log: Log<unknown>, stored: Stored): Committed<unknown> | undefined {
  const commit = attempt(() => log.decode(stored));
  return commit?.version ? commit : undefined;
}

/** Sealed events are left out, as no key is at hand. None of them pays, opens or closes anything. */
function eventsIn(commit: Committed<unknown> | undefined): Committed<unknown>['events'] | undefined {
  const events = attempt(() => commit?.events);
  // Bytes that are no event may decode as one of no kind.
  return events?.every(({ event }) => (event as { event?: unknown }).event) ? events : undefined;
}

/** A subject that names no partition fits no shard. It goes to the first, under a name that no aggregate can have. */
function placeOf(subject: string): { subject: string; partition: number } {
  const [log = '', token = ''] = subject.split('.');
  return /^(0|[1-9]\d?)$/.test(token) && Number(token) < PARTITIONS
    ? { subject, partition: Number(token) }
    : { subject: `${log}.0.${token}~${aggregateIdIn(subject)}`, partition: 0 };
}

/** A whole log in its new form, in the old order. It gives the same each time, which is how a copy is resumed. */
export async function* converted(
  old: Pick<OldLog, 'format' | 'read'>,
  shardCount: number,
): AsyncIterable<ConvertedMessage> {
  const { format } = old;
  const log = new Log(format, []);
  const heads = new Map<number, number>();
  const open = new Set<string>();
  for await (const stored of old.read()) {
    const { subject, partition } = placeOf(stored.subject);
    const shard = partition % shardCount;
    const sequence = (heads.get(shard) ?? 0) + 1;
    heads.set(shard, sequence);

    const commit = commitIn(log, stored);
    const events = eventsIn(commit);
    // Without its events a commit states no effects, which the wallet never takes for "pays nothing".
    const effects = events && attempt(() => encodeEffects(events, format.effectOf));
    const isOpen = isOpenAfter(format, events ?? [], open.has(subject));
    if (isOpen) open.add(subject);
    else open.delete(subject);
    // Protobuf reads two messages in a row as one, so every old byte stays as it is.
    const bytes = commit
      ? Buffer.concat([stored.bytes, bytesOf(Commit, { ...NO_FIELDS, effects, isOpen })])
      : stored.bytes;
    yield { subject, shard, sequence, bytes, old: stored, commit, isReadable: effects !== undefined };
  }
}

/** The first message after a sequence whose effects cannot be worked out. */
export async function firstUnreadable(old: OldLog, after: number): Promise<Stored | undefined> {
  for await (const moved of converted({ format: old.format, read: () => old.read(after) }, 1))
    if (!moved.isReadable) return moved.old;
  return undefined;
}
