import type { AnswerOf, InputOf, Page, RouletteSettings, Routes } from '@cardroom/contracts/api';
import { ADMIN_ROUTES } from './admin-routes.js';
import { CREDENTIAL_ROUTES } from './credential-routes.js';
import { CHAT_ROUTES } from './chat-routes.js';
import { FAIRNESS_ROUTES } from './fairness-routes.js';
import { FINANCE_ROUTES } from './finance-routes.js';
import { INTEGRITY_ROUTES } from './integrity-routes.js';
import { PRIVACY_ROUTES } from './privacy-routes.js';
import { PROTECTION_ROUTES } from './protection-routes.js';
import { ROOM_ROUTES } from './room-routes.js';
import { SHEET_ROUTES } from './sheet-routes.js';
import { STAFF_ROUTES } from './staff-routes.js';
import { TOURNAMENT_ROUTES } from './tournament-routes.js';

export type RouteName = keyof Routes;

/** The contract's routes without their schemas. The type makes a missing or mistyped one a compile error. */
export const ROUTES: { readonly [Name in RouteName]: `${Routes[Name]['method']} ${Routes[Name]['path']}` } = {
  room: 'GET /room',
  register: 'POST /auth/register',
  guest: 'POST /auth/guest',
  login: 'POST /auth/login',
  refresh: 'POST /auth/refresh',
  logout: 'POST /auth/logout',
  me: 'GET /me',
  mutes: 'GET /me/mutes',
  mute: 'PUT /me/mutes/:playerId',
  unmute: 'DELETE /me/mutes/:playerId',
  wallet: 'GET /wallet',
  statement: 'GET /wallet/statement',
  topUp: 'POST /wallet/top-up',
  lobby: 'GET /tables',
  openTable: 'POST /tables',
  table: 'GET /tables/:id',
  changeTable: 'PATCH /tables/:id',
  pauseTable: 'POST /tables/:id/pause',
  resumeTable: 'POST /tables/:id/resume',
  closeTable: 'POST /tables/:id/close',
  removePlayer: 'POST /tables/:id/players/:playerId/remove',
  barredPlayers: 'GET /tables/:id/barred',
  unbarPlayer: 'DELETE /tables/:id/barred/:playerId',
  buyInTerms: 'GET /tables/:id/buy-in',
  tally: 'GET /tables/:id/tally',
  hands: 'GET /hands',
  exportHands: 'GET /hands/export',
  hand: 'GET /tables/:id/hands/:handNumber',
  exportHand: 'GET /tables/:id/hands/:handNumber/export',
  addBot: 'POST /tables/:id/bots',
  botLogin: 'POST /auth/bot',
  botSeats: 'GET /bot-seats',
  dropBotSeat: 'DELETE /bot-seats/:id',
  rouletteQuote: 'GET /roulette/quote',
  rouletteTables: 'GET /roulette/tables',
  rouletteTable: 'GET /roulette/tables/:id',
  openRouletteTable: 'POST /admin/roulette/tables',
  changeRouletteTable: 'PUT /admin/roulette/tables/:id',
  closeRouletteTable: 'POST /admin/roulette/tables/:id/close',
  hedgeEmRules: 'GET /hedgeem/rules',
  hedgeEmGames: 'GET /hedgeem/games',
  dealHedgeEm: 'POST /hedgeem/games',
  hedgeEmGame: 'GET /hedgeem/games/:id',
  betHedgeEm: 'POST /hedgeem/games/:id/bets',
  cancelHedgeEmBet: 'DELETE /hedgeem/games/:id/bets/:betId',
  advanceHedgeEm: 'POST /hedgeem/games/:id/advance',
  ...ADMIN_ROUTES,
  ...CREDENTIAL_ROUTES,
  ...CHAT_ROUTES,
  ...FAIRNESS_ROUTES,
  ...FINANCE_ROUTES,
  ...INTEGRITY_ROUTES,
  ...PRIVACY_ROUTES,
  ...PROTECTION_ROUTES,
  ...SHEET_ROUTES,
  ...STAFF_ROUTES,
  ...ROOM_ROUTES,
  ...TOURNAMENT_ROUTES,
};

type OpenRoute = { [Name in RouteName]: Routes[Name]['access'] extends 'anyone' ? Name : never }[RouteName];

/** The routes that take no token. */
export const OPEN_ROUTES: Partial<Record<RouteName, true>> = {
  room: true,
  register: true,
  guest: true,
  login: true,
  refresh: true,
  logout: true,
  botLogin: true,
  visit: true,
  wallClock: true,
  checkResetCode: true,
  resetPassword: true,
  checkFirstLink: true,
  registerFirstAdmin: true,
} satisfies Record<OpenRoute, true>;

/** The open routes that answer a member, or staff, otherwise than a stranger. They take a token if there is one. */
export const TOKEN_OPTIONAL_ROUTES: readonly RouteName[] = ['room', 'register'];

/** The routes whose work grows with the room's history, or with a sheet. */
export const SLOW_ROUTES: readonly RouteName[] = [
  'exportHands',
  'exportMe',
  'exportAccount',
  'eraseMe',
  'eraseAccount',
  'exportReport',
  'movements',
  'transferTotals',
  'houseResults',
  'rebuild',
  'retryParked',
  'disableGame',
  'enableGame',
  'changeRoom',
  'reconciliation',
  'loss',
  'acceptLoss',
  'checkImport',
  'importMembers',
  'importLinks',
  'checkDeposits',
  'postDeposits',
  'reverseDeposits',
];

type Fields<Part> = Part extends object ? Part : object;
type WithDefaults<Query> = Query extends { limit: number }
  ? Omit<Query, 'limit'> & { limit?: number }
  : Query;
type WithDefaultSettings<Body> = Body extends RouletteSettings ? Partial<Body> : Body;

/** A route's path parameters, query and body, as one object. */
export type ArgumentsOf<Name extends RouteName> = Fields<InputOf<Name>['params']> &
  Fields<WithDefaults<InputOf<Name>['query']>> &
  Fields<WithDefaultSettings<InputOf<Name>['body']>>;

export interface CallOptions {
  /** Defaults to a new one for each call. A fixed key makes a POST safe to repeat after a restart of your own. */
  readonly idempotencyKey?: string;
  readonly signal?: AbortSignal;
}

/** One method for each REST route. */
export type Api = {
  readonly [Name in RouteName]: object extends ArgumentsOf<Name>
    ? (input?: ArgumentsOf<Name>, options?: CallOptions) => Promise<AnswerOf<Name>>
    : (input: ArgumentsOf<Name>, options?: CallOptions) => Promise<AnswerOf<Name>>;
};

/** Every item of a paged list: `everyItem((cursor) => client.api.hands({ cursor }))`. */
export async function* everyItem<Item>(
  pageAt: (cursor: string | undefined) => Promise<Page<Item>>,
): AsyncGenerator<Item, void> {
  let cursor: string | undefined;
  do {
    const page = await pageAt(cursor);
    yield* page.items;
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
}
