import { adoptSettings } from '../controls.js';
import { startHand } from '../hand-start.js';
import type { Ruling } from '../ruling.js';
import type { Shuffler } from '../shuffler.js';

/** Everyone has sat out for as long as would cost them a cash seat. Only a tournament deals to such a table. */
export function isDeserted({ table, moment }: Ruling): boolean {
  return table.seats.every(({ away }) => away !== null && away.untilMs <= moment.nowMs);
}

/**
 * Absentees only pass the blinds round, and the level may never rise: it can be the last, and hand-for-hand stops
 * the clock. So for this one hand the ante covers every stack, which leaves each player's chances as they were.
 */
export function dealAllIn(ruling: Ruling, shuffler: Shuffler): void {
  const { settings, seats } = ruling.table;
  const ante = Math.max(...seats.map(({ stack }) => stack));
  adoptSettings(ruling, { ...settings, ante, bigBlindAnte: false }, '');
  startHand(ruling, shuffler);
  adoptSettings(ruling, settings, '');
}
