import type { Wait } from '@cardroom/contracts/api';
import { waitingCalls } from '@cardroom/contracts/waiting';
import type { Seating } from '../tournaments/seating.js';

/** Open waits are listed first, and a player has ten at most. */
const WAITS_MAX = 10;

export async function openWaits(seating: Seating, playerId: string): Promise<Wait[]> {
  const { items } = await seating.ask(waitingCalls.ofPlayer, { id: playerId, limit: WAITS_MAX });
  return items.filter(({ status }) => status === 'waiting');
}
