// The refusals of the steps that several routes and messages share.

/** A name that is being taken. */
export const NAME_ERRORS = ['NAME_TAKEN', 'NAME_MISLEADING', 'NAME_RESERVED'] as const;

/** Becoming a member. */
export const JOINING_ERRORS = ['SIGN_UP_CLOSED', 'INVITATION_REQUIRED', 'INVALID_CODE'] as const;

/** Beginning a session. */
export const SESSION_ERRORS = ['WRONG_CREDENTIALS', 'ACCOUNT_BANNED'] as const;

/** Proving the caller's present password. */
export const PASSWORD_ERRORS = ['WRONG_PASSWORD', 'NO_PASSWORD', 'NO_ACCOUNT', 'BOT_ACCOUNT'] as const;

/** Passing a second factor. */
export const ONE_TIME_CODE_ERRORS = ['ONE_TIME_CODE_NEEDED', 'WRONG_ONE_TIME_CODE'] as const;

/** Paying for play from the caller's wallet. */
export const PAYMENT_ERRORS = [
  'INSUFFICIENT_FUNDS',
  'PLAY_LIMIT',
  'ON_TIME_OUT',
  'SELF_EXCLUDED',
  'ACCOUNT_ERASED',
] as const;

/** A transfer that finance staff post. */
export const POSTING_ERRORS = ['REFERENCE_USED', 'BALANCE_LIMIT', 'ACCOUNT_ERASED'] as const;

/** Looking at a poker table as a player. */
export const SEEING_TABLE_ERRORS = ['TABLE_NOT_FOUND', 'INVITATION_REQUIRED', 'BARRED'] as const;

/** Running a cash table, as its host or as staff. */
export const CONTROL_ERRORS = ['TABLE_NOT_FOUND', 'TABLE_CLOSED', 'TOURNAMENT_TABLE'] as const;

/** Bringing chips to a cash table. */
export const BUY_IN_ERRORS = [
  ...PAYMENT_ERRORS,
  'BUY_IN_TOO_SMALL',
  'BUY_IN_TOO_LARGE',
  'BUY_IN_PENDING',
  'TABLE_BUSY',
  'TABLE_CLOSED',
  'TOURNAMENT_TABLE',
  'GAME_DISABLED',
  'MAINTENANCE',
] as const;

/** Getting on a waiting list. */
export const WAIT_ERRORS = [
  'ALREADY_SEATED',
  'ALREADY_WAITING',
  'LIST_FULL',
  'TOO_MANY_WAITS',
  'RAKE_RAISED',
] as const;

/** A casino game that a player opens alone. */
export const NEW_GAME_ERRORS = ['GAME_DISABLED', 'MAINTENANCE', 'ID_TAKEN'] as const;

/** Dealing from a commitment. */
export const CLAIM_ERRORS = ['COMMITMENT_NOT_FOUND', 'COMMITMENT_USED'] as const;

/** A bet in any casino game. */
export const STAKE_ERRORS = [
  ...PAYMENT_ERRORS,
  'GAME_NOT_FOUND',
  'GAME_DISABLED',
  'MAINTENANCE',
  'BETTING_CLOSED',
  'BET_TOO_SMALL',
  'BET_TOO_LARGE',
  'RETURN_TOO_LARGE',
  'RETURN_OVERFLOW',
  'TOTAL_TOO_LARGE',
  'TOO_MANY_BETS',
  'NO_MORE_BETS',
  'BET_WITHDRAWN',
  'HOLD_VOIDED',
] as const;

/** Naming what a roulette wager is on. */
export const TARGET_ERRORS = ['UNKNOWN_TARGET', 'WRONG_SHAPE', 'NO_RACETRACK'] as const;

/** Backing a hand in HedgeEm. */
export const HEDGEEM_BET_ERRORS = ['STALE_STAGE', 'NOT_PRICED_YET', 'HAND_DEAD', 'HAND_NOT_OFFERED'] as const;

/** A tournament's saved set-up. */
export const SET_UP_ERRORS = ['INVALID_SETTINGS', 'BLUEPRINT_NOT_FOUND', 'SEASON_NOT_FOUND'] as const;

/** A schedule's terms. */
export const SCHEDULE_ERRORS = ['INVALID_SETTINGS', 'TEMPLATE_NOT_FOUND', 'SEASON_NOT_FOUND'] as const;

/** Entering a tournament. */
export const ENTRY_ERRORS = [
  'ALREADY_REGISTERED',
  'REGISTRATION_CLOSED',
  'TOURNAMENT_FULL',
  'TOURNAMENT_OVER',
] as const;

/** Paying for an online entry, rebuy or add-on. */
export const ONLINE_PURCHASE_ERRORS = [
  ...PAYMENT_ERRORS,
  'ONLINE_ONLY',
  'ENTRY_PENDING',
  'TOO_MANY_PENDING',
  'MAINTENANCE',
] as const;

/** A tournament's rebuy. */
export const REBUY_ERRORS = [
  'PLAYER_NOT_FOUND',
  'NO_REBUYS',
  'REBUYS_CLOSED',
  'NO_REBUYS_LEFT',
  'STACK_TOO_LARGE',
  'PLAYER_OUT',
  'DEAL_MADE',
  'TOURNAMENT_OVER',
] as const;

/** A tournament's add-on. */
export const ADD_ON_ERRORS = [
  'PLAYER_NOT_FOUND',
  'NO_ADD_ON',
  'ADD_ON_CLOSED',
  'ADD_ON_TAKEN',
  'PLAYER_OUT',
  'DEAL_MADE',
  'TOURNAMENT_OVER',
] as const;

/** Recording something of a live player. */
export const LIVE_PLAYER_ERRORS = ['PLAYER_NOT_FOUND', 'LIVE_ONLY', 'TOURNAMENT_OVER'] as const;

/** Recording a live bust. */
export const BUST_ERRORS = [...LIVE_PLAYER_ERRORS, 'PLAYER_OUT', 'LAST_PLAYER', 'STACKS_NEEDED'] as const;

/** Adding tables to a tournament. */
export const NEW_TABLES_ERRORS = [
  'INVALID_SETTINGS',
  'TOO_MANY_TABLES',
  'HOST_IS_PLAYING',
  'TOURNAMENT_OVER',
] as const;

/** Changing one of a tournament's tables. */
export const ACTIVE_TABLE_ERRORS = ['TABLE_NOT_FOUND', 'TABLE_INACTIVE', 'TOURNAMENT_OVER'] as const;

/** Moving a tournament's players. */
export const MOVE_ERRORS = ['PLAYER_LOCKED', 'PLAYER_MOVING', 'HOST_IS_PLAYING', 'TOURNAMENT_OVER'] as const;

/** Dividing a tournament's prizes. */
export const DEAL_ERRORS = [
  'NOT_FINAL_TABLE',
  'HAND_FOR_HAND',
  'NO_PRIZES',
  'DEAL_MADE',
  'TOURNAMENT_OVER',
] as const;

/** Talking of a deal. */
export const TALKS_ERRORS = [...DEAL_ERRORS, 'POOL_OPEN', 'PLAYER_MOVING'] as const;
