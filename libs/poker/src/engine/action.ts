import type { Outcome, Refusal } from '@cardroom/contracts';

export const ActionType = {
  FOLD: 'FOLD',
  CHECK: 'CHECK',
  CALL: 'CALL',
  BET: 'BET',
  RAISE: 'RAISE',
  DRAW: 'DRAW',
  /** Stands pat, checks or folds, and sits the player out. The engine runs no timer, so the caller says when. */
  TIMEOUT: 'TIMEOUT',
  /** Spends from the player's time bank, and sets `timeBankActiveSeat` for this turn. */
  TIME_BANK: 'TIME_BANK',
  /** Shows the player's cards, win or lose, once the hand is over. */
  SHOW: 'SHOW',
  SIT: 'SIT',
  STAND: 'STAND',
  SIT_OUT: 'SIT_OUT',
  /** Takes effect from the next deal. */
  SIT_IN: 'SIT_IN',
  /** Needs the `allowRebuy` option. Chips that are bought during a hand are added when it ends. */
  ADD_CHIPS: 'ADD_CHIPS',
  SET_PREFERENCES: 'SET_PREFERENCES',
  /** In dealer's choice, by `mixedGame.chooser`. A deal that comes first takes the next game on the list. */
  CHOOSE_GAME: 'CHOOSE_GAME',
  /** Makes the next hand of a board game a bomb pot. */
  CALL_BOMB_POT: 'CALL_BOMB_POT',
  CANCEL_BOMB_POT: 'CANCEL_BOMB_POT',
  DEAL: 'DEAL',
  NEXT_BLIND_LEVEL: 'NEXT_BLIND_LEVEL',
} as const;
export type ActionType = (typeof ActionType)[keyof typeof ActionType];

export type BettingType = 'FOLD' | 'CHECK' | 'CALL' | 'BET' | 'RAISE';

export interface BettingAction {
  readonly type: BettingType;
  readonly playerId: string;
  /** For a bet or raise: the player's total for the street. It may be left out where only one is legal. */
  readonly amount?: number;
}

export interface DrawAction {
  readonly type: 'DRAW';
  readonly playerId: string;
  /** Those to discard. With none, the player stands pat. */
  readonly cards?: readonly string[];
}

/** A preference lasts until it is changed, and has effect only where the table offers that option. */
export interface PreferencesAction {
  readonly type: 'SET_PREFERENCES';
  readonly playerId: string;
  readonly straddle?: boolean;
  readonly runItTwice?: boolean;
}

export interface SitAction {
  readonly type: 'SIT';
  readonly seat: number;
  readonly playerId: string;
  readonly name: string;
  /** Defaults to the `initialStack` option. */
  readonly stack?: number;
}

/** What `act` takes. `ActionType` explains the types. */
export type Action =
  | BettingAction
  | DrawAction
  | PreferencesAction
  | SitAction
  | { readonly type: 'TIMEOUT' | 'TIME_BANK' | 'SHOW' | 'STAND' | 'SIT_OUT'; readonly playerId: string }
  | { readonly type: 'SIT_IN'; readonly playerId: string; readonly waitForBigBlind?: boolean }
  /** `amount` defaults to the `initialStack` option. */
  | { readonly type: 'ADD_CHIPS'; readonly playerId: string; readonly amount?: number }
  /** `index` is a place in `mixedGame.variants`, from 0. */
  | { readonly type: 'CHOOSE_GAME'; readonly playerId: string; readonly index: number }
  | { readonly type: 'CALL_BOMB_POT' | 'CANCEL_BOMB_POT' | 'DEAL' | 'NEXT_BLIND_LEVEL' };

/** For checking input at run time, since a JavaScript caller may pass anything. */
export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

export type Validation =
  { readonly valid: true } | { readonly valid: false; readonly error: string; readonly code: string };

/** The rules refuse an action or an option. Nothing has changed. */
export class IllegalActionError extends Error {
  override readonly name = 'IllegalActionError';
  readonly code: string;
  /** The input at fault, where there is one. */
  readonly field: string | undefined;

  constructor({ code, message, field }: Refusal) {
    super(message);
    this.code = code;
    this.field = field;
  }
}

export function orThrow<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new IllegalActionError(outcome.refusal);
  return outcome.value;
}
