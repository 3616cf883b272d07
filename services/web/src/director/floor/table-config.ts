export interface TableConfig {
  name: string;
  seatCount: number;
}

/** The sizes that a live table can have. */
export const SEAT_COUNTS = { 6: '6', 7: '7', 8: '8', 9: '9', 10: '10' };

/** `count` is all the tables, of which `known` may be only the first. */
export function nextTableName(known: readonly TableConfig[], count = known.length): string {
  const numbers = known.map(({ name }) => Number(/^Table (\d{1,6})$/i.exec(name)?.[1] ?? 0));
  return `Table ${Math.max(count, ...numbers) + 1}`;
}
