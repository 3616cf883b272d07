import { adoptSettings } from '../controls.js';
import { startHand } from '../hand-start.js';
import type { Ruling } from '../ruling.js';
import type { Shuffler } from '../shuffler.js';

/** Everyone has sat out for as long as would cost them a cash seat. Only a tournament deals to such a table. */
export function isDeserted({ table, moment }: Ruling): boolean {
  return table.seats.every(({ away }) => away !== null && away.untilMs <= moment.nowMs);
}

/**
 * Deals one hand whose ante puts every stack all in, which leaves each player's chances as they were. Without it a
 * deserted table might never finish: absentees only pass the blinds round, and the blinds do not rise at the last level
 * or in hand-for-hand.
 */
export function dealAllIn(ruling: Ruling, shuffler: Shuffler): void {
  const { settings, seats } = ruling.table;
  const ante = Math.max(...seats.map(({ stack }) => stack));
  adoptSettings(ruling, { ...settings, ante, bigBlindAnte: false }, '');
  startHand(ruling, shuffler);
  adoptSettings(ruling, settings, '');
}
