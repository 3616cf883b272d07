import { cardText } from '@cardroom/cards';
import type { TestTable } from './test-table.js';

export function cardsIn(value: unknown): string[] {
  return (JSON.stringify(value).match(/"[2-9TJQKA][cdhs]"/g) ?? []).map((quoted) => quoted.slice(1, -1));
}

/** Worked out from the log alone: the cards of one hand that were dealt face up, shown, or dealt to the viewer. */
export function mayKnow(table: TestTable, handNumber: number, viewer: string | undefined): Set<string> {
  const cards = (table.hands[handNumber - 1] ?? []).flatMap(({ event }) => {
    switch (event?.$case) {
      case 'holeCardsDealt':
      case 'cardsDrawn':
        return event.value.playerId === viewer ? event.value.cards : [];
      case 'cardsDealt':
        return event.value.deals.flatMap(({ up }) => up);
      case 'boardDealt':
        return [...event.value.cards, ...(event.value.second?.cards ?? [])];
      case 'cardsShown':
        return event.value.cards;
      case 'handsShown':
        return event.value.hands.flatMap((hand) => hand.cards);
      default:
        return [];
    }
  });
  return new Set(cards.map(cardText));
}
