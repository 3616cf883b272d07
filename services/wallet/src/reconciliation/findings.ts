import type { Difference } from '@cardroom/contracts/wallet';

/** How many differences of each code are listed, so that a flood of one kind does not hide another. */
export const LISTED_MAX = 50;

/** Counts every difference, and keeps the first few. */
export class Findings {
  readonly listed: Difference[] = [];
  count = 0;

  add(difference: Difference): void {
    this.count++;
    const alike = this.listed.filter(({ code }) => code === difference.code);
    if (alike.length < LISTED_MAX) this.listed.push(difference);
  }

  /** Takes the first rows of a query, each of which knows how many there are in all. */
  addRows(rows: readonly DifferenceRow[]): void {
    for (const { difference } of rows) this.add(difference);
    this.count += (rows[0]?.total ?? 0) - rows.length;
  }
}

export interface DifferenceRow {
  readonly difference: Difference;
  readonly total: number;
}
