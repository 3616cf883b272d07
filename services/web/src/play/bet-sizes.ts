import type { LegalAction, SeatView, TableView } from '@cardroom/client';
import { potTotal } from './table-facts.js';

/** What a bet or raise may come to, as the player's total for the street. */
export interface Wager {
  action: 'bet' | 'raise';
  min: number;
  max: number;
}

export interface Preset {
  label: string;
  amount: number;
}

export function wagerOf(legal: readonly LegalAction[]): Wager | null {
  for (const { action, min, max } of legal) {
    if ((action === 'bet' || action === 'raise') && min !== undefined)
      return { action, min, max: max ?? min };
  }
  return null;
}

export function within({ min, max }: Wager, amount: number): number {
  return Math.min(max, Math.max(min, Math.round(amount)));
}

/** A fraction is of the pot as it would be after calling. */
export function presetsOf(view: TableView, seat: SeatView, wager: Wager): Preset[] {
  const potAfterCall = potTotal(view) + view.currentBet - seat.bet;
  const part = (fraction: number): number => within(wager, view.currentBet + potAfterCall * fraction);
  const isPotLimit = view.stakes.limit === 'POT_LIMIT';
  const most = { label: wager.max === seat.stack + seat.bet ? 'All in' : 'Pot', amount: wager.max };
  return [
    { label: 'Min', amount: wager.min },
    ...(isPotLimit ? [{ label: '¼', amount: part(1 / 4) }] : []),
    { label: '½', amount: part(1 / 2) },
    { label: '¾', amount: part(3 / 4) },
    ...(isPotLimit ? [] : [{ label: 'Pot', amount: part(1) }]),
    most,
  ];
}

export const SLIDER_STEPS = 100;

/** The slider is cubic, so that most of its length is for ordinary bets. It stops on multiples of `unit`. */
export function amountAt(wager: Wager, position: number, unit: number): number {
  if (position <= 0) return wager.min;
  if (position >= SLIDER_STEPS) return wager.max;
  const exact = wager.min + (wager.max - wager.min) * (position / SLIDER_STEPS) ** 3;
  return within(wager, Math.round(exact / unit) * unit);
}

export function positionOf(wager: Wager, amount: number): number {
  return Math.round(Math.cbrt((within(wager, amount) - wager.min) / (wager.max - wager.min)) * SLIDER_STEPS);
}

export function wagerVerb(view: TableView, seat: SeatView, wager: Wager, amount: number): string {
  if (amount === seat.stack + seat.bet) return 'All in';
  const completes = view.street === 'third' && view.currentBet < amount && amount === view.stakes.smallBet;
  if (completes) return 'Complete to';
  return wager.action === 'bet' ? 'Bet' : 'Raise to';
}
