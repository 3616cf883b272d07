import { hasShown } from '../hand/showdown.js';
import type { TableState } from '../table/state.js';
import type { GameState, PlayerState, PublicState } from './state-types.js';

/** A view is made to be sent, and JSON would write a plain `Map` as `{}`. */
function sendable(bets: ReadonlyMap<number, number>): ReadonlyMap<number, number> {
  return Object.defineProperty(new Map(bets), 'toJSON', { value: () => Object.fromEntries(bets) });
}

export function viewOf(
  state: GameState,
  { hand, announced }: TableState,
  viewer?: string,
  version?: number,
): PublicState {
  const maySee = ({ id, seat }: PlayerState): boolean =>
    id === viewer || (hand !== null && hasShown(hand, seat + 1));
  return {
    ...state,
    players: state.players.map(
      (player) =>
        player && {
          ...player,
          hand: maySee(player) ? player.hand : null,
          discards: player.id === viewer ? player.discards : [],
        },
    ),
    currentBets: sendable(state.currentBets),
    deck: [],
    previousStates: [],
    viewingPlayerId: viewer ?? null,
    version: version ?? announced,
  };
}
