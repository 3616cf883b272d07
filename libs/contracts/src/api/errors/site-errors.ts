import type { ErrorEntries } from './error-entry.js';

/** What a site that builds on the room can be refused: keys, outside sign-in, origins and webhooks. */
export const siteErrors = {
  PLAYER_BANNED: [403, 'Staff have banned the player whose session was asked for.'],
  STAFF_ACCOUNT: [403, "The player is staff, and only an admin may ask for a staff member's session."],
  KEY_NOT_FOUND: [404, 'No API key has that id.'],
  TOO_MANY_KEYS: [409, 'The room has as many API keys as it may. Revoke one first.'],
  IDENTITY_TAKEN: [409, 'That outside identity belongs to another account. Unlink it there first.'],
  ALREADY_LINKED: [409, 'The account has another identity from that site or issuer. Unlink it first.'],
  ORIGIN_NOT_ALLOWED: [
    403,
    "The page that opens this socket is on a site that is not among the room's `origins`.",
  ],
  WEBHOOK_NOT_FOUND: [404, 'No webhook has that id.'],
  DELIVERY_NOT_FOUND: [404, 'The webhook has no such delivery, or keeps it no longer.'],
  TOO_MANY_WEBHOOKS: [409, 'The room has as many webhooks as it may. Delete one first.'],
} as const satisfies ErrorEntries;
