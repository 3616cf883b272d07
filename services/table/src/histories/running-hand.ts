import type { HandSettled, HandStarted, TableEvent } from '@cardroom/contracts/table';
import { type Committed, follows, type Log } from '@cardroom/event-log';
import { belongsToHand } from '@cardroom/poker';

/** A table's latest hand, as far as its commits have been read. */
export interface RunningHand {
  readonly version: number;
  /** These two are of the commit that began it. */
  readonly sequence: number;
  readonly ordinal: number;
  readonly started: HandStarted;
  readonly settled: HandSettled | undefined;
  /** Of the commit that settled it. */
  readonly endedSequence?: number;
  readonly events: readonly TableEvent[];
  /** Gives the whole deck, so it is kept apart from the events. */
  readonly secret?: Uint8Array;
}

/** Gives nothing when the hand's start is neither in `before` nor in this commit. */
export function handAfter(
  before: RunningHand | undefined,
  commit: Committed<TableEvent>,
  log: Pick<Log<TableEvent>, 'ordinalOf'>,
): RunningHand | undefined {
  const { version, sequence } = commit;
  let hand =
    before && follows(commit, before.version)
      ? { ...before, version, events: [...before.events] }
      : undefined;
  for (const { event } of commit.events) {
    const body = event.event;
    if (body?.$case === 'handStarted')
      hand = {
        version,
        sequence,
        ordinal: log.ordinalOf(commit),
        started: body.value,
        settled: undefined,
        events: [],
      };
    if (hand && body?.$case === 'deckShuffled') hand.secret = body.value.secret;
    if (!hand || !belongsToHand(event)) continue;
    hand.events.push(event);
    if (body?.$case !== 'handSettled') continue;
    hand.settled = body.value;
    hand.endedSequence = sequence;
  }
  return hand;
}
