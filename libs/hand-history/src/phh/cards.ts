import { type Card, parseCard, splitCards } from '@cardroom/cards';

const HALF_KNOWN_CARD = /^(\?[cdhs?]|[2-9TJQKA]\?)$/i;

/** An unknown card is null. Throws a `CardError`. */
export function readCards(text: string): (Card | null)[] {
  return splitCards(text).map((card) => (HALF_KNOWN_CARD.test(card) ? null : parseCard(card)));
}

export function cardsText(cards: readonly (string | null)[]): string {
  return cards.map((card) => card ?? '??').join('');
}
