import { z } from 'zod';
import { PlayerName, Session } from './accounts.js';
import { HandOutline, HandReplay, HandReview, HandSummary, HistoryFormat } from './hands.js';
import { BotSeat, BuyInTerms, LobbyQuery, LobbyTable, TableRecord, Tally, TallyLine } from './lobby.js';
import { Done, Invited, OfHand, OfId, type Route, servedBy } from './route.js';
import { NewTable, TableChange } from './table-settings.js';
import { TableView } from './table-view.js';
import { Id, line, pageOf, PageQuery, Player } from './values.js';

const HandsFilter = z.object({ tableId: Id.optional(), tournamentId: Id.optional() });
const HandsQuery = PageQuery.extend(HandsFilter.shape);

export const tableRoutes = {
  lobby: {
    method: 'GET',
    path: '/tables',
    summary: 'The lobby',
    access: 'player',
    query: LobbyQuery,
    answer: pageOf(LobbyTable),
  },
  openTable: {
    method: 'POST',
    path: '/tables',
    summary: 'Open a table',
    access: 'player',
    body: NewTable,
    status: 201,
    answer: z.object({ id: Id, invite: z.string().optional() }),
  },
  table: {
    method: 'GET',
    path: '/tables/:id',
    summary: 'A table as the caller may see it',
    access: 'player',
    params: OfId,
    query: Invited,
    answer: TableView.extend({ id: Id, invite: z.string().optional(), closesAt: LobbyTable.shape.closesAt }),
  },
  changeTable: {
    method: 'PATCH',
    path: '/tables/:id',
    summary: 'Change the stakes or timers from the next hand',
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
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    answer: Done,
  },
  cancelBombPot: {
    method: 'DELETE',
    path: '/tables/:id/bomb-pot',
    summary: 'Take back the call for a bomb pot',
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    answer: Done,
  },
  pauseTable: {
    method: 'POST',
    path: '/tables/:id/pause',
    summary: 'Deal no more hands for now',
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    answer: Done,
  },
  resumeTable: {
    method: 'POST',
    path: '/tables/:id/resume',
    summary: 'Deal again',
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    answer: Done,
  },
  closeTable: {
    method: 'POST',
    path: '/tables/:id/close',
    summary: 'Cash everyone out after this hand',
    access: 'player',
    loggedFor: 'floor',
    params: OfId,
    answer: Done,
  },
  removePlayer: {
    method: 'POST',
    path: '/tables/:id/players/:playerId/remove',
    summary: 'Unseat a player and cash them out',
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
    access: 'player',
    loggedFor: 'floor',
    params: OfId.extend({ playerId: Id }),
    answer: Done,
  },
  renewTableInvite: {
    method: 'POST',
    path: '/tables/:id/invite',
    summary: "Replace a private table's invite; the old one lets nobody in",
    access: 'player',
    loggedFor: 'admin',
    params: OfId,
    answer: z.object({ invite: z.string() }),
  },
  buyInTerms: {
    method: 'GET',
    path: '/tables/:id/buy-in',
    summary: 'The least and the most that the caller may sit down with',
    access: 'player',
    params: OfId,
    query: Invited,
    answer: BuyInTerms,
  },
  tally: {
    method: 'GET',
    path: '/tables/:id/tally',
    summary: "Each player's buy-ins and result, and the rake",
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
    access: 'player',
    query: HandsQuery,
    answer: pageOf(HandSummary),
  },
  exportHands: {
    method: 'GET',
    path: '/hands/export',
    summary: "All the caller's hands as a file",
    access: 'player',
    isSlow: true,
    query: HandsFilter.extend({ format: HistoryFormat }),
    answer: 'download',
  },
  hand: {
    method: 'GET',
    path: '/tables/:id/hands/:handNumber',
    summary: 'One hand as the caller saw it',
    access: 'player',
    params: OfHand,
    answer: HandReplay,
  },
  exportHand: {
    method: 'GET',
    path: '/tables/:id/hands/:handNumber/export',
    summary: 'One hand as a file',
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
    access: 'floor',
    params: OfId,
    query: HandsQuery,
    answer: pageOf(HandSummary),
  },
  tableHands: {
    method: 'GET',
    path: '/admin/tables/:id/hands',
    summary: "A table's finished hands, newest first",
    access: 'floor',
    params: OfId,
    query: PageQuery,
    answer: pageOf(HandOutline),
  },
  findHands: {
    method: 'GET',
    path: '/admin/hands',
    summary: 'The hands that have a number in their export, from the newest table',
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
    access: 'floor',
    params: OfHand,
    answer: HandReview,
  },
  closedTables: {
    method: 'GET',
    path: '/admin/closed-tables',
    summary: "Closed poker tables, tournaments' too, the last to close first",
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
    access: 'floor',
    params: OfId,
    answer: TableRecord,
  },
  inspectTally: {
    method: 'GET',
    path: '/admin/tables/:id/tally',
    summary: "Any table's tally",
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
    access: 'anyone',
    body: z.object({ name: PlayerName, key: z.string().max(256) }),
    answer: Session,
  },
  botSeats: {
    method: 'GET',
    path: '/bot-seats',
    summary: "Where bots are wanted; for the room's own bots",
    access: 'player',
    query: PageQuery,
    answer: pageOf(BotSeat),
  },
  dropBotSeat: {
    method: 'DELETE',
    path: '/bot-seats/:id',
    summary: 'Say that a bot has left for good',
    access: 'player',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;
