import type { TableView } from '@cardroom/client';

/** Two boards, as the cards that were out before the hand was run twice and each board's own. */
export function partsOf([first = [], second = []]: NonNullable<TableView['boards']>): {
  shared: string[];
  own: string[][];
} {
  const shared = first.filter((card, index) => card === second[index]);
  return { shared, own: [first, second].map((board) => board.slice(shared.length)) };
}
