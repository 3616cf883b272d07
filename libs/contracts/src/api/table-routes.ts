import { z } from 'zod';
import { PlayerName, Session } from './accounts.js';
import { CONTROL_ERRORS, NAME_ERRORS, SEEING_TABLE_ERRORS, SESSION_ERRORS } from './error-groups.js';
import { HandOutline, HandReplay, HandReview, HandSummary, HistoryFormat } from './hands.js';
import { BotSeat, BuyInTerms, LobbyQuery, LobbyTable, TableRecord, Tally, TallyLine } from './lobby.js';
import { Done, Invited, OfHand, OfId, type Route, servedBy } from './route.js';
import { NewTable, TableChange } from './table-settings.js';
import { TableView } from './table-view.js';
import { Id, line, pageOf, PageQuery, Player } from './values.js';

const HandsFilter = z.object({
  tableId: Id.optional().describe('Only those at this table'),
  tournamentId: Id.optional().describe('Only those in this tournament'),
});
const HandsQuery = PageQuery.extend(HandsFilter.shape);

export const tableRoutes = {
  lobby: {
    method: 'GET',
    path: '/tables',
    summary: 'The lobby',
    description:
      'Lists the open public cash tables. `watch_lobby` on the socket then tells of changes. A visitor must send `mine`.',
    errors: [],
    access: 'player',
    query: LobbyQuery,
    answer: pageOf(LobbyTable),
  },
  openTable: {
    method: 'POST',
    path: '/tables',
    summary: 'Open a table',
    description:
      "Opens a cash table with the caller as its host, unless the room's `openTables` leaves them out. Nobody is seated: send `join_table` on the socket. A private table's answer has its `invite`.",
    errors: ['INVALID_SETTINGS', 'GAME_DISABLED', 'MAINTENANCE', 'TOO_MANY_EMPTY_TABLES'],
    access: 'player',
    body: NewTable,
    status: 201,
    answer: z.object({ id: Id, invite: z.string().optional() }),
  },
  table: {
    method: 'GET',
    path: '/tables/:id',
    summary: 'A table as the caller may see it',
    description:
      "Gives the same view as `table_state` on the socket, with the caller's own cards. A private table needs its `invite`, except from its host and those who have ever bought in there.",
    errors: SEEING_TABLE_ERRORS,
    access: 'player',
    params: OfId,
    query: Invited,
    answer: TableView.extend({ id: Id, invite: z.string().optional(), closesAt: LobbyTable.shape.closesAt }),
  },
  changeTable: {
    method: 'PATCH',
    path: '/tables/:id',
    summary: 'Change the stakes or timers from the next hand',
    description:
      "Changes only the fields that are sent. For an admin, a private table's host, or a public table's host while no other person sits there.",
    errors: [...CONTROL_ERRORS, 'INVALID_SETTINGS'],
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    body: TableChange,
    answer: Done,
  },
  callBombPot: {
    method: 'POST',
    path: '/tables/:id/bomb-pot',
    summary: 'Make the next hand of a board game a bomb pot',
    description: "The table's `bombPot` must be set. For whoever may call `changeTable`.",
    errors: [...CONTROL_ERRORS, 'OPTION_OFF'],
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    answer: Done,
  },
  cancelBombPot: {
    method: 'DELETE',
    path: '/tables/:id/bomb-pot',
    summary: 'Take back the call for a bomb pot',
    description: 'Does nothing if none is called. For whoever may call `changeTable`.',
    errors: CONTROL_ERRORS,
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    answer: Done,
  },
  pauseTable: {
    method: 'POST',
    path: '/tables/:id/pause',
    summary: 'Deal no more hands for now',
    description:
      "The hand in play goes on to its end. For the floor, a private table's host, or a public table's host while no other person sits there.",
    errors: CONTROL_ERRORS,
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    answer: Done,
  },
  resumeTable: {
    method: 'POST',
    path: '/tables/:id/resume',
    summary: 'Deal again',
    description: 'For whoever may call `pauseTable`. A table that staff paused is resumed only by staff.',
    errors: [...CONTROL_ERRORS, 'GAME_DISABLED'],
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    answer: Done,
  },
  closeTable: {
    method: 'POST',
    path: '/tables/:id/close',
    summary: 'Cash everyone out after this hand',
    description:
      'A closed table cannot be opened again. Its hands and its tally stay readable. For whoever may call `pauseTable`.',
    errors: ['TABLE_NOT_FOUND', 'TOURNAMENT_TABLE'],
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    answer: Done,
  },
  removePlayer: {
    method: 'POST',
    path: '/tables/:id/players/:playerId/remove',
    summary: 'Unseat a player and cash them out',
    description:
      'Their hand is folded, unless the caller is still in it too. With `bar`, their sockets get `watch_ended`. For whoever may call `pauseTable`.',
    errors: [...CONTROL_ERRORS, 'NOT_SEATED', 'TOO_MANY_BARRED'],
    access: 'player',
    loggedFor: 'floor',
    params: OfId.extend({ playerId: Id }),
    body: z.object({
      bar: z.boolean().optional().describe('Keep them from sitting, watching or chatting here again'),
    }),
    answer: Done,
  },
  barredPlayers: {
    method: 'GET',
    path: '/tables/:id/barred',
    summary: 'For the host and for staff: the players whom the table keeps out',
    description: 'Lists those who were removed with `bar`. A table bars up to 200.',
    errors: ['TABLE_NOT_FOUND'],
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    query: PageQuery,
    answer: pageOf(Player),
  },
  unbarPlayer: {
    method: 'DELETE',
    path: '/tables/:id/barred/:playerId',
    summary: 'Let a barred player sit, watch and chat here again',
    description: 'A player whom staff barred is let back only by staff. For whoever may call `pauseTable`.',
    errors: CONTROL_ERRORS,
    access: 'player',
    loggedFor: 'floor',
    params: OfId.extend({ playerId: Id }),
    answer: Done,
  },
  renewTableInvite: {
    method: 'POST',
    path: '/tables/:id/invite',
    summary: "Replace a private table's invite; the old one lets nobody in",
    description:
      'For the host or an admin. Those who have bought in, or are on the waiting list, keep their access. Sockets that watched only by the old invite are closed.',
    errors: ['TABLE_NOT_FOUND', 'NOT_PRIVATE'],
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    answer: z.object({ invite: z.string() }),
  },
  buyInTerms: {
    method: 'GET',
    path: '/tables/:id/buy-in',
    summary: 'The least and the most that the caller may sit down with',
    description:
      "These are the table's limits, unless the caller has just left with more chips and must bring them back.",
    errors: SEEING_TABLE_ERRORS,
    access: 'player',
    params: OfId,
    query: Invited,
    answer: BuyInTerms,
  },
  tally: {
    method: 'GET',
    path: '/tables/:id/tally',
    summary: "Each player's buy-ins and result, and the rake",
    description:
      'Covers everyone who has ever sat at the table, up to the last settled hand, so that a home game can settle up.',
    errors: SEEING_TABLE_ERRORS,
    access: 'player',
    server: 'table',
    params: OfId,
    query: PageQuery.extend(Invited.shape),
    answer: Tally,
  },
} as const satisfies Record<string, Route>;

