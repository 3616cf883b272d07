import type { SeatView, TableView } from '@cardroom/client';
import { IN_CHIPS } from '../chips/table-amounts.js';
import { chooserOf } from '../play/game-choice.js';
import { FORCED_BET_WORDS } from '../play/narration.js';

export interface Tag {
  text: string;
  tone?: 'quiet' | 'wager' | 'all-in' | 'won';
}

const ACTION_TAGS = {
  fold: { text: 'Folded', tone: 'quiet' },
  check: { text: 'Check' },
  call: { text: 'Call' },
  bet: { text: 'Bet', tone: 'wager' },
  raise: { text: 'Raise', tone: 'wager' },
} as const;

/** Rounding never makes a live hand look dead, or a lead look safe. A sampled share is marked as rough. */
export function equityWords(share: number, isExact: boolean): string {
  const percent = Math.round(share * 100);
  if (percent === 0 && (share > 0 || !isExact)) return '<1%';
  if (percent === 100 && (share < 1 - 1e-9 || !isExact)) return '>99%';
  return `${isExact ? '' : '~'}${percent}%`;
}

/** The one thing most worth saying under a seat. */
export function seatTag(view: TableView, seat: SeatView, isOwn = false, amounts = IN_CHIPS): Tag | null {
  const won = view.result?.winners.find(({ playerId }) => playerId === seat.player.id);
  if (won) return { text: `+${amounts.short(won.amount, 10_000_000)}`, tone: 'won' };
  if (chooserOf(view)?.seat === seat.seat) return { text: 'Choosing', tone: 'wager' };
  const made = view.shown.find(({ playerId }) => playerId === seat.player.id)?.high;
  // "Full house, kings full of nines" has no room here, nor has a hand for each of two boards; the log has them.
  // The ranks after "Badugi" are kept, since they are the hand.
  if (made) return isOwn || view.boards ? null : { text: made.name.replace(/, [a-z].*/, '') };
  if (seat.allIn && !view.result) return { text: 'All in', tone: 'all-in' };
  if (seat.leaving) return { text: seat.removed ? 'Removed' : 'Leaving', tone: 'quiet' };
  const isPlaying = seat.inHand && !seat.folded && !view.result;
  if (seat.sittingOut && !isPlaying) return { text: 'Sitting out', tone: 'quiet' };
  if (seat.waitingForBigBlind) return { text: 'Waits for blind', tone: 'quiet' };
  // After a showdown the view does not tell a fold from a beaten hand that was mucked.
  if (seat.folded) return view.shown.some(({ high }) => high) ? null : ACTION_TAGS.fold;
  if (!isPlaying) return null;
  if (seat.lastAction === 'draw') {
    const count = seat.draws?.at(-1);
    return { text: count ? `Drew ${count}` : 'Stood pat' };
  }
  if (seat.lastAction) return ACTION_TAGS[seat.lastAction];
  if (view.bettingRound === 1 && seat.forcedBets.includes('straddle'))
    return { text: FORCED_BET_WORDS.straddle, tone: 'wager' };
  const posted = seat.forcedBets.find((type) => type !== 'ante') ?? seat.forcedBets[0];
  if (!posted || view.bettingRound > 1) return null;
  return { text: FORCED_BET_WORDS[posted], ...(posted === 'ante' && { tone: 'quiet' }) };
}
