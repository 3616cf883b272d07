import { z } from 'zod';
import { ACTIVE_TABLE_ERRORS, MOVE_ERRORS, NEW_TABLES_ERRORS } from './error-groups.js';
import { Done, Invited, OfId, type Route, servedBy } from './route.js';
import { eitherCase, LongPage, OfSuggestion, OfTable, TableConfig } from './seating-requests.js';
import {
  BalanceStatus,
  BalanceSuggestion,
  Blueprint,
  BreakTableResult,
  SuggestionOutcome,
  TableDetail,
  TournamentView,
} from './tournament-view.js';
import { Id, line, pageOf, SeatNumber } from './values.js';

export const seatingRoutes = servedBy('seating', {
  tournamentTables: {
    method: 'GET',
    path: '/tournaments/:id/tables',
    summary: 'The active tables with their players',
    description:
      "Gives every seat of each table. Online, a table's `id` is the one to send with `watch_table`.",
    errors: [],
    access: 'player',
    params: OfId,
    query: LongPage.extend(Invited.shape),
    answer: pageOf(TableDetail),
  },
  tournamentTable: {
    method: 'GET',
    path: '/tournaments/:id/tables/:tableId',
    summary: 'One table, active or not',
    description: 'Gives its seats, its button and its part in hand-for-hand.',
    errors: ['TABLE_NOT_FOUND'],
    access: 'player',
    params: OfTable,
    query: Invited,
    answer: TableDetail,
  },
  addTournamentTable: {
    method: 'POST',
    path: '/tournaments/:id/tables',
    summary: 'Add a table',
    description: 'The table begins empty. An online tournament opens the tables that it needs by itself.',
    errors: NEW_TABLES_ERRORS,
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    body: eitherCase(TableConfig),
    status: 201,
    answer: TableDetail,
  },
  addTablesFromBlueprint: {
    method: 'POST',
    path: '/tournaments/:id/tables/from-blueprint',
    summary: "Add a blueprint's tables",
    description: 'Adds all of them, beside any that the tournament has, or none.',
    errors: ['BLUEPRINT_NOT_FOUND', ...NEW_TABLES_ERRORS],
    access: 'director',
    params: OfId,
    body: eitherCase(z.object({ blueprintId: Id.describe('The blueprint whose tables to add') })),
    status: 201,
    answer: z.object({ tables: z.array(TableConfig.extend({ id: Id })) }),
  },
  saveBlueprint: {
    method: 'POST',
    path: '/tournaments/:id/tables/save-blueprint',
    summary: 'Save the active tables as a blueprint',
    description: 'Saves their names and sizes, for `addTablesFromBlueprint` or a template.',
    errors: ['NOT_A_BLUEPRINT'],
    access: 'director',
    params: OfId,
    body: z.object({ name: line(80).describe("The new blueprint's name") }),
    status: 201,
    answer: Blueprint,
  },
  changeTournamentTable: {
    method: 'PUT',
    path: '/tournaments/:id/tables/:tableId',
    summary: 'Rename or resize a table',
    description: 'Changes only the fields that are sent. The seats that it would lose must be empty.',
    errors: [...ACTIVE_TABLE_ERRORS, 'INVALID_SETTINGS', 'SEAT_OCCUPIED', 'TABLE_OPEN', 'HOST_IS_PLAYING'],
    access: 'director',
    isOpenToHost: true,
    params: OfTable,
    body: eitherCase(TableConfig.partial()),
    answer: TableDetail,
  },
  removeTournamentTable: {
    method: 'DELETE',
    path: '/tournaments/:id/tables/:tableId',
    summary: 'Deactivate an empty table',
    description: 'It stays on record, and takes no more players. For one with players, use `breakTable`.',
    errors: [...ACTIVE_TABLE_ERRORS, 'TABLE_OCCUPIED', 'HOST_IS_PLAYING'],
    access: 'director',
    isOpenToHost: true,
    params: OfTable,
    answer: Done,
  },
  breakTable: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/break',
    summary: "Spread a table's players over the others, and deactivate it",
    description:
      'The players get random seats at the emptiest tables. The answer lists each move, for reading out.',
    errors: ['TABLE_NOT_FOUND', 'TABLE_INACTIVE', 'BREAK_DOES_NOT_FIT', ...MOVE_ERRORS],
    access: 'director',
    isOpenToHost: true,
    params: OfTable,
    answer: BreakTableResult,
  },
  setButton: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/button',
    summary: "Place a live table's button",
    description:
      'It may go on an empty seat, as a dead button. Balancing uses it to find who is due the big blind.',
    errors: [...ACTIVE_TABLE_ERRORS, 'LIVE_ONLY'],
    access: 'director',
    params: OfTable,
    body: z.object({ position: SeatNumber }),
    answer: TableDetail,
  },
  advanceButton: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/button/advance',
    summary: "Move a live table's button to the next occupied seat",
    description: 'Balancing uses the button to find who is due the big blind.',
    errors: [...ACTIVE_TABLE_ERRORS, 'LIVE_ONLY', 'TABLE_EMPTY'],
    access: 'director',
    params: OfTable,
    answer: TableDetail,
  },
  balance: {
    method: 'GET',
    path: '/tournaments/:id/balance',
    summary: 'Whether the tables are balanced',
    description:
      "Gives each table's count, the moves that are needed, the pending suggestions, and any table that could be broken.",
    errors: [],
    access: 'player',
    params: OfId,
    query: Invited,
    answer: BalanceStatus,
  },
  suggestMoves: {
    method: 'POST',
    path: '/tournaments/:id/balance/suggest',
    summary: 'Propose the fewest moves that balance the tables, and move nobody',
    description:
      'Each takes the player who is due the big blind from a fullest table to an emptiest. Pending suggestions stay, so two directors see the same ones. They may be accepted in any order. Up to 500 are pending at once, and more follow when those are taken.',
    errors: ['TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    answer: z.object({ suggestions: z.array(BalanceSuggestion) }),
  },
  acceptSuggestion: {
    method: 'POST',
    path: '/tournaments/:id/balance/suggestions/:suggestionId/accept',
    summary: 'Make a suggested move, with other seats if they are given',
    description:
      'A suggestion goes stale when either of its tables changes. Ask `suggestMoves` for fresh ones.',
    errors: ['SUGGESTION_NOT_FOUND', 'STALE_SUGGESTION', 'SEAT_EMPTY', 'SEAT_TAKEN', ...MOVE_ERRORS],
    access: 'director',
    isOpenToHost: true,
    params: OfSuggestion,
    body: eitherCase(
      z
        .object({
          fromSeat: SeatNumber.describe('The seat of the player to move. Defaults to the suggested one'),
          toSeat: SeatNumber.describe('The seat to move them to. Defaults to the suggested one'),
        })
        .partial(),
    ),
    answer: SuggestionOutcome,
  },
  cancelSuggestion: {
    method: 'POST',
    path: '/tournaments/:id/balance/suggestions/:suggestionId/cancel',
    summary: 'Drop a suggestion',
    description: 'Nobody moves. `suggestMoves` may propose the same move again.',
    errors: ['SUGGESTION_NOT_FOUND', 'STALE_SUGGESTION', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfSuggestion,
    answer: SuggestionOutcome,
  },
  setHandForHand: {
    method: 'POST',
    path: '/tournaments/:id/hand-for-hand',
    summary: 'Begin or end hand-for-hand',
    description:
      "Every table plays one hand a round, and the clock stops. It ends by itself when the bubble bursts. Live, report each table's hand with `completeHand`.",
    errors: ['NOT_STARTED', 'REBUYS_OPEN', 'HOST_IS_PLAYING', 'TOURNAMENT_OVER'],
    access: 'director',
    isOpenToHost: true,
    params: OfId,
    body: z.object({ enabled: z.boolean().describe('true begins it, and false ends it') }),
    answer: TournamentView,
  },
  completeHand: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/hand-complete',
    summary: 'Say that a live table has played its hand of this round',
    description: 'The next round of hand-for-hand begins when every table has. A repeat is ignored.',
    errors: [...ACTIVE_TABLE_ERRORS, 'LIVE_ONLY', 'ROUND_NOT_BEGUN'],
    access: 'director',
    params: OfTable,
    body: eitherCase(
      z.object({
        handNumber: z
          .int()
          .min(1)
          .max(1_000_000)
          .optional()
          .describe('The round meant; one that has passed is ignored'),
      }),
    ),
    answer: TournamentView,
  },
} as const satisfies Record<string, Route>);
