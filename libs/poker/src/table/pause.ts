import type { Hand } from '../hand/hand.js';
import { winningsOf } from '../hand/settlement.js';
import type { TableState } from './state.js';

/** A player who was all in ends the hand with only what they won. */
function hadAllIn({ result, players }: Hand): boolean {
  return players.some(({ seat, stack }) => {
    const { gross, rake } = winningsOf(result?.pots ?? [], seat);
    return stack === gross - rake;
  });
}

/** The pause before the next hand. It is longer where the players have a run-out to watch, or two boards to read. */
export function pauseMsOf({ settings: { nextHandMs }, hand }: TableState): number {
  if (hand?.phase !== 'showdown') return nextHandMs;
  const hasTwoBoards = hand.secondBoard !== undefined;
  const isRunTwice = hasTwoBoards && hand.bombPot?.boards !== 2;
  if (isRunTwice) return 3 * nextHandMs;
  return hasTwoBoards || hadAllIn(hand) ? 2 * nextHandMs : nextHandMs;
}
