import { type Codec, Commit, type Entry } from '@cardroom/contracts';
import type { LoggedCommit, LoggedEvent } from '@cardroom/contracts/api';
import type { Stored } from '@cardroom/event-log';

export type EventDecoder = Pick<Codec<unknown>, 'decode'>;

/** Every log's event is one choice among named messages. */
interface Choice {
  readonly event?: { $case: string; value: object };
}

/**
 * Decodes a commit for an admin to read. It takes no key, so secrets stay sealed. Undefined if the message is not a
 * commit.
 */
export function loggedCommitOf({ sequence, bytes }: Stored, events: EventDecoder): LoggedCommit | undefined {
  try {
    const { version, atMs, commandId, traceparent, entries } = Commit.decode(bytes);
    const traceId = traceparent.split('-')[1] ?? null;
    return {
      version,
      sequence,
      at: atMs,
      commandId,
      traceId,
      events: entries.map((each) => eventOf(each, events)),
    };
  } catch {
    return undefined;
  }
}

function eventOf({ body }: Entry, events: EventDecoder): LoggedEvent {
  if (body?.$case === 'sealed') return { type: 'sealed', data: { keyId: body.value.keyId } };
  try {
    const event = body && (events.decode(body.value) as Choice).event;
    if (event) return { type: event.$case, data: plain(event.value) as LoggedEvent['data'] };
  } catch {
    // Show it as unreadable instead of failing: a damaged entry may be what the admin is looking for.
  }
  return { type: 'unreadable', data: {} };
}

/** Bytes become hex, and a choice becomes an object with the chosen name as its key. */
function plain(value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('hex');
  if (Array.isArray(value)) return value.map(plain);
  if (typeof value !== 'object' || value === null) return value;
  if ('$case' in value && 'value' in value) return { [String(value.$case)]: plain(value.value) };
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plain(inner)]));
}