export const handRoutes = servedBy('table', {
  hands: {
    method: 'GET',
    path: '/hands',
    summary: "The caller's hands, newest first",
    description:
      'Lists the finished hands that the caller was dealt into, with their own cards and net result.',
    errors: [],
    access: 'player',
    query: HandsQuery,
    answer: pageOf(HandSummary),
  },
  exportHands: {
    method: 'GET',
    path: '/hands/export',
    summary: "All the caller's hands as a file",
    description:
      'Downloads them as JSON, PokerStars text or PHH, with only the cards that the caller saw. Void hands are left out.',
    errors: [],
    access: 'player',
    isSlow: true,
    query: HandsFilter.extend({ format: HistoryFormat }),
    answer: 'download',
  },
  hand: {
    method: 'GET',
    path: '/tables/:id/hands/:handNumber',
    summary: 'One hand as the caller saw it',
    description:
      'For a finished hand that the caller was dealt into. It gives the table before the deal and the events after it, as the socket sent them.',
    errors: ['HAND_NOT_FOUND'],
    access: 'player',
    params: OfHand,
    answer: HandReplay,
  },
  exportHand: {
    method: 'GET',
    path: '/tables/:id/hands/:handNumber/export',
    summary: 'One hand as a file',
    description:
      'Downloads a hand that the caller was dealt into as JSON, PokerStars text or PHH, with only the cards that they saw.',
    errors: ['HAND_NOT_FOUND', 'HAND_VOID'],
    access: 'player',
    params: OfHand,
    query: z.object({ format: HistoryFormat }),
    answer: 'download',
  },
  myTable: {
    method: 'GET',
    path: '/me/tables/:id',
    summary:
      'A table that the caller has sat at, with their own line of its tally, even if it has barred them',
    description: 'Needs no invite, and works after the table has closed.',
    errors: ['TABLE_NOT_FOUND'],
    access: 'player',
    params: OfId,
    answer: z.object({ table: TableRecord, own: TallyLine }),
  },
} as const satisfies Record<string, Route>);

