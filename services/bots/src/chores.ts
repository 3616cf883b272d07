import type { SeatView, TableView } from '@cardroom/client';

/** After this long without a person, bots leave a host's table and rest at the room's own. */
export const DESERTED_AFTER_MS = 15 * 60_000;

export type Chore = 'join' | 'rebuy' | 'sit_in' | 'sit_out' | 'run_it_twice' | 'stand_up' | 'quit';

interface Situation {
  readonly view: TableView;
  readonly seat: SeatView | null;
  readonly isDemoTable: boolean;
  readonly withoutPeopleMs: number;
}

/** What a bot should do next about its seat, if anything. */
export function nextChore({ view, seat, isDemoTable, withoutPeopleMs }: Situation): Chore | null {
  const isDeserted = withoutPeopleMs >= DESERTED_AFTER_MS;
  if (view.status === 'closed' || (isDeserted && !isDemoTable)) return 'quit';
  if (view.status === 'closing' || seat?.leaving) return null;

  const freeSeats = view.settings.maxPlayers - view.seats.length - view.reservedSeats.length;
  if (!seat) return !isDemoTable || freeSeats > 1 ? 'join' : null;

  const isPlaying = seat.inHand && !seat.folded && view.result === null;
  if (isDemoTable && freeSeats === 0 && seat.seat === seatToGiveUp(view))
    return isPlaying ? null : 'stand_up';
  if (isDeserted) return seat.sittingOut || isPlaying ? null : 'sit_out';
  if (!isPlaying && seat.stack + seat.pendingChips < buyInFor(view) / 10) return 'rebuy';
  if (seat.sittingOut) return 'sit_in';
  // It takes every live player's consent, so a bot that withheld it would switch the option off for people.
  return view.settings.runItTwice && !seat.preferences?.runItTwice ? 'run_it_twice' : null;
}

/** A hundred big blinds, or the nearest that the table allows. */
export function buyInFor({ settings: { bigBlind, minBuyIn, maxBuyIn } }: TableView): number {
  return Math.max(minBuyIn, Math.min(100 * bigBlind, maxBuyIn ?? Infinity));
}

/** The seat of the bot that leaves a full demo table. Every bot works out the same seat, so just one leaves. */
function seatToGiveUp({ seats }: TableView): number | undefined {
  if (seats.some(({ leaving }) => leaving)) return undefined;
  return seats.findLast(({ player }) => player.isBot)?.seat;
}
