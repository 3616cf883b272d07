interface Seated {
  readonly seat: number;
}

/**
 * Finds a seat in a list that is in seat order. Its index is at most `seat - 1`, so at a full table the first try finds
 * it. Loops that run for every action count by index, because V8 inlines those and not `for...of`.
 */
export function seatedAt<Item extends Seated>(items: readonly Item[], seat: number): Item | undefined {
  for (let at = (seat < items.length ? seat : items.length) - 1; at >= 0; at--) {
    const item = items[at] as Item;
    if (item.seat === seat) return item;
  }
  return undefined;
}

/** Everyone, from the left of `seat` round to `seat` itself. They are given in seat order. */
export function clockwiseFrom<Item extends Seated>(items: readonly Item[], seat: number): Item[] {
  const inOrder: Item[] = [];
  for (const item of items) if (item.seat > seat) inOrder.push(item);
  for (const item of items) if (item.seat <= seat) inOrder.push(item);
  return inOrder;
}

/** The first to the left of `seat` that passes the test, trying `seat` itself last. */
export function firstLeftOf<Item extends Seated>(
  items: readonly Item[],
  seat: number,
  test: (item: Item) => boolean,
): Item | undefined {
  for (const item of items) if (item.seat > seat && test(item)) return item;
  for (const item of items) if (item.seat <= seat && test(item)) return item;
  return undefined;
}

/** Whether `seat` is passed on the way clockwise from `from` to `to`, neither of them included. */
export function isBetween(from: number, seat: number, to: number): boolean {
  return from < to ? from < seat && seat < to : seat > from || seat < to;
}

/** The first occupied seat to the left of `seat`. */
export function seatLeftOf(items: readonly Seated[], seat: number): number {
  return (items.find((item) => item.seat > seat) ?? items[0])?.seat ?? seat;
}
