import {
  ACE,
  aceLowOrder,
  BADUGI,
  type Card,
  cardText,
  HIGH,
  parseCards,
  type Rank,
  rankOf,
  suitOf,
} from '@cardroom/cards';
import type { VariantType } from '@cardroom/contracts/api';
import { type RankingName, VARIANT_FACTS } from '@cardroom/contracts/variants';

/** Which cards of a hand to keep. With `isLast` no draw follows, so a player keeps weaker cards. */
type KeepRule = (cards: readonly Card[], isLast: boolean) => readonly Card[];

/** From 2 for a two to 14 for an ace. */
function faceOf(card: Card): number {
  return rankOf(card) + 2;
}

/** From 1 for an ace to 13 for a king. */
function lowFaceOf(card: Card): number {
  return rankOf(aceLowOrder(card)) + 1;
}

function rising(cards: readonly Card[]): Card[] {
  return cards.slice().sort((a, b) => a - b);
}

/** Of cards in rising order: whether their ranks follow one another. */
function isRun(cards: readonly Card[]): boolean {
  const lowest: Rank = rankOf(cards[0] ?? 0);
  return cards.every((card, at) => rankOf(card) === lowest + at);
}

function isSuited(cards: readonly Card[]): boolean {
  return cards.every((card) => suitOf(card) === suitOf(cards[0] ?? 0));
}

/** A straight or better; else what is paired; else four to a flush or an open straight; else the top two. */
const keepForHigh: KeepRule = (cards) => {
  const category = HIGH.category(HIGH.strength(cards));
  if (category === 'pair' || category === 'two_pair' || category === 'trips')
    return cards.filter((card) => cards.some((other) => other !== card && rankOf(other) === rankOf(card)));
  if (category !== 'high_card') return cards;
  const sorted = rising(cards);
  const fours = sorted.map((spare) => sorted.filter((card) => card !== spare));
  const isOpenRun = (four: Card[]): boolean => isRun(four) && four.every((card) => rankOf(card) !== ACE);
  return fours.find(isSuited) ?? fours.find(isOpenRun) ?? sorted.slice(-2);
};

/** A made eight, or at the last draw a made ten; else up to four low cards of different ranks. */
const keepForDeuceToSeven: KeepRule = (cards, isLast) => {
  const unpaired = rising(cards).filter((card, at, all) => rankOf(card) !== rankOf(all[at - 1] ?? -4));
  const isLow = unpaired.length === 5 && !isRun(unpaired) && !isSuited(unpaired);
  if (isLow && unpaired.every((card) => faceOf(card) <= (isLast ? 10 : 8))) return cards;
  return unpaired.filter((card) => faceOf(card) <= (isLast ? 9 : 8)).slice(0, 4);
};

/** Any badugi but an early king or queen; else the cards that count, and early only the low ones. */
const keepForBadugi: KeepRule = (cards, isLast) => {
  const counting = BADUGI.bestFive(cards, BADUGI.strength(cards));
  const isMade = counting.length === 4 && counting.every((card) => lowFaceOf(card) <= 11);
  return isLast || isMade ? counting : counting.filter((card) => lowFaceOf(card) <= 8);
};

const KEEP_RULES: Partial<Record<RankingName, KeepRule>> = {
  high: keepForHigh,
  deuce_to_seven: keepForDeuceToSeven,
  badugi: keepForBadugi,
};

export function drawCountOf(gameType: VariantType): number {
  return VARIANT_FACTS[gameType].streets.filter(({ isDraw }) => isDraw).length;
}

/** The cards that an ordinary player keeps, with so many draws to come, this one included. */
export function usualKeep(gameType: VariantType, cards: readonly Card[], drawsLeft: number): readonly Card[] {
  const keepRule = KEEP_RULES[VARIANT_FACTS[gameType].high];
  return keepRule && drawsLeft > 0 ? keepRule(cards, drawsLeft === 1) : cards;
}

/** What an ordinary player discards from a hand, having drawn so many times already. It never bluffs. */
export function usualDiscards(gameType: VariantType, cards: readonly string[], drawsMade = 0): string[] {
  const hand = parseCards(cards);
  const kept = usualKeep(gameType, hand, drawCountOf(gameType) - drawsMade);
  return hand.filter((card) => !kept.includes(card)).map(cardText);
}
