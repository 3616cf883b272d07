import { type Card, handStrength, NO_HAND, type Ranking, type Strength } from '@cardroom/cards';
import type { ShownHand } from '@cardroom/contracts/table';
import type { EventOf } from '../event.js';
import { clockwiseFrom } from './clockwise.js';
import { boardsOf, type Hand, type HandPlayer, isAllIn, isLive, NO_SEAT, UNSEEN, variantIn } from './hand.js';

export function strengthOf(
  hand: Hand,
  player: HandPlayer,
  ranking: Ranking | undefined,
  board: readonly Card[] = hand.board,
): Strength {
  if (ranking === undefined) return NO_HAND;
  if (player.cards.includes(UNSEEN)) throw new RangeError(`Seat ${player.seat}'s cards are not all known.`);
  return handStrength(ranking, variantIn(hand).selection, player.cards, board);
}

function inShowingOrder(hand: Hand): HandPlayer[] {
  return clockwiseFrom(hand.players, hand.leader === NO_SEAT ? hand.button : hand.leader - 1).filter(isLive);
}

function shownHand({ seat, cards }: HandPlayer): ShownHand {
  return { seat, cards };
}

/** With no more betting possible, every live hand is turned over before the rest is dealt. */
export function revealAllIn(hand: Hand, runsTwice = false): EventOf<'handsShown'> {
  const hands = inShowingOrder(hand).map(shownHand);
  return {
    $case: 'handsShown',
    value: { beforeRunout: true, hands, mucked: [], ...(runsTwice && { runsTwice }) },
  };
}

/** A hand that those already shown beat is mucked, unless anyone is all-in (TDA 16) or its owner chose to show. */
export function showDown(hand: Hand): EventOf<'handsShown'> {
  const variant = variantIn(hand);
  const allShow = hand.players.some(isAllIn);
  const hands: ShownHand[] = [];
  const mucked: number[] = [];
  const bests = boardsOf(hand).map((board) => ({ board, high: NO_HAND, low: NO_HAND }));
  for (const player of inShowingOrder(hand)) {
    let mayWin = false;
    for (const best of bests) {
      const high = strengthOf(hand, player, variant.high, best.board);
      const low = strengthOf(hand, player, variant.low, best.board);
      mayWin ||= high >= best.high || (low !== NO_HAND && low >= best.low);
      best.high = Math.max(best.high, high);
      best.low = Math.max(best.low, low);
    }
    if (mayWin || allShow || player.willShow) hands.push(shownHand(player));
    else mucked.push(player.seat);
  }
  return { $case: 'handsShown', value: { beforeRunout: false, hands, mucked } };
}

/** A player shows their cards by choice, after the hand is settled. */
export function showCards(hand: Hand, { seat, cards }: HandPlayer): EventOf<'cardsShown'> {
  return { $case: 'cardsShown', value: { handNumber: hand.number, seat, cards } };
}

export function hasShown(hand: Hand, seat: number): boolean {
  return hand.shown.some((shown) => shown.seat === seat);
}
