import type { ErrorEntries } from './error-entry.js';

/** Accounts, signing in, and who is let into the room. */
export const memberErrors = {
  INVALID_CODE: [400, 'The code is wrong, used, withdrawn or expired.'],
  WRONG_CREDENTIALS: [401, 'The name or the password is wrong.'],
  ONE_TIME_CODE_NEEDED: [403, 'The account has a second factor. Send the request again with `oneTimeCode`.'],
  WRONG_ONE_TIME_CODE: [403, 'The one-time code is wrong, or has been used.'],
  WRONG_PASSWORD: [403, '`currentPassword` is wrong. The session goes on.'],
  INVITATION_REQUIRED: [
    403,
    'The room, table or tournament is by invitation, and none that is good was sent.',
  ],
  NO_GUESTS: [403, 'The room takes no guests. Register instead.'],
  SIGN_UP_CLOSED: [403, 'The room takes no new members.'],
  PLAYER_NOT_FOUND: [404, 'There is no such player, or none at this table or in this tournament.'],
  NAME_TAKEN: [409, 'Another has this name, ignoring case. Choose another.'],
  NAME_MISLEADING: [409, 'The name could be mistaken for another. Choose another.'],
  NAME_RESERVED: [409, 'The name is kept for the room, its staff or its bots. Choose another.'],
  ACCOUNT_ERASED: [409, 'The account has been erased.'],
  NO_ACCOUNT: [409, "The token is an operator's, and has no account behind it."],
  BOT_ACCOUNT: [409, "The account is one of the room's bots."],
} as const satisfies ErrorEntries;