/** These show no more than a watcher saw. Only `inspectHand` shows hole cards. */
export const staffHandRoutes = servedBy('table', {
  accountHands: {
    method: 'GET',
    path: '/admin/accounts/:id/hands',
    summary: "A player's hands, newest first, with the cards that a watcher saw",
    description: 'Hole cards that were not shown are left out. An unknown id gives an empty list.',
    errors: [],
    access: 'floor',
    params: OfId,
    query: HandsQuery,
    answer: pageOf(HandSummary),
  },
  tableHands: {
    method: 'GET',
    path: '/admin/tables/:id/hands',
    summary: "A table's finished hands, newest first",
    description:
      "Gives each hand's players, pot and results, with no hidden card. It works for private and closed tables too.",
    errors: [],
    access: 'floor',
    params: OfId,
    query: PageQuery,
    answer: pageOf(HandOutline),
  },
  findHands: {
    method: 'GET',
    path: '/admin/hands',
    summary: 'The hands that have a number in their export, from the newest table',
    description:
      'Finds the hand that a player quotes from an exported history. A short number can match at several tables.',
    errors: [],
    access: 'floor',
    // A table may be named after a member who is erased later.
    unlogged: ['table'],
    query: PageQuery.extend({
      number: line(100).describe("The number in PokerStars text, the JSON's `handId`, or PHH's `hand`"),
      table: line(80).optional().describe("Part of the table's name, such as PHH's `table`, or its id"),
    }),
    answer: pageOf(HandOutline),
  },
  reviewHand: {
    method: 'GET',
    path: '/admin/tables/:id/hands/:handNumber/watched',
    summary: 'A finished hand as a watcher saw it',
    description:
      'Gives the replay and the PokerStars text, with no hidden card. `inspectHand` shows the hole cards.',
    errors: ['HAND_NOT_FOUND'],
    access: 'floor',
    params: OfHand,
    answer: HandReview,
  },
  closedTables: {
    method: 'GET',
    path: '/admin/closed-tables',
    summary: "Closed poker tables, tournaments' too, the last to close first",
    description: "Use a table's id with `tableHands` and `inspectTally`.",
    errors: [],
    access: 'floor',
    query: PageQuery.extend({
      search: line(80)
        .optional()
        .describe("Part of the table's name, or its id, its tournament's or a player's"),
    }),
    answer: pageOf(TableRecord),
  },
  tableRecord: {
    method: 'GET',
    path: '/admin/tables/:id/record',
    summary: 'What is kept of any poker table, open or closed',
    description: 'Gives its name, game, host and tournament, and when it opened and closed.',
    errors: ['TABLE_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    answer: TableRecord,
  },
  inspectTally: {
    method: 'GET',
    path: '/admin/tables/:id/tally',
    summary: "Any table's tally",
    description: 'Gives what `tally` gives, with no invite.',
    errors: ['TABLE_NOT_FOUND'],
    access: 'floor',
    params: OfId,
    query: PageQuery,
    answer: Tally,
  },
} as const satisfies Record<string, Route>);

export const botRoutes = {
  addBot: {
    method: 'POST',
    path: '/tables/:id/bots',
    summary: 'Ask for a bot at a table that the caller hosts',
    description:
      "One of the room's bots sits down shortly after the answer. An admin may ask for one at any table. `removePlayer` sends it away.",
    errors: ['NO_BOTS', 'TABLE_NOT_FOUND', 'TABLE_CLOSED', 'TABLE_FULL', 'TOO_MANY_BOTS', 'NO_BOT_FREE'],
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    status: 202,
    answer: Done,
  },
  botLogin: {
    method: 'POST',
    path: '/auth/bot',
    summary: "Sign one of the room's own bots in",
    description:
      "For the room's bot service, which has the bot key. It opens the bot's account on first use. A bot of your own signs in as any player does.",
    errors: ['NO_BOTS', ...NAME_ERRORS, ...SESSION_ERRORS],
    access: 'anyone',
    body: z.object({ name: PlayerName, key: z.string().max(256).describe("The room's bot key") }),
    answer: Session,
  },
  botSeats: {
    method: 'GET',
    path: '/bot-seats',
    summary: "Where bots are wanted; for the room's own bots",
    description:
      "The room's bot service reads this to learn what `addBot` has asked for. Any other caller is refused.",
    errors: [],
    access: 'player',
    query: PageQuery,
    answer: pageOf(BotSeat),
  },
  dropBotSeat: {
    method: 'DELETE',
    path: '/bot-seats/:id',
    summary: 'Say that a bot has left for good',
    description: "Takes a request off `botSeats`. Only the room's own bots may call it.",
    errors: [],
    access: 'player',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
