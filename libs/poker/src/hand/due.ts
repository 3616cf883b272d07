import { nextToDraw } from './draw.js';
import { canBet, countOf, type Hand, liveCount, playerAt, variantIn } from './hand.js';
import { mustAct, nextToAct } from './turn-order.js';

/**
 * What a hand needs next, and the function that gives the event for it. Forced bets are apart from this:
 * whoever starts a hand posts them (`postForcedBets`), the bring-in too, before the first street's `opening`.
 */
type Due =
  /** `dealStreet` */
  | 'deal'
  /** `startDraw` */
  | 'draw'
  /** `startDrawTurn`, for `nextToDraw` */
  | 'draw_turn'
  /** `draw` */
  | 'discards'
  /** `openBetting`, by `openerOf` */
  | 'opening'
  /** `startTurn`, for `nextToAct` */
  | 'turn'
  /** `act` */
  | 'action'
  /** `gatherBets` */
  | 'gathering'
  /** `revealAllIn` */
  | 'reveal'
  /** `showDown` */
  | 'showdown'
  /** `settle` */
  | 'settlement'
  | 'nothing';

export function dueIn(hand: Hand): Due {
  if (hand.result !== null) return 'nothing';
  switch (hand.phase) {
    case 'dealt':
      // A bomb pot has no betting before the flop.
      return nextToAct(hand) && (hand.bombPot === undefined || hand.round > 1) ? 'opening' : 'gathering';
    case 'drawing':
      if (nextToDraw(hand)) return hand.turn ? 'discards' : 'draw_turn';
      return nextToAct(hand) ? 'opening' : 'gathering';
    case 'betting':
      // Another player's departure can leave the one who was asked with nothing to decide.
      if (hand.turn && mustAct(hand, playerAt(hand, hand.turn.seat))) return 'action';
      return nextToAct(hand) ? 'turn' : 'gathering';
    case 'gathered': {
      if (liveCount(hand) === 1) return 'settlement';
      const next = variantIn(hand).streets[hand.round];
      if (next === undefined) return 'showdown';
      // Hands stay hidden while their owners still have choices to make.
      if (next.isDraw) return 'draw';
      return hand.round > 0 && hand.shown.length === 0 && countOf(hand, canBet) < 2 ? 'reveal' : 'deal';
    }
    case 'showdown':
      return 'settlement';
  }
}
