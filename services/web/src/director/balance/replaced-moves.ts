import type { BalanceSuggestion } from '@cardroom/client';

export type Move = Pick<
  BalanceSuggestion,
  'id' | 'playerId' | 'fromTableId' | 'fromSeat' | 'toTableId' | 'toSeat'
>;

/** Identifies a move by its content, so a suggestion that is made again has the same key. */
export function keyOf({ playerId, fromTableId, fromSeat, toTableId, toSeat }: Move): string {
  return [playerId, fromTableId, fromSeat, toTableId, toSeat].join(' ');
}

/**
 * The cards that now show another move than the director has been reading, each with the move that it showed.
 * Cards that only move up because this director has answered one above them are no surprise.
 */
export function replacedIn<Each extends Move>(
  before: readonly Each[],
  after: readonly Each[],
  answeredIds: readonly string[],
): [key: string, former: Each][] {
  const keys = new Set(after.map(keyOf));
  const waiting = before.filter((move) => keys.has(keyOf(move)) || !answeredIds.includes(move.id));
  return after.flatMap((move, at) => {
    const former = waiting[at];
    return former && keyOf(former) !== keyOf(move) ? [[keyOf(move), former]] : [];
  });
}
