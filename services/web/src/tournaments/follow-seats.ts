import { type Move, type SeatsState, type TournamentEntry, withOwnTime } from '@cardroom/client';
import { navigate } from 'wouter/use-browser-location';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { longWhen } from '../state/when.js';
import { closeTable, openTable, openTables } from '../table/open-tables.js';
import { refundWords } from './club-words.js';
import { seatWords } from './tournament-words.js';

/** A move comes as a hand ends. Its result stays up this long, unless the new table needs the player. */
const LINGER_MS = 2500;
/** Pages where the player is at a game or at work. A new table only gets a tab there. */
const BUSY_PATH = /^\/(table\/|tables$|casino\/|director\/|tournaments\/[^/]+\/clock)/;

/** Opens each table where the room seats the player, and navigates to it, until `signal` aborts. */
export function followSeats(signal: AbortSignal): void {
  const { seats } = client;
  const refused = new Set<string>();
  let known: readonly TournamentEntry[] = [];
  let isCaughtUp = false;
  let moving = Promise.resolve();

  const notice = ({ synced, waits, entries }: SeatsState): void => {
    for (const entry of entries)
      tellOfChange(
        known.find(({ tournamentId }) => tournamentId === entry.tournamentId),
        entry,
      );
    known = entries;
    isCaughtUp ||= synced;
    for (const { id, tableName, reason } of waits) {
      if (!reason || refused.has(id)) continue;
      refused.add(id);
      toast(`You were not seated at ${tableName}. ${withOwnTime(reason, longWhen)}`, 'loss');
    }
  };
  const subscriptions = [
    seats.state.subscribe(() => notice(seats.state.get())),
    seats.onMove((move) => {
      openTable(move.tableId);
      // Seats that the player already had when the page loaded are no news.
      if (isCaughtUp) moving = moving.then(() => follow(move, signal));
    }),
  ];
  seats.watch();
  signal.addEventListener('abort', () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    seats.unwatch();
  });
}

/** For a player who is on another page than their table, where the dock says the same. */
function tellOfChange(before: TournamentEntry | undefined, entry: TournamentEntry): void {
  const { tournamentId, tournamentName, tournamentStatus, entries } = entry;
  const isOnShow = [`/table/${before?.tableId ?? ''}`, `/tournaments/${tournamentId}`].includes(
    location.pathname,
  );
  if (!before || isOnShow || entries === 0) return;
  if (tournamentStatus === 'cancelled' && before.tournamentStatus !== 'cancelled')
    toast(`${tournamentName}. ${refundWords(entry)}`, 'info');
  if (entry.rebuyOfferEndsAt !== null && before.rebuyOfferEndsAt === null)
    toast(`${tournamentName}: you are out of chips. Go to your table now to rebuy.`, 'loss');
}

async function follow(move: Move, signal: AbortSignal): Promise<void> {
  const { tableId, fromTableId, tournamentId } = move;
  const words = newsOf(move);
  const { state } = client.table(tableId);
  if (fromTableId !== null)
    await state.until(({ prompt }) => prompt !== null, AbortSignal.timeout(LINGER_MS)).catch(() => null);
  if (signal.aborted) return;

  const here = openTables.get().find(({ table }) => location.pathname === `/table/${table.id}`)?.table;
  const isWatchingThisEvent = here?.state.get().view?.settings.tournamentId === tournamentId;
  const isFree = fromTableId === null && !BUSY_PATH.test(location.pathname);
  if (here?.id !== tableId && (here?.id === fromTableId || isWatchingThisEvent || isFree))
    navigate(openTable(tableId).path, { replace: here !== undefined });
  const left = openTables.get().find(({ table }) => table.id === fromTableId);
  if (left) closeTable(left);
  toast(words, 'info');
}

function newsOf({ tableId, fromTableId, tournamentId }: Move): string {
  const { entries, waits } = client.seats.state.get();
  const entry = entries.find((other) => other.tournamentId === tournamentId);
  if (!entry)
    return `You have a seat at ${waits.find((wait) => wait.tableId === tableId)?.tableName ?? 'a table'}.`;
  return fromTableId === null
    ? `${entry.tournamentName}: you are at ${seatWords(entry)}.`
    : `You have been moved to ${seatWords(entry)}.`;
}
