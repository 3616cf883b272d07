import { z } from 'zod';
import { HandOutline, HandReplay, HandReview, HandSummary, HistoryFormat } from './hands.js';
import { TableRecord, Tally, TallyLine } from './lobby.js';
import { OfHand, OfId, type Route, servedBy } from './route.js';
import { Id, line, pageOf, PageQuery } from './values.js';

const HandsFilter = z.object({
  tableId: Id.optional().describe('Only those at this table'),
  tournamentId: Id.optional().describe('Only those in this tournament'),
});
const HandsQuery = PageQuery.extend(HandsFilter.shape);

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
