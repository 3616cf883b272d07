import type { HandSettled, HandStarted, TableEvent } from '@cardroom/contracts/table';
import { belongsToHand, type HandEvent, isHandEvent } from '../event.js';
import { isForHolder } from '../table/announced.js';

/** For an admin's look at a finished hand. */
export const EVERY_CARD = { seesEveryCard: true } as const;

/** A player's id, `EVERY_CARD`, or nobody for a spectator. */
export type StoryViewer = string | typeof EVERY_CARD | undefined;

interface HandStory {
  readonly started: HandStarted;
  /** All that followed the start, without the hole cards that the viewer was not dealt. */
  readonly events: readonly HandEvent[];
  readonly settled: HandSettled | undefined;
}

function sees(viewer: StoryViewer, playerId: string): boolean {
  return typeof viewer === 'object' ? viewer.seesEveryCard : viewer === playerId;
}

/** One hand's events, cut down to what a viewer may know. Histories and replays are made from nothing else. */
export function storyOf(handEvents: readonly TableEvent[], viewer: StoryViewer): HandStory {
  const [first, ...rest] = handEvents.filter(belongsToHand).map(({ event }) => event);
  if (first?.$case !== 'handStarted') throw new RangeError("A hand's events begin with its start.");
  const events = rest
    .map((event) => {
      if (event === undefined || !isHandEvent(event))
        throw new RangeError('These are the events of several hands.');
      return event;
    })
    .filter((event) => !isForHolder(event) || sees(viewer, event.value.playerId));
  return {
    started: first.value,
    events,
    settled: events.find((event) => event.$case === 'handSettled')?.value,
  };
}
