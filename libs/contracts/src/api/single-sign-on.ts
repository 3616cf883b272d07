import { z } from 'zod';
import { InvitationCode, OneTimeCode, PlayerName, Session } from './accounts.js';
import {
  JOINING_ERRORS,
  NAME_ERRORS,
  ONE_TIME_CODE_ERRORS,
  PASSWORD_ERRORS,
  SESSION_ERRORS,
} from './error-groups.js';
import { Done, type Route } from './route.js';
import { line, Timestamp } from './values.js';

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Whether what is sent to this address is safe from the network: it goes by https, or stays on the machine. */
export function isProtectedUrl(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK_HOST.test(hostname));
}

/** A web address with no login, query or fragment. */
function isPlainUrl(address: string): boolean {
  return /^https?:\/\/[^\s@?#\\]+$/i.test(address) && URL.canParse(address);
}

const Issuer = line(500)
  .refine(isPlainUrl, 'Give an address such as https://id.example.org, with no ? or # part.')
  .refine(isProtectedUrl, 'It must begin with https://, unless the provider is on this machine.')
  .refine((issuer) => !issuer.includes('/.well-known/'), 'Leave out /.well-known/ and all that follows it.')
  .describe("The provider's issuer URL. It is https, unless it is on loopback");

const PublicUrl = line(500)
  .refine(
    (address) => isPlainUrl(address) && new URL(address).pathname === '/',
    'Give an address such as https://poker.example.org, with no path.',
  )
  .optional()
  .describe(
    'The origin at which members open the room, needed only if `GET /room` has no `publicUrl`. The redirect URI is this and `/sso`',
  );

const Label = line(60).describe('The words on the button, such as "Sign in with Club ID"');

const IsOn = z.boolean().describe('Whether the room offers it');

const AdmitsAll = z
  .boolean()
  .describe("Whether anyone whom the provider signs in may open an account, whatever the room's `signUp`");

export const SsoChange = z.object({
  isOn: IsOn,
  issuer: Issuer,
  clientId: line(500).describe('What the provider calls the room'),
  clientSecret: line(2000)
    .optional()
    .describe('Without it the stored one is kept, if `issuer` and `clientId` are as they were'),
  label: Label,
  publicUrl: PublicUrl,
  admitsAll: AdmitsAll.default(false),
});
export type SsoChange = z.infer<typeof SsoChange>;

export const SsoSettings = z
  .object({
    isOn: IsOn,
    issuer: z.string().nullable().describe("The provider's issuer URL"),
    clientId: z.string().nullable().describe('What the provider calls the room'),
    label: z.string().nullable().describe('The words on the button'),
    publicUrl: z.string().nullable().describe('The origin at which members open the room'),
    redirectUri: z.string().nullable().describe('Register this with the provider'),
    admitsAll: AdmitsAll,
    linkedMembers: z.int().describe('How many members are linked to this issuer'),
    membersWithoutPassword: z.int().describe('How many of those have no password'),
  })
  .meta({ id: 'SsoSettings', description: 'The texts are null until a provider is set' });
export type SsoSettings = z.infer<typeof SsoSettings>;

export const SsoOffer = z
  .object({
    label: Label,
    publicUrl: z.string().describe('A sign-in must begin at this origin, since it ends there'),
    admitsAll: AdmitsAll,
  })
  .meta({ id: 'SsoOffer' });
export type SsoOffer = z.infer<typeof SsoOffer>;

export const SsoIdentity = z
  .object({
    name: z.string().describe("The provider's name for the user, which may be empty, taken or unfit here"),
    hasAccount: z.boolean().describe('Whether an account here is linked to this user'),
    isAdmitted: z.boolean().describe("Whether they may open one whatever the room's `signUp`"),
  })
  .meta({ id: 'SsoIdentity' });
export type SsoIdentity = z.infer<typeof SsoIdentity>;

const Offered = SsoOffer.nullable().describe('null while single sign-on is off');
const WithTicket = z.object({ ticket: z.string().max(256).describe('As `beginSso` gave it') });

export const ssoRoutes = {
  ssoOffer: {
    method: 'GET',
    path: '/auth/sso',
    summary: 'Whether the room offers single sign-on',
    description: "Gives what a sign-in page needs to show the button of the room's OpenID Connect provider.",
    errors: [],
    access: 'anyone',
    answer: z.object({ offer: Offered }),
  },
  beginSso: {
    method: 'POST',
    path: '/auth/sso/begin',
    summary: 'Begin a sign-in at the provider',
    description:
      "Keep `ticket` in the browser, and send the browser to `url`. The provider sends it back to the room's " +
      'page `/sso`, which goes on with `verifySso`. A repeat begins another sign-in.',
    errors: ['SSO_OFF', 'SSO_PROVIDER_DOWN', 'SSO_WRONG_ISSUER', 'SSO_BAD_ANSWER'],
    access: 'anyone',
    isSlow: true,
    answer: z.object({
      url: z.string().describe("The provider's page, with the state, the nonce and the PKCE challenge"),
      ticket: z.string().describe('A secret, which binds the sign-in to whoever began it. Put it in no URL'),
      expiresAt: Timestamp,
    }),
  },
  verifySso: {
    method: 'POST',
    path: '/auth/sso/verify',
    summary: "Check the provider's answer",
    description:
      'Trades the code for an ID token, and checks its signature, issuer, audience and nonce. ' +
      'For 15 minutes the ticket is then good for one `ssoLogin` or one `linkSso`.',
    errors: [
      'SSO_OFF',
      'SSO_EXPIRED',
      'SSO_DECLINED',
      'SSO_WRONG_STATE',
      'SSO_WRONG_NONCE',
      'SSO_WRONG_ISSUER',
      'SSO_WRONG_AUDIENCE',
      'SSO_CLIENT_REFUSED',
      'SSO_PROVIDER_DOWN',
      'SSO_BAD_ANSWER',
    ],
    access: 'anyone',
    isSlow: true,
    body: WithTicket.extend({
      query: z.string().max(16_384).describe('The query string with which the browser came back'),
    }),
    answer: SsoIdentity,
  },
  ssoLogin: {
    method: 'POST',
    path: '/auth/sso/login',
    summary: 'Sign in as the user whom the provider has vouched for',
    description:
      'Begins a session of the account that is linked to the user. If there is none, it opens one under `name`. ' +
      'A name never leads to an account that exists. A refusal does not use up the ticket.',
    errors: [
      'SSO_OFF',
      'SSO_EXPIRED',
      ...SESSION_ERRORS,
      ...ONE_TIME_CODE_ERRORS,
      ...JOINING_ERRORS,
      ...NAME_ERRORS,
    ],
    access: 'anyone',
    body: WithTicket.extend({
      name: PlayerName.optional().describe('Needed for a new account, and otherwise not used'),
      invitation: InvitationCode,
      oneTimeCode: OneTimeCode.optional(),
    }),
    answer: Session,
  },
  ssoLink: {
    method: 'GET',
    path: '/me/sso',
    summary: "Whether the caller's account is linked to the provider",
    description: 'A link to an issuer that the room no longer uses is kept, but is not shown here.',
    errors: [],
    access: 'player',
    answer: z.object({
      offer: Offered,
      linkedAt: Timestamp.nullable().describe('null unless it is linked, and single sign-on is on'),
    }),
  },
  linkSso: {
    method: 'POST',
    path: '/me/sso',
    summary: "Link the caller's account to the user whom the provider has vouched for",
    description:
      'From then on that user signs in to this account. A guest, and a session that a site asked for, cannot link. ' +
      'A refusal does not use up the ticket.',
    errors: ['SSO_OFF', 'SSO_EXPIRED', 'IDENTITY_TAKEN', 'ALREADY_LINKED', 'FORBIDDEN', ...PASSWORD_ERRORS],
    access: 'player',
    body: WithTicket.extend({
      currentPassword: z.string().max(256).optional().describe('Needed unless the member has no password'),
    }),
    answer: Done,
  },
  unlinkSso: {
    method: 'DELETE',
    path: '/me/sso',
    summary: "Unlink the caller's account from the provider",
    description: "It ends the account's other sessions. If there is no link, it does nothing.",
    errors: ['SSO_OFF', 'LAST_WAY_IN', 'NO_ACCOUNT', 'BOT_ACCOUNT'],
    access: 'player',
    answer: Done,
  },
  ssoSettings: {
    method: 'GET',
    path: '/admin/sso',
    summary: "The room's OpenID Connect provider",
    description: 'The client secret is never given back.',
    errors: [],
    access: 'admin',
    answer: SsoSettings,
  },
  setSso: {
    method: 'PUT',
    path: '/admin/sso',
    summary: "Set the room's OpenID Connect provider, or turn it on or off",
    description:
      "With `isOn`, the room first reads the provider's discovery document and tries the client's id and secret, " +
      'and saves nothing if either fails. Without it the provider is not called. Sessions that have begun go on.',
    errors: ['SSO_PROVIDER_DOWN', 'SSO_WRONG_ISSUER', 'SSO_BAD_ANSWER', 'SSO_CLIENT_REFUSED'],
    access: 'admin',
    isSlow: true,
    unlogged: ['clientSecret'],
    body: SsoChange,
    answer: SsoSettings,
  },
  removeSso: {
    method: 'DELETE',
    path: '/admin/sso',
    summary: "Forget the room's OpenID Connect provider, with its secret",
    description: "Members' links are kept, and work again if the same issuer is set.",
    errors: [],
    access: 'admin',
    answer: Done,
  },
} as const satisfies Record<string, Route>;
