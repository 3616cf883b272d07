import { type Card, FULL_DECK, shuffle } from '@cardroom/cards';
import type { VariantType } from '@cardroom/contracts/api';
import type { Commitment, DealBasis } from '@cardroom/contracts/table';
import { VARIANTS } from '../hand/variants.js';
import type { Ruling } from './ruling.js';
import type { Seat } from './state.js';

export interface CommitmentWithSecret {
  readonly commitment: Commitment;
  readonly secret: Uint8Array;
}

interface Shuffled {
  /** In the order in which they will be dealt. */
  readonly cards: readonly Card[];
  /** `basis`, `secret` and `next` are absent for a deck that nobody committed to. */
  readonly basis?: DealBasis;
  readonly secret?: Uint8Array;
  readonly next?: CommitmentWithSecret;
}

/** Where a table's decks come from. */
export interface Shuffler {
  /** Called once, when the table is opened. */
  prepare(ruling: Ruling): void;
  /** Replaces the next deck, which may have been revealed. */
  redraw(ruling: Ruling): void;
  /** Commits to a deck for the game at this index in the table's list. */
  commit(ruling: Ruling, index: number): CommitmentWithSecret | undefined;
  /** The whole deck in a fresh order, for the hand's first new stub, its second, and so on. */
  reshuffle(ruling: Ruling, number: number): readonly Card[];
  /** The deck for the next hand. Called before the hand's start is logged. */
  shuffle(ruling: Ruling, variant: VariantType, dealtIn: readonly Seat[]): Shuffled;
}

/** Straight from the random source, for `PokerEngine`, whose caller is the dealer. */
export const PLAIN_SHUFFLER: Shuffler = {
  prepare: () => undefined,
  redraw: () => undefined,
  commit: () => undefined,
  reshuffle: ({ moment }) => shuffle(FULL_DECK, moment.random),
  shuffle: ({ moment }, variant) => ({ cards: shuffle(VARIANTS[variant].deck, moment.random) }),
};
