import { z } from 'zod';
import {
  OneTimeCode,
  InvitationCode,
  Password,
  RecoveryCodes,
  SessionWithCodes,
  TypedCode,
} from './accounts.js';
import { JOINING_ERRORS, ONE_TIME_CODE_ERRORS, PASSWORD_ERRORS, SESSION_ERRORS } from './error-groups.js';
import { Done, NumberedPage, OfId, type Route } from './route.js';
import { Id, pageOf, Timestamp } from './values.js';

const CurrentPassword = z.string().max(256).describe("The account's present password");

export const PasswordChange = z.object({
  password: Password,
  currentPassword: CurrentPassword.optional().describe('Needed unless the account has no password yet'),
  invitation: InvitationCode.describe('A guest needs one where sign-up is by invitation'),
});
export type PasswordChange = z.infer<typeof PasswordChange>;

export const PasswordReset = z.object({
  code: TypedCode.describe("A reset link's code, or a recovery code"),
  password: Password,
  oneTimeCode: OneTimeCode.optional(),
});
export type PasswordReset = z.infer<typeof PasswordReset>;

export const ResetTarget = z
  .object({ name: z.string(), hasPassword: z.boolean(), hasSecondFactor: z.boolean() })
  .meta({ id: 'ResetTarget', description: 'The account whose password a code would set' });
export type ResetTarget = z.infer<typeof ResetTarget>;

export const ResetLink = z
  .object({ code: z.string().describe("The room's page /reset#CODE takes it"), expiresAt: Timestamp })
  .meta({ id: 'ResetLink' });
export type ResetLink = z.infer<typeof ResetLink>;

export const SessionRecord = z
  .object({
    id: Id,
    isCurrent: z.boolean(),
    beganAt: Timestamp.nullable().describe('null for a session that release 0.1.0 began'),
    usedAt: Timestamp.describe('To within about five minutes'),
    device: z.string().nullable().describe('Such as "Firefox on Windows", as the client said'),
    address: z.string().nullable().describe('Where it signed in or last refreshed its token from'),
  })
  .meta({ id: 'SessionRecord' });
export type SessionRecord = z.infer<typeof SessionRecord>;

export const credentialRoutes = {
  setPassword: {
    method: 'PUT',
    path: '/me/password',
    summary: "Add or change the caller's password, and end their other sessions",
    description:
      "A first password makes a guest a member, under the room's sign-up rule. Each password comes with `recoveryCodes` that replace the old ones, unless the caller has a second factor. The caller's own session goes on. An API key, and a session that a site asked for, cannot add a first password.",
    errors: ['FORBIDDEN', ...PASSWORD_ERRORS, ...JOINING_ERRORS],
    access: 'player',
    body: PasswordChange,
    answer: z.object({ recoveryCodes: RecoveryCodes.optional() }),
  },
  recoveryCodesLeft: {
    method: 'GET',
    path: '/me/recovery-codes',
    summary: "How many of the caller's recovery codes are unused",
    description: 'Gives only the number. The codes themselves are shown once, when they are made.',
    errors: [],
    access: 'player',
    answer: z.object({ left: z.int() }),
  },
  renewRecoveryCodes: {
    method: 'POST',
    path: '/me/recovery-codes',
    summary: "Make recovery codes in place of the caller's present ones",
    description: 'The old codes stop working. The new ones are shown only in this answer.',
    errors: [...PASSWORD_ERRORS, ...ONE_TIME_CODE_ERRORS],
    access: 'player',
    body: z.object({ currentPassword: CurrentPassword, oneTimeCode: OneTimeCode.optional() }),
    status: 201,
    answer: z.object({ recoveryCodes: RecoveryCodes }),
  },
  sessions: {
    method: 'GET',
    path: '/me/sessions',
    summary: "The caller's sessions: this one, then the newest first",
    description:
      "Gives each session's device, address and last use, so that a stranger's can be found and ended.",
    errors: [],
    access: 'player',
    query: NumberedPage,
    answer: pageOf(SessionRecord),
  },
  endSession: {
    method: 'DELETE',
    path: '/me/sessions/:id',
    summary: "End one of the caller's sessions, with its tokens and sockets",
    description: "Takes effect at once. It may be the caller's own.",
    errors: ['SESSION_NOT_FOUND'],
    access: 'player',
    params: OfId,
    answer: Done,
  },
  endOtherSessions: {
    method: 'DELETE',
    path: '/me/sessions',
    summary: "End all of the caller's sessions but this one",
    description: 'Their tokens stop working, and their sockets close, at once.',
    errors: [],
    access: 'player',
    answer: Done,
  },
  checkResetCode: {
    method: 'POST',
    path: '/auth/reset/check',
    summary: 'Ask whose password a code would set, without using it',
    description:
      "Takes a reset link's code or a recovery code, and says whether `resetPassword` will also need a `oneTimeCode`.",
    errors: ['INVALID_CODE', 'ACCOUNT_BANNED'],
    access: 'anyone',
    body: PasswordReset.pick({ code: true }),
    answer: ResetTarget,
  },
  resetPassword: {
    method: 'POST',
    path: '/auth/reset',
    summary: 'Set a password by a one-time code, end every session of the account, and sign in',
    description:
      "Takes a reset link's code or a recovery code, and uses it up. A request that is refused leaves the code good. A link also gives new `recoveryCodes`.",
    errors: ['INVALID_CODE', ...SESSION_ERRORS, ...ONE_TIME_CODE_ERRORS],
    access: 'anyone',
    body: PasswordReset,
    answer: SessionWithCodes,
  },
  issueResetLink: {
    method: 'POST',
    path: '/admin/accounts/:id/reset',
    summary: "Make a code that sets an account's password once, in place of any earlier one",
    description:
      'Hand the member the link `/reset#CODE`. Their old password and sessions last until it is used.',
    errors: ['PLAYER_NOT_FOUND', 'BOT_ACCOUNT'],
    access: 'admin',
    params: OfId,
    status: 201,
    answer: ResetLink,
  },
  pendingResetLink: {
    method: 'GET',
    path: '/admin/accounts/:id/reset',
    summary: "When an account's unused reset link expires",
    description: 'The code itself is not shown again.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: z.object({ expiresAt: Timestamp.nullable().describe('null if it has none') }),
  },
  withdrawResetLink: {
    method: 'DELETE',
    path: '/admin/accounts/:id/reset',
    summary: "Stop an account's reset link from working",
    description: 'Does nothing if the account has no link.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
