import { z } from 'zod';
import { OneTimeCode, PlayerName, Session } from './accounts.js';
import { AccountRecord } from './admin.js';
import { OfId, type Route } from './route.js';
import { Timestamp } from './values.js';

/** It is not trimmed, since two ids that differ at all are two people. */
const ExternalId = z
  .string()
  .min(1, 'This cannot be empty.')
  .max(255, 'The most is 255 characters.')
  .refine((id) => !/[\p{Cc}\p{Cs}]/u.test(id), 'Control characters are not allowed.')
  .describe("The site's own id for its user, which never changes. It is compared exactly");

export const LinkedIdentity = z
  .object({
    provider: z.string().describe("`site`, `key`, or an OpenID Connect issuer's URL"),
    subject: z.string().describe("The `externalId`, the key's name, or the issuer's `sub`"),
    linkedAt: Timestamp,
  })
  .meta({ id: 'LinkedIdentity' });
export type LinkedIdentity = z.infer<typeof LinkedIdentity>;

export const WaysIn = z
  .object({
    hasPassword: z.boolean(),
    identities: z.array(LinkedIdentity).describe('At most one from each provider'),
  })
  .meta({ id: 'WaysIn', description: 'How an account signs in' });
export type WaysIn = z.infer<typeof WaysIn>;

export const siteSessionRoutes = {
  siteSession: {
    method: 'POST',
    path: '/admin/sessions',
    summary: "Begin a session for one of a site's own users",
    description:
      'One `externalId` is always one player. Its first call opens the account, even in a closed room, and later ' +
      "calls ignore `name`. A name that is already a member's is refused, and never leads to that member. " +
      "Only an admin may ask for a staff member's session.",
    errors: [
      'NAME_TAKEN',
      'NAME_RESERVED',
      'NAME_MISLEADING',
      'PLAYER_BANNED',
      'STAFF_ACCOUNT',
      'ONE_TIME_CODE_NEEDED',
      'WRONG_ONE_TIME_CODE',
    ],
    access: 'site',
    loggedFor: 'admin',
    // The admin log gets the account's id in their place, so that an erasure leaves no name or outside id there.
    unlogged: ['externalId', 'name', 'oneTimeCode'],
    body: z.object({
      externalId: ExternalId,
      name: PlayerName.describe('The name of a new account'),
      oneTimeCode: OneTimeCode.optional(),
    }),
    status: 201,
    answer: Session.extend({ isNew: z.boolean().describe('This call opened the account') }),
  },
  myWaysIn: {
    method: 'GET',
    path: '/me/ways-in',
    summary: "How the caller's account signs in",
    description: 'Says whether it has a password, and lists its identities from outside the room.',
    errors: ['NO_ACCOUNT'],
    access: 'player',
    answer: WaysIn,
  },
  waysIn: {
    method: 'GET',
    path: '/admin/accounts/:id/ways-in',
    summary: 'How an account signs in',
    description: 'Says whether it has a password, and lists its identities from outside the room.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: WaysIn,
  },
  linkExternalId: {
    method: 'PUT',
    path: '/admin/accounts/:id/external-id',
    summary: "Link an account to one of a site's users",
    description:
      'Sessions asked for with this `externalId` are then for this account. A password goes on working, and a ' +
      'guest becomes a member.',
    errors: ['PLAYER_NOT_FOUND', 'BOT_ACCOUNT', 'IDENTITY_TAKEN', 'ALREADY_LINKED'],
    access: 'admin',
    unlogged: ['externalId'],
    params: OfId,
    body: z.object({ externalId: ExternalId }),
    answer: AccountRecord,
  },
  unlinkExternalId: {
    method: 'DELETE',
    path: '/admin/accounts/:id/external-id',
    summary: "Unlink an account from a site's user",
    description:
      'Ends the sessions that were asked for with its `externalId`. The next call with that id opens a new account.',
    errors: ['PLAYER_NOT_FOUND', 'LAST_ADMIN'],
    access: 'admin',
    params: OfId,
    answer: AccountRecord,
  },
} as const satisfies Record<string, Route>;
