// Rules that other rooms have and our tables do not. A replay accepts them, as it accepts a raise that nobody can
// match.
import { rankOf } from '@cardroom/cards';
import { Limit } from '@cardroom/contracts/table';
import {
  applyToHand,
  canBet,
  foldUnasked,
  type Hand,
  type HandDraft,
  type HandPlayer,
  isAllIn,
  isFaceUp,
  liveCount,
  playerAt,
  UNSEEN,
  variantIn,
} from '../hand/index.js';
import { leastWager } from '../hand/limits.js';
import { recordedWager } from './betting.js';
import { type Script, seatOf } from './script.js';

const FOURTH_STREET = 2;

/** A player whom a forced bet put all-in is folded if they are away, and their chips stay in the pot. */
export function foldAbsentAllIn(hand: HandDraft, script: Script): boolean {
  const { next } = script;
  if (next?.type !== 'fold') return false;
  const player = playerAt(hand, seatOf(next));
  if (!isAllIn(player) || script.hasChosen(player.seat) || liveCount(hand) < 2) return false;
  script.take('fold');
  applyToHand(hand, foldUnasked(player));
  return true;
}

/**
 * Accepts a recorded turn for the last player with chips, who has nothing to call: a big blind behind an all-in, or
 * anyone during the run-out. A bet would come straight back, so it is validated and not applied.
 */
export function takeIdleTurn(hand: HandDraft, script: Script, decimals: number): boolean {
  const { next } = script;
  if (next?.type !== 'check_or_call' && next?.type !== 'fold' && next?.type !== 'bet_or_raise') return false;
  const player = playerAt(hand, seatOf(next));
  const isLast = hand.players.every((other) => canBet(other) === (other === player));
  if (!isLast || player.priceWhenActed !== null || liveCount(hand) < 2) return false;
  // The pots are closed by the time of a run-out, and one of them may be this player's alone.
  if (next.type === 'fold' && hand.phase === 'gathered') return false;
  if (next.type === 'bet_or_raise') recordedWager(hand, next, decimals);
  script.take(next.type);
  if (next.type === 'fold') applyToHand(hand, foldUnasked(player));
  else if (hand.phase !== 'gathered') player.priceWhenActed = hand.price;
  return true;
}

function mayShowPair(hand: Hand, { cards }: HandPlayer): boolean {
  const [door, fourth] = cards.filter((_, place) => isFaceUp(variantIn(hand), place));
  if (door === undefined || fourth === undefined) return false;
  return door === UNSEEN || fourth === UNSEEN || rankOf(door) === rankOf(fourth);
}

/** In stud high, an open pair on fourth street lets anyone bet or raise the big bet, which then sizes every raise. */
export function allowOpenPairBet(hand: HandDraft, { next }: Script): void {
  const { stakes } = hand;
  if (hand.variant !== 'STUD_7_CARD' || stakes.limit !== Limit.FIXED_LIMIT || hand.round !== FOURTH_STREET)
    return;
  if (next?.type !== 'bet_or_raise' || next.amount <= leastWager(hand)) return;
  if (hand.players.some((player) => mayShowPair(hand, player)))
    hand.stakes = { ...stakes, smallBet: stakes.bigBet };
}
