import { type Card, shuffle } from '@cardroom/cards';
import type { VariantType } from '@cardroom/contracts/api';
import type { Commitment, DealBasis } from '@cardroom/contracts/table';
import { VARIANTS } from '../hand/variants.js';
import type { Ruling } from './ruling.js';
import type { Seat } from './state.js';

export interface Shuffled {
  /** In the order in which they will be dealt. */
  readonly cards: readonly Card[];
  /** The rest is absent for a deck that nobody committed to. */
  readonly basis?: DealBasis;
  readonly secret?: Uint8Array;
  readonly next?: { readonly commitment: Commitment; readonly secret: Uint8Array };
}

/** Where a table's decks come from. */
export interface Shuffler {
  /** The table has just been opened. */
  prepare(ruling: Ruling): void;
  /** The next deck may be known, and must be replaced. */
  redraw(ruling: Ruling): void;
  /** Is asked before the hand's start is logged. */
  shuffle(ruling: Ruling, variant: VariantType, dealtIn: readonly Seat[]): Shuffled;
}

/** Straight from the random source, for `PokerEngine`, whose caller is the dealer. */
export const PLAIN_SHUFFLER: Shuffler = {
  prepare: () => undefined,
  redraw: () => undefined,
  shuffle: ({ moment }, variant) => ({ cards: shuffle(VARIANTS[variant].deck, moment.random) }),
};
