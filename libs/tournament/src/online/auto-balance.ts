import { breakableTable, breakUp } from '../floor/breaks.js';
import { MovePlan } from '../floor/plan.js';
import { progressOf } from '../hand-for-hand.js';
import type { Ruling } from '../ruling.js';

/** The most breaks and moves in one commit. Each move brings a table's report, after which more are made. */
const BREAKS_AT_ONCE = 50;
const MOVES_AT_ONCE = 500;

/** Does a director's work: breaks the tables that can be spared, then balances the rest. */
export function autoBalance(ruling: Ruling): void {
  const { tournament, moment } = ruling;
  if (!tournament.settings.autoBalance || tournament.drawCommandId !== null) return;
  // One who moved in the middle of a round might play two hands of it.
  if (tournament.round > 0 && progressOf(tournament).completed > 0) return;
  for (let breaks = 0, table = breakableTable(tournament); table; table = breakableTable(tournament)) {
    // Wait for players on their way to this table to sit down. Balancing meanwhile would send it more.
    if (table.link.expected.length > 0 || breaks++ === BREAKS_AT_ONCE) return;
    breakUp(ruling, table);
  }
  for (const value of new MovePlan(tournament, moment.random).extend(MOVES_AT_ONCE))
    ruling.log({ $case: 'playerMoved', value });
}
