import type { Settings } from '@cardroom/contracts/seating';
import type { Ruling } from '../ruling.js';
import { isOver, isRegistrationOpen, type Tournament } from '../state/tournament.js';

type Terms = Pick<Settings, 'levels' | 'rebuy' | 'addOn'>;

/** The index of the last level with rebuys, or -1. */
export function lastRebuyIndex({ levels, rebuy }: Terms): number {
  if (!rebuy) return -1;
  const played = levels.flatMap(({ isBreak }, at) => (isBreak ? [] : at));
  return played[rebuy.throughLevel - 1] ?? levels.length - 1;
}

/** The index of the add-on's break, or -1. */
export function addOnIndex(terms: Terms): number {
  const after = lastRebuyIndex(terms);
  return terms.addOn ? terms.levels.findIndex(({ isBreak }, at) => isBreak === true && at > after) : -1;
}

/** Whether a rebuy or the add-on is open now, or is still to come. */
export function arePurchasesAhead(tournament: Tournament): boolean {
  const { settings, clock, arePurchasesClosed, deal } = tournament;
  if (arePurchasesClosed || deal || isOver(tournament)) return false;
  return clock.levelIndex <= Math.max(lastRebuyIndex(settings), addOnIndex(settings));
}

/** A live tournament takes rebuys, as it takes busts, whether or not its clock has started. */
export function isRebuyOpen(tournament: Tournament): boolean {
  const { settings, clock, startedAt } = tournament;
  const isUnderWay = startedAt !== null || !settings.isOnline;
  return isUnderWay && arePurchasesAhead(tournament) && clock.levelIndex <= lastRebuyIndex(settings);
}

export function isAddOnOpen(tournament: Tournament): boolean {
  const { settings, clock, startedAt } = tournament;
  return startedAt !== null && arePurchasesAhead(tournament) && clock.levelIndex === addOnIndex(settings);
}

/**
 * Closes an online tournament's rebuys and add-on for good. Prizes are paid from then on, so setting the clock back
 * must not reopen them.
 */
export function closePurchasesIfDue(ruling: Ruling): void {
  const { tournament } = ruling;
  const { settings, status, arePurchasesClosed } = tournament;
  if (!settings.isOnline || status !== 'running' || arePurchasesClosed || !(settings.rebuy ?? settings.addOn))
    return;
  if (!arePurchasesAhead(tournament)) ruling.log({ $case: 'purchasesClosed', value: {} });
}

/** Nothing more can join an online tournament's pool, and nobody who is out of chips can come back. */
export function isPoolFinal(tournament: Tournament): boolean {
  if (isOver(tournament)) return true;
  const { openEntries, rebuysAsked, outOfChips } = tournament;
  if (isRegistrationOpen(tournament) || arePurchasesAhead(tournament)) return false;
  return rebuysAsked.length + outOfChips.length === 0 && openEntries.every(({ purchase }) => !purchase);
}
