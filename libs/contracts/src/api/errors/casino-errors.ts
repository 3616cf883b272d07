import type { ErrorEntries } from './error-entry.js';

/** The casino's games. */
export const casinoErrors = {
  GAME_NOT_FOUND: [404, "The casino has no such game or table, or it is another player's."],
  ROUND_NOT_FOUND: [404, 'No such round has ended, or the caller had no part in it.'],
  ID_TAKEN: [
    409,
    'Another table or game has the id that this request would give. Use a new `Idempotency-Key`.',
  ],
  SET_BY_FILE: [409, "The table's settings come from the casino's config file. Change them there."],
  COMMITMENT_NOT_FOUND: [404, 'The caller was given no such commitment.'],
  COMMITMENT_USED: [409, 'That commitment has dealt its game. Ask for another.'],
  BETTING_CLOSED: [409, 'No bets are taken just now, or the round that was named has passed.'],
  TOTAL_TOO_LARGE: [409, "The player's bets on this spin or game would pass its `maxTotal`."],
  RETURN_TOO_LARGE: [409, "The bet could return more than the game's `maxReturn`."],
  RETURN_OVERFLOW: [400, 'The bet could return more chips than can be counted exactly.'],
  TOO_MANY_BETS: [409, 'The player has 100 bets on this spin or game. Take one back first.'],
  NO_MORE_BETS: [409, 'The table has all the bets that it can take. Try the next round.'],
  BET_WITHDRAWN: [409, 'The bet was taken back before the wallet had set its chips aside.'],
  HOLD_VOIDED: [409, 'The stake was withdrawn before it reached the wallet. Place a new one.'],
  BET_NOT_FOUND: [404, 'The player has no such bet on this spin or game.'],
  UNKNOWN_TARGET: [400, 'That is not a roulette bet, or this wheel has no such pocket.'],
  WRONG_SHAPE: [400, 'The numbers do not lie on the layout as that bet needs.'],
  NO_RACETRACK: [400, 'The table takes no call bets.'],
  NOTHING_TO_REBET: [409, 'The player has no earlier spin at this table to repeat.'],
  STALE_STAGE: [409, 'The game is not at that `dealStatus`. Read it again.'],
  NOT_PRICED_YET: [409, 'The odds are still being counted. Bet once they show.'],
  HAND_DEAD: [409, 'That hand cannot win.'],
  HAND_NOT_OFFERED: [409, 'That hand is too likely to win to pay anything.'],
  BET_STANDS: [409, 'Only a bet of the present stage can be taken back.'],
  GAME_OVER: [409, 'The game is over. Deal another.'],
} as const satisfies ErrorEntries;
