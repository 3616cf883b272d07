import { z } from 'zod';
import { line, Player, Timestamp } from './values.js';

/** Only an API key can have `site`. */
export const Role = z.enum(['player', 'site', 'floor', 'director', 'finance', 'admin']);
export type Role = z.infer<typeof Role>;

export const PlayerName = line(40)
  .refine((name) => /[\p{L}\p{N}\p{S}\p{P}]/u.test(name), 'A name must be visible.')
  .describe("An account's name. It is unique in the room, ignoring case");

export const Password = z
  .string()
  .min(8, 'A password has at least 8 characters.')
  .max(256)
  .describe('The password to set');

/** A one-time code, as it was typed. Any text is let through, so that every wrong code gets the same refusal. */
export const TypedCode = z.string().max(256);

export const InvitationCode = TypedCode.optional().describe('Needed where sign-up is by invitation');

export const Registration = z.object({ name: PlayerName, password: Password, invitation: InvitationCode });
export type Registration = z.infer<typeof Registration>;

export const OneTimeCode = z
  .string()
  .max(32)
  .describe("The six digits that the account's authenticator shows");

export const Login = z.object({
  name: PlayerName,
  password: z.string().max(256).describe("The account's password"),
  oneTimeCode: OneTimeCode.optional(),
  recoveryCode: TypedCode.optional().describe(
    "For a lost authenticator. It turns the second factor off, and ends the account's other sessions",
  ),
});
export type Login = z.infer<typeof Login>;

export const AccountKind = z
  .enum(['guest', 'member', 'bot', 'operator', 'key'])
  .describe(
    'A guest has no way to sign in again. An operator holds a token from the command line, and has no account. `key` is an API key.',
  );
export type AccountKind = z.infer<typeof AccountKind>;

export const Account = z
  .object({ player: Player, kind: AccountKind, roles: z.array(Role) })
  .meta({ id: 'Account' });
export type Account = z.infer<typeof Account>;

export const Session = Account.extend({
  token: z.string(),
  expiresAt: Timestamp,
  refreshToken: z.string(),
  isFromSite: z
    .literal(true)
    .optional()
    .describe('Present if a site asked for the session, for its own user'),
}).meta({ id: 'Session' });
export type Session = z.infer<typeof Session>;

export const RecoveryCodes = z
  .array(z.string())
  .describe('Each sets a new password once. They are shown only now.');

export const SessionWithCodes = Session.extend({ recoveryCodes: RecoveryCodes.optional() }).meta({
  id: 'SessionWithCodes',
  description: 'Registering and using a reset link give recovery codes too',
});
export type SessionWithCodes = z.infer<typeof SessionWithCodes>;

export function isStaff({ roles }: { readonly roles: readonly Role[] }): boolean {
  return roles.some((role) => role !== 'player' && role !== 'site');
}

/** A key that may ask for sessions and nothing else. */
export function isSiteOnly({ roles }: { readonly roles: readonly Role[] }): boolean {
  return roles.length === 1 && roles[0] === 'site';
}
