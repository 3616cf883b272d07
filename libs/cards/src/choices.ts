import type { Card } from './card.js';

/** Visits `chosen` with each way of adding `count` of the cards. The array is reused between visits. */
export function eachChoice(
  cards: readonly Card[],
  count: number,
  chosen: Card[],
  visit: () => void,
  from = 0,
): void {
  if (count === 0) {
    visit();
    return;
  }
  for (let index = from; index + count <= cards.length; index++) {
    chosen.push(cards[index] ?? 0);
    eachChoice(cards, count - 1, chosen, visit, index + 1);
    chosen.pop();
  }
}

/** How many ways there are to take `count` things of so many. */
export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = ((ways * (from - taken)) / (taken + 1)) | 0;
  return ways;
}
