import type { TournamentEntry } from '@cardroom/contracts/api';
import { seatingCalls } from '@cardroom/contracts/seating';
import { newId } from '../../base/ids.js';
import { unlessDefinite } from '../../base/refusal.js';
import type { Seating } from './seating.js';

const PAGE_ENTRIES = 100;

export async function activeEntries(seating: Seating, playerId: string): Promise<TournamentEntry[]> {
  const entries: TournamentEntry[] = [];
  let cursor: string | undefined;
  do {
    const page = await seating.ask(seatingCalls.entries, {
      playerId,
      active: true,
      limit: PAGE_ENTRIES,
      cursor,
    });
    entries.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return entries;
}

/** Takes back a player's entries to tournaments that have not begun, which refunds them. */
export async function withdrawUnstarted(seating: Seating, playerId: string): Promise<void> {
  const entries = await activeEntries(seating, playerId);
  for (const { tournamentId, name } of entries.filter((entry) => entry.tournamentStatus === 'registering')) {
    const bearer = { player: { id: playerId, name, isBot: false }, roles: [] };
    const about = { params: { id: tournamentId }, bearer, commandId: `withdraw/${newId()}` };
    await seating.command(about, { $case: 'withdraw', value: { playerId } }).catch(unlessDefinite);
  }
}
