import type { ErrorEntries } from './error-entry.js';

/** The wallet, a player's own limits, and the books. */
export const moneyErrors = {
  INSUFFICIENT_FUNDS: [409, 'The wallet has too few available chips.'],
  PLAY_LIMIT: [409, 'It would pass a limit that the player has set on their own play.'],
  ON_TIME_OUT: [409, 'The player is taking a time-out, which ends at `until`.'],
  SELF_EXCLUDED: [409, 'The player has excluded themself, until `until`.'],
  NO_FREE_CHIPS: [403, 'This room gives no free chips.'],
  BALANCE_LIMIT: [409, 'An account would hold more chips than can be counted exactly.'],
  REFERENCE_USED: [409, 'Another transfer, or another row, has this `reference`, ignoring case and spacing.'],
  TRANSFER_NOT_FOUND: [404, 'No transfer has that position.'],
  NOT_REVERSIBLE: [
    409,
    'A transfer of this kind cannot be reversed. Post a deposit or a withdrawal instead.',
  ],
  ALREADY_REVERSED: [409, 'It has been reversed already.'],
  PLAYER_AMBIGUOUS: [
    409,
    "The text is one player's id and another's name. Give the first's name, or the other's id.",
  ],
  SHEET_NOT_FOUND: [404, 'There is no such sheet of deposits.'],
  SHEET_POSTED_BEFORE: [
    409,
    'The same deposits have been posted before. Send `allowRepeat` to pay them again.',
  ],
  RECONCILIATION_NOT_FOUND: [404, 'The books have not been reconciled yet.'],
} as const satisfies ErrorEntries;
