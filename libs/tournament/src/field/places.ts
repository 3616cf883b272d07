import type { Ruling } from '../ruling.js';
import type { BustedInHand } from '../state/tournament.js';

/** The larger starting stack places higher, and equal stacks tie. Best first. */
function ranksIn({ busts }: BustedInHand): string[][] {
  const stacks = [...new Set(busts.map(({ startingStack }) => startingStack))].sort((a, b) => b - a);
  return stacks.map((stack) =>
    busts.filter(({ startingStack }) => startingStack === stack).map(({ playerId }) => playerId),
  );
}

/**
 * Groups busts into places, best first. Busts at different tables tie rank by rank: each table's best together, then
 * each one's second best.
 */
function tiersOf(hands: readonly BustedInHand[]): string[][] {
  const tiers: string[][] = [];
  const ranksTaken = new Map<number, number>();
  for (const hand of hands.toReversed()) {
    let rank = ranksTaken.get(hand.table) ?? 0;
    for (const playerIds of ranksIn(hand)) (tiers[rank++] ??= []).push(...playerIds);
    ranksTaken.set(hand.table, rank);
  }
  return tiers;
}

/** Gives a place to all who are waiting for one: those of one hand, or of one round of hand-for-hand. */
export function placeBusted(ruling: Ruling): void {
  for (const playerIds of tiersOf(ruling.tournament.unplaced).reverse())
    ruling.log({ $case: 'playersPlaced', value: { playerIds } });
}
