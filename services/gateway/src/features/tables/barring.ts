import type { TableFeed } from '@cardroom/poker';
import { Refusal } from '../../base/refusal.js';

export function barred(): Refusal {
  return new Refusal('BARRED', 'You are barred from this table.');
}

/** A barred player who has a hand to play out still sees the table, until their seat is gone. */
export function isShutOut({ barred, view }: TableFeed, playerId: string): boolean {
  return barred.includes(playerId) && !view.seats.some(({ player }) => player.id === playerId);
}
