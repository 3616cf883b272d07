import type { HandSettled, HandStarted, TableEvent } from '@cardroom/contracts/table';
import { type Committed, follows, type Log } from '@cardroom/event-log';
import { belongsToHand } from '@cardroom/poker';

/** A table's latest hand, as far as its commits have been read. */
export interface RunningHand {
  readonly version: number;
  /** `sequence` and `ordinal` are those of the commit that began the hand. */
  readonly sequence: number;
  readonly ordinal: number;
  readonly started: HandStarted;
  readonly settled: HandSettled | undefined;
  /** The sequence of the commit that settled the hand. */
  readonly endedSequence?: number;
  readonly events: readonly TableEvent[];
  /** The deck's secret. The whole deck follows from it, so it is kept apart from the events. */
  readonly secret?: Uint8Array;
}

/** The hand after a commit. Undefined when its start is neither in `before` nor in this commit. */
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
