/** An audit entry names at most this many items of a list, since a page of entries must fit in one message. */
export const LISTED_MAX = 10;

export function listed<Item>(
  items: readonly Item[],
  wordsFor: (item: Item) => string,
  between = ', ',
): string {
  const more = items.length - LISTED_MAX;
  return items.slice(0, LISTED_MAX).map(wordsFor).join(between) + (more > 0 ? `, and ${more} more` : '');
}
