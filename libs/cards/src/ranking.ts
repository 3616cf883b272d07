import type { Card } from './card.js';

/** Orders the hands of one ranking: the greater wins, equals tie, and `NO_HAND` does not qualify. */
export type Strength = number;

export const NO_HAND: Strength = 0;

/** One way to say which hand wins. A variant names the rankings that share its pots. */
export interface Ranking {
  /** The strength of the best five of up to nine distinct cards, or of all of them if they are fewer. */
  readonly strength: (cards: readonly Card[]) => Strength;
  /** Like `strength`, but quicker for an occasional hand than for many in a row. */
  readonly strengthOnce?: (cards: readonly Card[]) => Strength;
  /** A qualifying hand in words. */
  readonly name: (strength: Strength) => string;
  /** The five of these cards that make their `strength`, as they are read out. Of equals, the earliest plays. */
  readonly bestFive: (cards: readonly Card[], strength: Strength) => Card[];
}
