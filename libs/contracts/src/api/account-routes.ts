import { z } from 'zod';
import { Account, Login, PlayerName, Registration, Session, SessionWithCodes } from './accounts.js';
import { Wallet } from './money.js';
import { Room } from './room-profile.js';
import { Done, type Route } from './route.js';
import { Id, pageOf, PageQuery, Player } from './values.js';

const Refresh = z.object({ refreshToken: z.string().max(256) });
const OfPlayer = z.object({ playerId: Id });

export const accountRoutes = {
  room: {
    method: 'GET',
    path: '/room',
    summary: "What this room offers. One that is not open to all tells the rest only to a member's token",
    access: 'anyone',
    readsToken: true,
    answer: Room,
  },
  register: {
    method: 'POST',
    path: '/auth/register',
    summary:
      "Open an account. With a staff member's token it is neither limited nor held to the room's sign-up rule",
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
    access: 'anyone',
    body: z.object({ name: PlayerName }),
    status: 201,
    answer: Session,
  },
  login: {
    method: 'POST',
    path: '/auth/login',
    summary: 'Sign in',
    description: 'Begins a session. An account with a second factor also needs `oneTimeCode`.',
    errors: ['WRONG_CREDENTIALS', 'ACCOUNT_BANNED', 'ONE_TIME_CODE_NEEDED', 'WRONG_ONE_TIME_CODE'],
    access: 'anyone',
    body: Login,
    answer: Session,
  },
  refresh: {
    method: 'POST',
    path: '/auth/refresh',
    summary: 'Trade a refresh token for new tokens',
    access: 'anyone',
    body: Refresh,
    answer: Session,
  },
  logout: {
    method: 'POST',
    path: '/auth/logout',
    summary: "End a session and its tokens: the refresh token's, or without one the bearer's",
    access: 'anyone',
    body: Refresh.partial(),
    answer: Done,
  },
  me: { method: 'GET', path: '/me', summary: "The caller's account", access: 'player', answer: Account },
  mutes: {
    method: 'GET',
    path: '/me/mutes',
    summary: 'Whose chat the caller has muted',
    access: 'player',
    query: PageQuery,
    answer: pageOf(Player),
  },
  mute: {
    method: 'PUT',
    path: '/me/mutes/:playerId',
    summary: "Stop receiving a player's chat",
    access: 'player',
    params: OfPlayer,
    answer: Done,
  },
  unmute: {
    method: 'DELETE',
    path: '/me/mutes/:playerId',
    summary: "Receive a player's chat again",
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
    access: 'player',
    server: 'wallet',
    answer: Wallet,
  },
  topUp: {
    method: 'POST',
    path: '/wallet/top-up',
    summary: 'Take free chips, where the room gives them',
    access: 'player',
    answer: Wallet,
  },
} as const satisfies Record<string, Route>;
