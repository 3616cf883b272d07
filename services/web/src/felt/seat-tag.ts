import type { SeatView, TableView } from '@cardroom/client';
import { IN_CHIPS } from '../chips/table-amounts.js';
import { FORCED_BET_WORDS } from '../play/narration.js';

export interface Tag {
  text: string;
  tone?: 'quiet' | 'wager' | 'all-in' | 'won';
}

const ACTION_TAGS = {
  fold: { text: 'Folded', tone: 'quiet' },
  check: { text: 'Check' },
  draw: { text: 'Draw' },
  call: { text: 'Call' },
  bet: { text: 'Bet', tone: 'wager' },
  raise: { text: 'Raise', tone: 'wager' },
} as const;

/** The one thing most worth saying under a seat. */
export function seatTag(view: TableView, seat: SeatView, isOwn = false, amounts = IN_CHIPS): Tag | null {
  const won = view.result?.winners.find(({ playerId }) => playerId === seat.player.id);
  if (won) return { text: `+${amounts.short(won.amount, 10_000_000)}`, tone: 'won' };
  const made = view.shown.find(({ playerId }) => playerId === seat.player.id)?.high;
  // "Full house, kings full of nines" has no room here; the result and the log have it whole.
  if (made) return isOwn ? null : { text: made.name.replace(/,.*/, '') };
  if (seat.allIn && !view.result) return { text: 'All in', tone: 'all-in' };
  if (seat.leaving) return { text: seat.removed ? 'Removed' : 'Leaving', tone: 'quiet' };
  const isPlaying = seat.inHand && !seat.folded && !view.result;
  if (seat.sittingOut && !isPlaying) return { text: 'Sitting out', tone: 'quiet' };
  if (seat.waitingForBigBlind) return { text: 'Waits for blind', tone: 'quiet' };
  // After a showdown the view does not tell a fold from a beaten hand that was mucked.
  if (seat.folded) return view.shown.some(({ high }) => high) ? null : ACTION_TAGS.fold;
  if (!isPlaying) return null;
  if (seat.lastAction) return ACTION_TAGS[seat.lastAction];
  const posted = seat.forcedBets.find((type) => type !== 'ante') ?? seat.forcedBets[0];
  if (!posted || view.bettingRound > 1) return null;
  return { text: FORCED_BET_WORDS[posted], ...(posted === 'ante' && { tone: 'quiet' }) };
}
