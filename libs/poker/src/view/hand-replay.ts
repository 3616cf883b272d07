import type { HandReplay } from '@cardroom/contracts/api';
import type { HandStarted, TableEvent } from '@cardroom/contracts/table';
import { type PokerEvent, present } from '../event.js';
import { tableDecider } from '../table/decider.js';
import { type TableState, UNOPENED } from '../table/state.js';
import { advanceFeed, feedOf } from './feed.js';
import { storyOf, type StoryViewer } from './hand-story.js';

const NO_PLACE = { version: 0, index: 0 };

/**
 * Rebuilds the table from a hand's start alone. So players who were not dealt in are missing, and time banks are full.
 */
function tableBefore({ hostId, settings, players, mixIndex, mixHands }: HandStarted): TableState {
  const timeBankSeconds = present(settings, "the hand's settings").timeBankTotalSeconds;
  const events: PokerEvent[] = [
    { $case: 'tableOpened', value: { hostId, settings } },
    ...players.map((player): PokerEvent => ({
      $case: 'playerSeated',
      value: { ...player, request: undefined, waitForBigBlind: false, timeBankSeconds },
    })),
  ];
  const table = events.reduce((state, event) => tableDecider.evolve(state, { event }, NO_PLACE), UNOPENED);
  return { ...table, announced: 0, mix: { index: mixIndex, hands: Math.max(0, mixHands - 1) } };
}

/** One hand as a viewer was told of it, to be folded by `reduceView`. Its `_seq` counts from 1. */
export function replayOf(
  tableId: string,
  handEvents: readonly TableEvent[],
  viewer: StoryViewer,
): HandReplay {
  const { started, events } = storyOf(handEvents, viewer);
  let feed = feedOf(tableId, tableBefore(started));
  const replay: HandReplay = { opening: { ...feed.view, handNumber: started.handNumber - 1 }, events: [] };
  let atMs = started.atMs;
  for (const event of [{ $case: 'handStarted', value: started } as const, ...events]) {
    // An action has no time of its own, so it takes that of the turn which it answers.
    if (event.$case === 'turnStarted') atMs = event.value.sinceMs;
    if (event.$case === 'handSettled') atMs = event.value.atMs;
    const step = advanceFeed(feed, { event }, NO_PLACE, atMs);
    feed = step.feed;
    for (const { message } of step.messages) {
      if (message.type !== 'action_required' && message.type !== 'table_state') replay.events.push(message);
    }
  }
  return replay;
}
