export {
  type Action,
  ActionType,
  type BettingAction,
  type DrawAction,
  IllegalActionError,
  type PreferencesAction,
  type SitAction,
  type Validation,
} from './action.js';
export type { BlindLevel, EngineConfig } from './config.js';
export { gameReducer, type Sources } from './game-reducer.js';
export type { HandHistory, HistoryOptions } from './history.js';
export type { TimeProvider } from './platform.js';
export { type Listener, PokerEngine } from './poker-engine.js';
export type { Snapshot } from './snapshot.js';
export type * from './state-types.js';
