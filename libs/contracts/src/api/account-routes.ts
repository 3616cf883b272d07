import { z } from 'zod';
import { Account, Login, PlayerName, Registration, Session, SessionWithCodes } from './accounts.js';
import { JOINING_ERRORS, NAME_ERRORS, ONE_TIME_CODE_ERRORS, SESSION_ERRORS } from './error-groups.js';
import { Wallet } from './money.js';
import { Room } from './room-profile.js';
import { Done, type Route } from './route.js';
import { Id, pageOf, PageQuery, Player } from './values.js';

const Refresh = z.object({
  refreshToken: z.string().max(256).describe("From the session's last sign-in or refresh"),
});
const OfPlayer = z.object({ playerId: Id });

export const accountRoutes = {
  room: {
    method: 'GET',
    path: '/room',
    summary: "What this room offers. One that is not open to all tells the rest only to a member's token",
    description:
      "Needs no token, so a client can ask it first: it says whether sign-up is open, whether guests are taken, and whether the room is in maintenance. In a room that is closed to strangers, `inside` is null without a member's token.",
    errors: [],
    access: 'anyone',
    readsToken: true,
    answer: Room,
  },
  register: {
    method: 'POST',
    path: '/auth/register',
    summary:
      "Open an account. With a staff member's token it is neither limited nor held to the room's sign-up rule",
    description:
      "Opens a member's account and signs it in. The answer's `recoveryCodes` are shown only now. An admin's token lets it through whatever the sign-up rule, and any staff token lifts the limit on new accounts. For ten minutes, a repeat under the same `Idempotency-Key` signs in to the same account.",
    errors: [...NAME_ERRORS, ...JOINING_ERRORS, ...SESSION_ERRORS],
    access: 'anyone',
    readsToken: true,
    body: Registration,
    status: 201,
    answer: SessionWithCodes,
  },
  guest: {
    method: 'POST',
    path: '/auth/guest',
    summary: 'Open an account without a password',
    description:
      'Opens an account by a name alone, and signs it in. A guest cannot sign in again once the session ends, unless they first add a password with `setPassword`.',
    errors: ['NO_GUESTS', ...NAME_ERRORS, ...SESSION_ERRORS],
    access: 'anyone',
    body: z.object({ name: PlayerName }),
    status: 201,
    answer: Session,
  },
  login: {
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in',
    description:
      'Begins a session. An account with a second factor also needs `oneTimeCode`, or a `recoveryCode` if the authenticator is lost. An account has up to 50 sessions, and one more ends the oldest.',
    errors: [...SESSION_ERRORS, ...ONE_TIME_CODE_ERRORS, 'INVALID_CODE'],
    access: 'anyone',
    body: Login,
    answer: Session,
  },
  refresh: {
    method: 'POST',
    path: '/auth/refresh',
    summary: 'Trade a refresh token for new tokens',
    description:
      'Gives a new `token` and a new `refreshToken`. The old refresh token gives the same session for ten more minutes, in case the answer was lost. A session ends after 90 days without a refresh.',
    errors: ['INVALID_TOKEN', 'ACCOUNT_BANNED'],
    access: 'anyone',
    body: Refresh,
    answer: Session,
  },
  logout: {
    method: 'POST',
    path: '/auth/logout',
    summary: "End a session and its tokens: the refresh token's, or without one the bearer's",
    description:
      "Ends the session at once on every gateway, with all its tokens and sockets. Send the `refreshToken`, or else the session's token as the bearer. It does not end an API key.",
    errors: ['UNAUTHENTICATED', 'INVALID_TOKEN'],
    access: 'anyone',
    body: Refresh.partial(),
    answer: Done,
  },
  me: {
    method: 'GET',
    path: '/me',
    summary: "The caller's account",
    description:
      'Gives the player, the kind of account and the roles behind the token. It is a cheap way to check that a token works.',
    errors: [],
    access: 'player',
    answer: Account,
  },
  mutes: {
    method: 'GET',
    path: '/me/mutes',
    summary: 'Whose chat the caller has muted',
    description: 'Lists the players whose chat the caller does not receive.',
    errors: [],
    access: 'player',
    query: PageQuery,
    answer: pageOf(Player),
  },
  mute: {
    method: 'PUT',
    path: '/me/mutes/:playerId',
    summary: "Stop receiving a player's chat",
    description: 'Holds at every table, and the muted player is not told. One player may mute up to 500.',
    errors: ['PLAYER_NOT_FOUND', 'TOO_MANY_MUTES'],
    access: 'player',
    params: OfPlayer,
    answer: Done,
  },
  unmute: {
    method: 'DELETE',
    path: '/me/mutes/:playerId',
    summary: "Receive a player's chat again",
    description: 'Does nothing if that player is not muted.',
    errors: [],
    access: 'player',
    params: OfPlayer,
    answer: Done,
  },
} as const satisfies Record<string, Route>;

export const moneyRoutes = {
  wallet: {
    method: 'GET',
    path: '/wallet',
    summary: "The caller's chips",
    description:
      'Gives the chips that can be spent, and those held for casino stakes that have no result yet. Chips at a poker table or in a prize pool are in neither.',
    errors: [],
    access: 'player',
    server: 'wallet',
    answer: Wallet,
  },
  topUp: {
    method: 'POST',
    path: '/wallet/top-up',
    summary: 'Take free chips, where the room gives them',
    description:
      "Brings all of the caller's chips, with those at tables, up to the `freeChips` that `room` states. It gives nothing to a player who has that much already.",
    errors: ['NO_FREE_CHIPS', 'ACCOUNT_ERASED'],
    access: 'player',
    answer: Wallet,
  },
} as const satisfies Record<string, Route>;
