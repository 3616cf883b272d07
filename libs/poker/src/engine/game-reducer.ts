import type { Random } from '@cardroom/cards';
import { type Action, IllegalActionError, orThrow } from './action.js';
import { situationAfter } from './situation.js';
import { secureRandom, systemTime, type TimeProvider } from './platform.js';
import type { GameState } from './state-types.js';
import { State, stateAt } from './state.js';

export interface Sources {
  readonly now?: TimeProvider;
  readonly random?: Random;
}

/**
 * The state after an action, for a caller who keeps the states. It accepts any engine's `state`, changes neither that
 * nor the engine, and throws an `IllegalActionError` where `act` would. Only a deal, or a draw that needs a reshuffle,
 * uses `now` or `random`.
 */
export function gameReducer(
  state: GameState,
  action: Action,
  { now = systemTime, random = secureRandom }: Sources = {},
): GameState {
  if (!(state instanceof State)) {
    const message = 'Give a state from an engine or from gameReducer. A view or a copy cannot be played on.';
    throw new IllegalActionError({ code: 'INVALID_STATE', message });
  }
  return stateAt(orThrow(situationAfter(State.originOf(state).situation, action, now, random)), state);
}
