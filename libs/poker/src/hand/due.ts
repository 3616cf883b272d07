import { canBet, countOf, type Hand, liveCount, playerAt, variantIn } from './hand.js';
import { mustAct, nextToAct } from './turn-order.js';

/**
 * What a hand needs next, and the function that gives the event for it. Forced bets are apart from this:
 * whoever starts a hand posts them (`postForcedBets`), the bring-in too, before the first street's `opening`.
 */
type Due =
  /** `dealStreet` */
  | 'deal'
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
      return nextToAct(hand) ? 'opening' : 'gathering';
    case 'betting':
      // Another player's departure can leave the one who was asked with nothing to decide.
      if (hand.turn && mustAct(hand, playerAt(hand, hand.turn.seat))) return 'action';
      return nextToAct(hand) ? 'turn' : 'gathering';
    case 'gathered':
      if (liveCount(hand) === 1) return 'settlement';
      if (hand.round === variantIn(hand).streets.length) return 'showdown';
      return hand.round > 0 && hand.shown.length === 0 && countOf(hand, canBet) < 2 ? 'reveal' : 'deal';
    case 'showdown':
      return 'settlement';
  }
}
