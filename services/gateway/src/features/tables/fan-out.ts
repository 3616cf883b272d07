import type { TableEvent } from '@cardroom/contracts/table';
import type { Committed } from '@cardroom/event-log';
import { advanceFeed, holeCardsFor, promptFor, type TableFeed, viewFor } from '@cardroom/poker';
import { broadcast, type Viewer } from '../../transport/topics/viewer.js';

export function sendState(viewer: Viewer, feed: TableFeed): void {
  viewer.send({ type: 'table_state', ...viewFor(feed, viewer.playerId) });
  for (const own of [holeCardsFor(feed, viewer.playerId), promptFor(feed, viewer.playerId)])
    if (own) viewer.send(own);
}

/** Public events go to everyone in the same bytes; cards and prompts only to their own player. */
export function fanOut(
  before: TableFeed,
  commit: Committed<TableEvent>,
  viewers: ReadonlySet<Viewer>,
): TableFeed {
  let feed = before;
  let dealt = false;
  const seated: string[] = [];
  const prompted: string[] = [];
  for (const placed of commit.events) {
    const step = advanceFeed(feed, placed.event, placed, commit.atMs);
    feed = step.feed;
    for (const { to, message } of step.messages) {
      dealt ||= message.type === 'hand_started';
      if (message.type === 'player_joined') seated.push(message.playerId);
      if (to === undefined) {
        broadcast(viewers, message);
      } else if (message.type === 'action_required') {
        prompted.push(to);
      } else {
        for (const viewer of viewers) if (viewer.playerId === to) viewer.send(message);
      }
    }
  }
  // The prompt goes last, so that a player who answers it has seen all that led to it.
  for (const viewer of viewers) {
    const { playerId } = viewer;
    if (dealt || seated.includes(playerId)) viewer.send({ type: 'table_state', ...viewFor(feed, playerId) });
    const prompt = prompted.includes(playerId) && promptFor(feed, playerId);
    if (prompt) viewer.send(prompt);
  }
  return feed;
}
