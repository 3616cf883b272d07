import type { Card } from '@cardroom/cards';
import type { Limit, VariantType } from '@cardroom/contracts/api';
import type { RakeRule } from '../record.js';

/**
 * A hand as a PHH file tells it, well formed but not yet held to the rules. Its amounts are whole chips:
 * the file's own, times ten to the power of `decimals`.
 */
export interface PhhHand {
  readonly gameType: VariantType;
  readonly limit: Limit;
  readonly decimals: number;
  /** Clockwise from the button's left. */
  readonly players: readonly PhhPlayer[];
  /** Whether one who pays part of an ante wins only that part of the others'. */
  readonly trimsAntes: boolean;
  /** The size of a small blind that nobody posted, if the file gives it. */
  readonly deadSmallBlind: number | undefined;
  /** The player, from 0, whose blind is a straddle by Cardroom's rule: it sets the least raise too. */
  readonly straddler: number | undefined;
  /** Given only for a bomb pot, which has no betting before the flop. */
  readonly bombPotBoards: number | undefined;
  /** With the cards that it shares with the first. Outside a two-board bomb pot, the hand was run twice. */
  readonly secondBoard: readonly (Card | null)[] | undefined;
  /** 0 outside stud. */
  readonly bringIn: number;
  /** `smallBet` and `bigBet` are both the least bet, unless the limit is fixed. */
  readonly smallBet: number;
  readonly bigBet: number;
  readonly raiseCap: number | undefined;
  readonly rakeRule: RakeRule | undefined;
  readonly actions: readonly PhhAction[];
  /** In the file's own units. */
  readonly finishingStacks: readonly number[] | undefined;
}

/** The forced bets here are the player's own: the format's heads-up reversal is undone. */
export interface PhhPlayer {
  readonly name: string | undefined;
  /** Infinity if it is not known. */
  readonly stack: number;
  readonly ante: number;
  /** A blind or straddle. */
  readonly blind: number;
  /** A live bet paid to be dealt in, which has no say in who acts first. */
  readonly post: number;
}

/** Players count from 0, and an unknown card is null. */
export type PhhMove =
  | { readonly type: 'deal_hole'; readonly player: number; readonly cards: readonly (Card | null)[] }
  | { readonly type: 'deal_board'; readonly cards: readonly (Card | null)[] }
  | { readonly type: 'bring_in' | 'check_or_call' | 'muck'; readonly player: number }
  | { readonly type: 'fold'; readonly player: number; readonly byLeaving: boolean }
  | { readonly type: 'bet_or_raise'; readonly player: number; readonly amount: number }
  // With no cards the player stands pat.
  | { readonly type: 'discard'; readonly player: number; readonly cards: readonly (Card | null)[] }
  // An empty list means all the cards that the player was dealt.
  | { readonly type: 'show'; readonly player: number; readonly cards: readonly (Card | null)[] };

export type PhhAction = PhhMove & {
  /** Its place in the file's `actions`, from 1. */
  readonly number: number;
  /** As written, without its commentary. */
  readonly text: string;
};
