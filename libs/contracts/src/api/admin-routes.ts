import { z } from 'zod';
import {
  AccountGroup,
  AccountRecord,
  AdminAct,
  GameLogName,
  GameName,
  GameSwitch,
  LoggedCommit,
  ParkedNote,
  StaffRole,
} from './admin.js';
import { CasinoGameName } from './casino-tables.js';
import { HandReview } from './hands.js';
import { LobbyTable } from './lobby.js';
import { Done, NumberedPage, OfId, type Route } from './route.js';
import { TableView } from './table-view.js';
import { Id, line, pageOf, PageQuery } from './values.js';

const Count = z.coerce.number().int().min(1);
const OfRole = OfId.extend({ role: StaffRole.describe('`admin` includes all the others') });
const OfGame = z.object({
  game: z.union([GameName, CasinoGameName]).describe('A poker variant or a casino game'),
});
const OfParked = z.object({
  projection: Id.describe("The projection's name, as `parkedCommits` gives it"),
  sequence: Count.describe("The commit's number, as `parkedCommits` gives it"),
});
const Reason = z.object({ reason: line(200).describe('Why. It goes in the admin log') });

/** Every call of these is written to the admin log before it is carried out. */
export const adminRoutes = {
  findAccounts: {
    method: 'GET',
    path: '/admin/accounts',
    summary: 'Accounts, by name',
    description: 'Lists the accounts that are not erased. A search also matches former names.',
    errors: [],
    access: 'floor',
    query: PageQuery.extend({
      search: line(255).optional().describe('Part of a name, a whole id, or a whole `externalId`'),
      only: AccountGroup.optional(),
    }),
    answer: pageOf(AccountRecord),
  },
  inspectAccount: {
    method: 'GET',
    path: '/admin/accounts/:id',
    summary: 'One account',
    description: 'Gives its roles, any ban, and whether it has a password and a second factor.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    answer: AccountRecord,
  },
  banAccount: {
    method: 'PUT',
    path: '/admin/accounts/:id/ban',
    summary:
      'Ban an account: its sockets close, it is cashed out, and it cannot use a token or sign in. The player is told the reason',
    description:
      'The ban holds until it is lifted. The account keeps its chips and its history. Banning again replaces the reason.',
    errors: ['PLAYER_NOT_FOUND', 'OWN_ACCOUNT', 'LAST_ADMIN'],
    access: 'admin',
    params: OfId,
    body: Reason,
    answer: AccountRecord,
  },
  unbanAccount: {
    method: 'DELETE',
    path: '/admin/accounts/:id/ban',
    summary: 'Lift a ban',
    description: 'The sessions and tokens from before the ban stay dead, so the player signs in again.',
    errors: ['PLAYER_NOT_FOUND'],
    access: 'admin',
    params: OfId,
    answer: AccountRecord,
  },
  grantRole: {
    method: 'PUT',
    path: '/admin/accounts/:id/roles/:role',
    summary: 'Give an account a role, for the tokens that it has already too',
    description:
      "Takes effect at once, and the account's sockets get an `account_update`. Giving a role that it has changes nothing. Sessions that a `site` key asked for end.",
    errors: ['PLAYER_NOT_FOUND', 'BOT_ACCOUNT'],
    access: 'admin',
    params: OfRole,
    answer: AccountRecord,
  },
  revokeRole: {
    method: 'DELETE',
    path: '/admin/accounts/:id/roles/:role',
    summary: 'Take a role away, from the tokens that it has already too',
    description:
      "Takes effect at once, and the account's sockets get an `account_update`. The room always keeps one admin.",
    errors: ['PLAYER_NOT_FOUND', 'LAST_ADMIN'],
    access: 'admin',
    params: OfRole,
    answer: AccountRecord,
  },
  findTables: {
    method: 'GET',
    path: '/admin/tables',
    summary: 'The open cash tables, private ones too; any other poker table by its id',
    description:
      "Searches the open cash tables by name or by who sits there. A whole id also finds a closed table, or a tournament's.",
    errors: [],
    access: 'floor',
    query: PageQuery.extend({
      search: line(80).optional().describe("Part of the table's or a seated player's name, or either's id"),
    }),
    answer: pageOf(LobbyTable),
  },
  inspectTable: {
    method: 'GET',
    path: '/admin/tables/:id',
    summary: "Any table, with no hidden card. The look is in the table's own log too",
    description:
      "Gives a spectator's view, of a private table too, with no invite. Nothing is shown until the look is in the table's log.",
    errors: ['TABLE_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    answer: TableView,
  },
  inspectHand: {
    method: 'GET',
    path: '/admin/tables/:id/hands/:handNumber',
    summary: 'A finished hand with every hole card, unless the caller was dealt in. The look is logged',
    description:
      "The only route that shows other players' hole cards. An admin who was dealt into the hand gets only their own view. Nothing is shown until the look is in the table's log.",
    errors: ['TABLE_NOT_FOUND', 'HAND_NOT_FOUND', 'HAND_NOT_FINISHED'],
    access: 'admin',
    server: 'table',
    params: OfId.extend({ handNumber: Count }),
    answer: HandReview,
  },
  voidHand: {
    method: 'POST',
    path: '/admin/tables/:id/void',
    summary: 'Void the hand in play: all that was put in goes back, and the players are told the reason',
    description:
      'The table gets a `hand_result` with `voided`, and every stack is as it began. A finished hand stands. An admin who was dealt into the hand cannot void it.',
    errors: ['TABLE_NOT_FOUND', 'NO_HAND_IN_PLAY', 'STALE_HAND'],
    access: 'admin',
    params: OfId,
    body: Reason.extend({
      handNumber: z.int().min(1).optional().describe('Refuse if the table has moved on from this hand'),
    }),
    answer: Done,
  },
  inspectLog: {
    method: 'GET',
    path: '/admin/logs/:log/:id',
    summary: 'The commits of a table, tournament or game, newest first, with secrets still sealed',
    description:
      "Reads the event log itself, for finding out what happened. Secrets, such as a deck's, appear as `sealed` and are never opened.",
    errors: ['AGGREGATE_NOT_FOUND'],
    access: 'admin',
    params: z.object({
      id: Id.describe("The table's, tournament's or game's id"),
      log: GameLogName.describe(
        '`table` for a poker table, `seating` for a tournament, `casino` for a casino table or game',
      ),
    }),
    query: NumberedPage.extend({
      version: Count.optional().describe('Begin at this one, and not the newest'),
    }),
    answer: pageOf(LoggedCommit),
  },
  gameSwitches: {
    method: 'GET',
    path: '/admin/games',
    summary: 'Every game, and whether it is disabled',
    description: 'Lists each poker and casino game, with who disabled it and why. All come on one page.',
    errors: [],
    access: 'admin',
    answer: pageOf(GameSwitch),
  },
  disableGame: {
    method: 'PUT',
    path: '/admin/games/:game/disabled',
    summary: 'Take no new table, buy-in or bet for a game, and pause its cash tables',
    description:
      'What is under way plays to its end. New play is refused with `GAME_DISABLED`, and players are shown the reason.',
    errors: [],
    access: 'admin',
    isSlow: true,
    params: OfGame,
    body: Reason,
    answer: Done,
  },
  enableGame: {
    method: 'DELETE',
    path: '/admin/games/:game/disabled',
    summary: 'Offer a game again, and resume the tables that were paused for it',
    description: 'Undoes `disableGame`. It does nothing to a game that is on offer.',
    errors: [],
    access: 'admin',
    isSlow: true,
    params: OfGame,
    answer: Done,
  },
  parkedCommits: {
    method: 'GET',
    path: '/admin/parked',
    summary: 'The commits that a projection could not handle, in the order parked',
    description:
      'A projection sets aside a commit that it keeps failing on, and goes on without it. Retry or dismiss each one.',
    errors: [],
    access: 'admin',
    query: NumberedPage,
    answer: pageOf(ParkedNote),
  },
  retryParked: {
    method: 'POST',
    path: '/admin/parked/:projection/:sequence/retry',
    summary: 'Try a parked commit again. Payments take just that commit; any other projection is rebuilt',
    description: 'Call it once the cause is mended. A commit that fails again stays parked.',
    errors: ['PARKED_NOT_FOUND', 'CANNOT_RETRY', 'STILL_FAILING', 'STILL_REBUILDING'],
    access: 'admin',
    isSlow: true,
    params: OfParked,
    answer: Done,
  },
  dismissParked: {
    method: 'POST',
    path: '/admin/parked/:projection/:sequence/dismiss',
    summary: 'Leave a projection without a parked commit, and stop the alert',
    description:
      'Takes the commit off the list of parked ones. The log still has it, and the projection goes on without it.',
    errors: ['PARKED_NOT_FOUND'],
    access: 'admin',
    params: OfParked,
    body: Reason,
    answer: Done,
  },
  rebuild: {
    method: 'POST',
    path: '/admin/rebuild',
    summary: 'Rebuild the projections from the log',
    description:
      'Makes the lobby, hand histories and other lists afresh from the event log, while the room runs, and names those that it rebuilt. `rebuildProgress` says how far it has come.',
    errors: ['STILL_REBUILDING'],
    access: 'admin',
    isSlow: true,
    answer: z.object({ projections: z.array(z.string()) }),
  },
  rebuildProgress: {
    method: 'GET',
    path: '/admin/rebuild/progress',
    summary: 'How far each projection that can be rebuilt has come in each shard of its log',
    description: 'A projection has caught up when each `position` has reached its `head`.',
    errors: [],
    access: 'admin',
    answer: z.object({
      positions: z.array(
        z.object({ projection: z.string(), shard: z.string(), position: z.int(), head: z.int() }),
      ),
    }),
  },
  adminActs: {
    method: 'GET',
    path: '/admin/acts',
    summary: 'The admin log, newest first',
    description: 'Lists what staff did, with who, when, from which address and with what outcome.',
    errors: [],
    access: 'admin',
    query: NumberedPage.extend({ looks: z.stringbool().optional().describe('Include what changed nothing') }),
    answer: pageOf(AdminAct),
  },
} as const satisfies Record<string, Route>;
