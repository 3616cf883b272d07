import type { CardroomClient, SeatsState, Table, Unsubscribe } from '@cardroom/client';
import type { Bot } from './bot.js';
import { play } from './play.js';
import { modestSpending, type Spending } from './tournament-choices.js';
import { answerOffers } from './tournament-offers.js';

/**
 * Plays a tournament that the client's player enters, at whichever table they are moved to, until the function
 * returned is called. It rebuys and adds on as `spending` says, and accepts a deal that gives it about its ICM value.
 * `client.seats` tells how it ends.
 */
export function playTournament(
  client: CardroomClient,
  tournamentId: string,
  bot: Bot,
  spending: Spending = modestSpending,
): Unsubscribe {
  let sitting: { readonly tableId: string; readonly stop: Unsubscribe } | undefined;
  const standUp = (): void => {
    sitting?.stop();
    sitting = undefined;
  };
  const follow = ({ entries }: SeatsState): void => {
    const entry = entries.find((each) => each.tournamentId === tournamentId);
    const isIn = entry?.tournamentStatus === 'running' && entry.status !== 'finished';
    // Between two tables the old one stays in view: its last hand may not be over yet.
    const tableId = isIn ? (entry.tableId ?? sitting?.tableId) : undefined;
    if (tableId === sitting?.tableId) return;
    standUp();
    if (tableId !== undefined) sitting = { tableId, stop: sitAt(client.table(tableId), bot) };
  };
  const stopFollowing = client.seats.state.subscribe(follow);
  client.seats.watch();
  follow(client.seats.state.get());
  const stopAnswering = answerOffers(client, tournamentId, spending, bot.onError);
  return () => {
    stopAnswering();
    stopFollowing();
    standUp();
  };
}

/** A bot that has timed out comes back, or it would be blinded away. */
function sitAt(table: Table, bot: Bot): Unsubscribe {
  let isReturning = false;
  const stopReturning = table.state.subscribe(({ seat, synced }) => {
    if (!synced || !seat?.sittingOut || isReturning) return;
    isReturning = true;
    table
      .sitIn()
      .catch(bot.onError)
      .finally(() => (isReturning = false));
  });
  const stopPlaying = play(table, bot);
  table.watch();
  return () => {
    stopReturning();
    stopPlaying();
    table.unwatch();
  };
}
