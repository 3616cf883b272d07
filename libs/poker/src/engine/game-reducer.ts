import type { Random } from '@cardroom/cards';
import { type Action, IllegalActionError, isBetting } from './action.js';
import { levelsOf } from './config.js';
import { frameAt, stepAt } from './frame.js';
import { secureRandom, systemTime, type TimeProvider } from './platform.js';
import type { GameState } from './state-types.js';
import { stateAt, stepBehind } from './state.js';
import { Timeline } from './timeline.js';

export interface Sources {
  readonly now?: TimeProvider;
  readonly random?: Random;
}

/**
 * The state after an action, for a caller who keeps the states. It starts from any engine's `state`, changes neither
 * that nor the engine, and throws an `IllegalActionError` where `act` would. Only a deal reads the sources.
 */
export function gameReducer(
  state: GameState,
  action: Action,
  { now = systemTime, random = secureRandom }: Sources = {},
): GameState {
  const step = stepBehind(state);
  if (step === null) {
    const message = 'Give a state from an engine or from gameReducer. A view or a copy cannot be played on.';
    throw new IllegalActionError({ code: 'INVALID_STATE', message });
  }
  const { config } = state;
  const timeline = new Timeline({ config, levels: levelsOf(config), now, random }, frameAt(step));
  const refused = isBetting(action) ? timeline.bet(action) : timeline.advance(action);
  if (refused !== undefined) throw new IllegalActionError(refused.refusal);
  return stateAt(config, stepAt(timeline.frame, null), timeline.table);
}
