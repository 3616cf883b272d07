import { type SeatView, type TableView, VARIANT_FACTS, type VariantType } from '@cardroom/client';
import { isContending, isHandLive, knownCards } from './table-facts.js';

const ORDINALS = ['First', 'Second', 'Third'];

/** The cards that the player has marked to throw away. They may mark them long before their turn. */
export interface Picks {
  handNumber: number;
  cards: readonly string[];
}

export const NO_PICKS: Picks = { handNumber: 0, cards: [] };

export function drawCountOf(gameType: VariantType): number {
  return VARIANT_FACTS[gameType].streets.filter(({ isDraw }) => isDraw).length;
}

function drawsTaken({ draws = [] }: SeatView): number {
  return draws.length;
}

export function hasDrawToCome(view: TableView, seat: SeatView): boolean {
  return isContending(view, seat) && drawsTaken(seat) < drawCountOf(view.gameType);
}

/** Whether a draw is under way that this seat has yet to take. Each street after the first opens with one. */
export function isDueToDraw(view: TableView, seat: SeatView): boolean {
  return hasDrawToCome(view, seat) && drawsTaken(seat) < view.bettingRound - 1;
}

export function drawName({ gameType, bettingRound }: TableView): string {
  return drawCountOf(gameType) === 1 ? 'The draw' : `${ORDINALS[bettingRound - 2] ?? 'Next'} draw`;
}

/** Where a hand of a draw game stands. */
export function drawStageWords(view: TableView): string | null {
  const count = drawCountOf(view.gameType);
  if (count === 0 || !isHandLive(view)) return null;
  if (view.seats.some((seat) => isDueToDraw(view, seat)))
    return count === 1 ? drawName(view) : `${drawName(view)} of ${count}`;
  const left = count + 1 - view.bettingRound;
  if (count === 1) return left === 1 ? 'Before the draw' : 'After the draw';
  return ['No draws to come', '1 draw to come'][left] ?? `${left} draws to come`;
}

export function drawCountWords(draws: readonly number[]): string {
  return draws.map((count) => count || 'pat').join(' · ');
}

/** A card that has been thrown never comes back to its player, so a mark ends when its card goes. */
export function pickedIn(picks: Picks, view: TableView, seat: SeatView): string[] {
  if (picks.handNumber !== view.handNumber) return [];
  return knownCards(seat).filter((card) => picks.cards.includes(card));
}

export function toggled(picks: Picks, { handNumber }: TableView, card: string): Picks {
  const cards = picks.handNumber === handNumber ? picks.cards : [];
  return {
    handNumber,
    cards: cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card],
  };
}
