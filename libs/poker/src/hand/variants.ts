import {
  ACE_TO_FIVE,
  aceLowOrder,
  BADUGI,
  type Card,
  DECKS,
  DEUCE_TO_SEVEN,
  EIGHT_OR_BETTER,
  HIGH,
  lowShowingStrength,
  type Ranking,
  SHORT_DECK_HIGH,
  showingStrength,
} from '@cardroom/cards';
import type { VariantType } from '@cardroom/contracts/api';
import {
  byVariant,
  type RankingName,
  type StreetPlan,
  type VariantFacts,
} from '@cardroom/contracts/variants';

/** How cards settle the order in a game with no button. Each function scores cards, and the highest score wins. */
export interface UpCardOrder {
  readonly bringsIn: (doorCard: Card) => number;
  readonly opens: (upCards: readonly Card[]) => number;
  readonly takesOddChip: (cards: readonly Card[]) => number;
}

/** A variant's facts, with the cards and rankings that they name. */
export interface Variant extends Omit<VariantFacts, 'deck' | 'high' | 'low'> {
  readonly deck: readonly Card[];
  readonly high: Ranking;
  readonly low: Ranking | undefined;
  /** Set only for stud games, which have no button. */
  readonly upCardOrder: UpCardOrder | undefined;
}

const RANKINGS: Readonly<Record<RankingName, Ranking>> = {
  high: HIGH,
  short_deck_high: SHORT_DECK_HIGH,
  eight_or_better: EIGHT_OR_BETTER,
  ace_to_five: ACE_TO_FIVE,
  deuce_to_seven: DEUCE_TO_SEVEN,
  badugi: BADUGI,
};

const UP_CARD_ORDERS: Partial<Record<RankingName, UpCardOrder>> = {
  high: {
    bringsIn: (doorCard) => -doorCard,
    opens: showingStrength,
    takesOddChip: (cards) => Math.max(...cards),
  },
  ace_to_five: {
    bringsIn: aceLowOrder,
    opens: lowShowingStrength,
    takesOddChip: (cards) => -Math.min(...cards.map(aceLowOrder)),
  },
};

export const VARIANTS = /* @__PURE__ */ byVariant((facts): Variant => ({
  ...facts,
  deck: DECKS[facts.deck],
  high: RANKINGS[facts.high],
  low: facts.low && RANKINGS[facts.low],
  upCardOrder: facts.forcedBets === 'bring_in' ? UP_CARD_ORDERS[facts.high] : undefined,
}));

export function isVariantType(name: string): name is VariantType {
  return Object.hasOwn(VARIANTS, name);
}

export function variantTypeOf(name: string): VariantType {
  if (!isVariantType(name)) throw new RangeError(`This version does not know the game ${name}.`);
  return name;
}

/** Rounds count from 1. */
export function streetOf(variant: Variant, round: number): StreetPlan {
  const street = variant.streets[round - 1];
  if (street === undefined) throw new RangeError(`The game has no street ${round}.`);
  return street;
}

/** Whether a player's card at this place, from 0 in the order dealt, is dealt face up. */
export function isFaceUp(variant: Variant, place: number): boolean {
  let dealt = 0;
  for (const { down, up } of variant.streets) {
    if (place < dealt + down) return false;
    dealt += down + up;
    if (place < dealt) return true;
  }
  return false;
}
