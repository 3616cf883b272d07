import type { ActionName, LegalAction, TableView } from '@cardroom/client';

export type AdvanceChoice = 'check_fold' | 'check_call';

/** An action chosen before the player's turn, and what they were looking at when they chose it. */
export interface Advance {
  choice: AdvanceChoice;
  handNumber: number;
  bettingRound: number;
  price: number;
}

export function advanceOn(view: TableView, choice: AdvanceChoice): Advance {
  return { choice, handNumber: view.handNumber, bettingRound: view.bettingRound, price: view.currentBet };
}

/** A choice lasts for one street. A check or call is cancelled by a new price; check/fold never pays one. */
export function stillHolds(advance: Advance, view: TableView): boolean {
  if (advance.handNumber !== view.handNumber || advance.bettingRound !== view.bettingRound) return false;
  return !view.result && (advance.choice === 'check_fold' || advance.price === view.currentBet);
}

export function actionFor(
  advance: Advance,
  view: TableView,
  legal: readonly LegalAction[],
): ActionName | null {
  if (!stillHolds(advance, view) || legal.some(({ action }) => action === 'draw')) return null;
  if (legal.some(({ action }) => action === 'check')) return 'check';
  return advance.choice === 'check_fold' ? 'fold' : 'call';
}
