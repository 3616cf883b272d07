import { ok, refuse } from '@cardroom/contracts';
import type { TableEvent } from '@cardroom/contracts/table';
import { BARRED, type TableFacts } from '@cardroom/contracts/table-service';
import type { Frame, Presenter } from '@cardroom/decider';
import type { TableState } from '../table/state.js';
import { advanceFeed, feedOf, holeCardsFor, promptFor, type TableFeed, viewFor } from './feed.js';
import { lobbyEntryOf } from './lobby-entry.js';

/** A barred player who has a hand to play out still sees the table, until their seat is gone. */
function shutOutOf({ barred, view }: TableFeed): string[] {
  return barred.filter((playerId) => !view.seats.some(({ player }) => player.id === playerId));
}

function ownState(feed: TableFeed, to: string): Frame {
  return { to, isSecret: true, message: { type: 'table_state', ...viewFor(feed, to) } };
}

/** A `table_state` for everyone: a private one for each player who holds cards, and the spectator's for the rest. */
function states(feed: TableFeed, holders: readonly string[], shutOut: readonly string[] = []): Frame[] {
  const except = [...holders, ...shutOut];
  return [
    { except, message: { type: 'table_state', ...feed.view } },
    ...holders.map((to) => ownState(feed, to)),
  ];
}

function prompt(feed: TableFeed): Frame[] {
  const to = feed.prompt?.playerId;
  const message = to === undefined ? undefined : promptFor(feed, to);
  return message ? [{ to, message }] : [];
}

function watchEnded({ view: { tableId } }: TableFeed, to: string): Frame {
  return { to, endsWatch: true, message: { type: 'watch_ended', tableId, ...BARRED.refusal } };
}

/** Caches each state's feed, so that a commit only has to apply its own events. */
const feeds = new WeakMap<TableState, TableFeed>();

/** What a poker table's viewers are told. Public events go to all; cards and prompts only to their own player. */
export const tablePresenter: Presenter<TableState, TableEvent> = {
  pictureOf({ id, version, state }, isAskedFor) {
    if (version === 0) return refuse('TABLE_NOT_FOUND', 'There is no such table.');
    const feed = feeds.get(state) ?? feedOf(id, state);
    const holders = Object.keys(feed.holeCards).filter(isAskedFor);
    const shutOut = shutOutOf(feed);
    const cards = holders.flatMap((to) => {
      const message = holeCardsFor(feed, to);
      return message ? [{ to, message, isSecret: true }] : [];
    });
    const facts: TableFacts = {
      listing: { ...lobbyEntryOf(feed.view), closesAt: state.closesAtMs ?? undefined },
      isTournament: state.settings.isTournament,
      barred: feed.barred,
      shutOut,
    };
    const ends = shutOut.map((to) => watchEnded(feed, to));
    return ok({ facts, frames: [...states(feed, holders, shutOut), ...cards, ...prompt(feed), ...ends] });
  },

  framesOf(state, { events, atMs }, after) {
    const before = feeds.get(state) ?? feedOf(after.id, state);
    const frames: Frame[] = [];
    const seated: string[] = [];
    let [feed, isNewDeck, isPrompted] = [before, false, false];
    for (const placed of events) {
      const step = advanceFeed(feed, placed.event, placed, atMs);
      feed = step.feed;
      for (const { to, message } of step.messages) {
        // The whole state follows each new commitment.
        isNewDeck ||= message.type === 'hand_started' || message.type === 'game_chosen';
        if (message.type === 'player_joined') seated.push(message.playerId);
        if (message.type === 'action_required') isPrompted = true;
        else frames.push({ to, message, isSecret: to !== undefined });
      }
    }
    feeds.set(after.state, feed);
    if (isNewDeck) frames.push(...states(feed, Object.keys(feed.holeCards)));
    else frames.push(...seated.map((to) => ownState(feed, to)));
    // The prompt goes last, so that a player who answers it has seen all that led to it.
    if (isPrompted) frames.push(...prompt(feed));
    if (feed.barred.length === 0) return frames;
    const wereOut = new Set(shutOutOf(before));
    return [...frames, ...shutOutOf(feed).flatMap((to) => (wereOut.has(to) ? [] : watchEnded(feed, to)))];
  },
};
