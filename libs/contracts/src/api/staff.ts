import { z } from 'zod';
import {
  Account,
  OneTimeCode,
  Password,
  RecoveryCodes,
  Registration,
  SessionWithCodes,
  TypedCode,
} from './accounts.js';
import { AccountRecord } from './admin.js';
import { NAME_ERRORS, PASSWORD_ERRORS, SESSION_ERRORS } from './error-groups.js';
import { Done, OfId, type Route } from './route.js';
import { Timestamp } from './values.js';

const WithOneTimeCode = z.object({ oneTimeCode: OneTimeCode });
const WithFirstCode = z.object({ code: TypedCode.describe('From the link that `cardroom start` prints') });

export const Enrolment = z
  .object({
    secret: z.string().describe('In base 32, for typing into an authenticator'),
    uri: z.string().describe('The same as an otpauth:// address, for a QR code'),
  })
  .meta({ id: 'Enrolment' });
export type Enrolment = z.infer<typeof Enrolment>;

export const FirstLink = z
  .object({ code: z.string().describe("The room's page /setup#CODE takes it"), expiresAt: Timestamp })
  .meta({ id: 'FirstLink' });
export type FirstLink = z.infer<typeof FirstLink>;

export const secondFactorRoutes = {
  secondFactor: {
    method: 'GET',
    path: '/me/second-factor',
    summary: 'Whether the caller needs a one-time code to sign in',
    description: 'Gives the time at which it was turned on.',
    errors: [],
    access: 'player',
    answer: z.object({ since: Timestamp.nullable().describe('null while it is off') }),
  },
  beginSecondFactor: {
    method: 'POST',
    path: '/me/second-factor',
    summary: 'Get a secret for an authenticator. Nothing changes until a code confirms it',
    description: 'Put the secret in an authenticator app, and send its first code to `confirmSecondFactor`.',
    errors: [...PASSWORD_ERRORS, 'SECOND_FACTOR_ON'],
    access: 'player',
    body: z.object({ currentPassword: z.string().max(256).describe("The account's present password") }),
    status: 201,
    answer: Enrolment,
  },
  confirmSecondFactor: {
    method: 'POST',
    path: '/me/second-factor/confirm',
    summary: "Turn the second factor on, and end the caller's other sessions",
    description:
      'Takes a code made from the secret that `beginSecondFactor` gave. From then on, signing in needs a `oneTimeCode`.',
    errors: ['NO_SECOND_FACTOR', 'WRONG_ONE_TIME_CODE'],
    access: 'player',
    body: WithOneTimeCode,
    answer: Done,
  },
  endSecondFactor: {
    method: 'POST',
    path: '/me/second-factor/off',
    summary: "Turn the caller's second factor off",
    description: 'Needs a present code. For a lost authenticator, sign in with a `recoveryCode` instead.',
    errors: ['WRONG_ONE_TIME_CODE'],
    access: 'player',
    body: WithOneTimeCode,
    answer: Done,
  },
  clearSecondFactor: {
    method: 'DELETE',
    path: '/admin/accounts/:id/second-factor',
    summary: "Turn off another's second factor, as for a lost phone, and end their sessions",
    description:
      'The member can then sign in with their password alone. It does nothing if they have no second factor.',
    errors: ['PLAYER_NOT_FOUND', 'OWN_ACCOUNT'],
    access: 'admin',
    params: OfId,
    answer: AccountRecord,
  },
} as const satisfies Record<string, Route>;

export const firstAdminRoutes = {
  issueFirstLink: {
    method: 'POST',
    path: '/admin/first-link',
    summary: "Make a code that makes the room's first admin, in place of any earlier one",
    description:
      "For an operator's token, in a room where no member is an admin yet. The link is `/setup#CODE`.",
    errors: ['HAS_ADMIN'],
    access: 'admin',
    status: 201,
    answer: FirstLink,
  },
  checkFirstLink: {
    method: 'POST',
    path: '/auth/first-admin/check',
    summary: "Ask whether a code would make the room's first admin, without using it",
    description: 'The code stops working once the room has an admin.',
    errors: ['INVALID_CODE'],
    access: 'anyone',
    body: WithFirstCode,
    answer: Done,
  },
  registerFirstAdmin: {
    method: 'POST',
    path: '/auth/first-admin',
    summary: "Open the account of the room's first admin, whether or not the room takes sign-ups",
    description:
      "Uses the code up, and signs the new admin in. The answer's `recoveryCodes` are shown only now.",
    errors: ['INVALID_CODE', ...NAME_ERRORS, ...SESSION_ERRORS],
    access: 'anyone',
    body: WithFirstCode.extend(Registration.pick({ name: true, password: true }).shape),
    status: 201,
    answer: SessionWithCodes,
  },
  becomeFirstAdmin: {
    method: 'POST',
    path: '/me/first-admin',
    summary: "Make the caller the room's first admin",
    description: 'Uses the code up. A guest must send a `password`, and a member must not.',
    errors: ['INVALID_CODE', 'FORBIDDEN', ...PASSWORD_ERRORS],
    access: 'player',
    body: WithFirstCode.extend({
      password: Password.optional().describe('For a guest, who needs one and so becomes a member'),
    }),
    answer: Account.extend({ recoveryCodes: RecoveryCodes.optional() }),
  },
} as const satisfies Record<string, Route>;
