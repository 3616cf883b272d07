import { seatingCalls } from '@cardroom/contracts/seating';
import { newId } from '../ids.js';
import { unlessDefinite } from '../refusal.js';
import type { Seating } from './seating.js';

const ENTRIES_MAX = 100;

/** Takes back a player's entries to tournaments that have not begun, which refunds them. */
export async function withdrawUnstarted(seating: Seating, playerId: string): Promise<void> {
  const { items } = await seating.ask(seatingCalls.entries, { playerId, active: true, limit: ENTRIES_MAX });
  for (const { tournamentId, name } of items.filter((entry) => entry.tournamentStatus === 'registering')) {
    const bearer = { player: { id: playerId, name, isBot: false }, roles: [] };
    const about = { params: { id: tournamentId }, bearer, commandId: `withdraw/${newId()}` };
    await seating.command(about, { $case: 'withdraw', value: { playerId } }).catch(unlessDefinite);
  }
}
