import { z } from 'zod';
import { Done, Invited, OfId, type Route } from './route.js';
import {
  BlueprintFields,
  eitherCase,
  LIST_BYTES_MAX,
  LongPage,
  NewBlueprint,
  OfSuggestion,
  OfTable,
  QuickSeat,
  TableConfig,
} from './seating-requests.js';
import {
  BalanceStatus,
  BalanceSuggestion,
  Blueprint,
  BreakTableResult,
  SuggestionOutcome,
  TableDetail,
  TournamentView,
  Wait,
} from './tournament-view.js';
import { Amount, Id, line, pageOf, PageQuery, Player, SeatNumber } from './values.js';

export const floorRoutes = {
  tournamentTables: {
    method: 'GET',
    path: '/tournaments/:id/tables',
    summary: 'The active tables with their players',
    access: 'player',
    params: OfId,
    query: LongPage,
    answer: pageOf(TableDetail),
  },
  tournamentTable: {
    method: 'GET',
    path: '/tournaments/:id/tables/:tableId',
    summary: 'One table, active or not',
    access: 'player',
    params: OfTable,
    answer: TableDetail,
  },
  addTournamentTable: {
    method: 'POST',
    path: '/tournaments/:id/tables',
    summary: 'Add a table',
    access: 'director',
    params: OfId,
    body: eitherCase(TableConfig),
    status: 201,
    answer: TableDetail,
  },
  addTablesFromBlueprint: {
    method: 'POST',
    path: '/tournaments/:id/tables/from-blueprint',
    summary: "Add a blueprint's tables",
    access: 'director',
    params: OfId,
    body: eitherCase(z.object({ blueprintId: Id })),
    status: 201,
    answer: z.object({ tables: z.array(TableConfig.extend({ id: Id })) }),
  },
  saveBlueprint: {
    method: 'POST',
    path: '/tournaments/:id/tables/save-blueprint',
    summary: 'Save the active tables as a blueprint',
    access: 'director',
    params: OfId,
    body: z.object({ name: line(80) }),
    status: 201,
    answer: Blueprint,
  },
  changeTournamentTable: {
    method: 'PUT',
    path: '/tournaments/:id/tables/:tableId',
    summary: 'Rename or resize a table',
    access: 'director',
    params: OfTable,
    body: eitherCase(TableConfig.partial()),
    answer: TableDetail,
  },
  removeTournamentTable: {
    method: 'DELETE',
    path: '/tournaments/:id/tables/:tableId',
    summary: 'Deactivate an empty table',
    access: 'director',
    params: OfTable,
    answer: Done,
  },
  breakTable: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/break',
    summary: "Spread a table's players over the others, and deactivate it",
    access: 'director',
    params: OfTable,
    answer: BreakTableResult,
  },
  setButton: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/button',
    summary: "Place a live table's button",
    access: 'director',
    params: OfTable,
    body: z.object({ position: SeatNumber }),
    answer: TableDetail,
  },
  advanceButton: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/button/advance',
    summary: "Move a live table's button to the next occupied seat",
    access: 'director',
    params: OfTable,
    answer: TableDetail,
  },
  balance: {
    method: 'GET',
    path: '/tournaments/:id/balance',
    summary: 'Whether the tables are balanced',
    access: 'player',
    params: OfId,
    answer: BalanceStatus,
  },
  suggestMoves: {
    method: 'POST',
    path: '/tournaments/:id/balance/suggest',
    summary: 'Propose the fewest moves that balance the tables, and move nobody',
    access: 'director',
    params: OfId,
    answer: z.object({ suggestions: z.array(BalanceSuggestion) }),
  },
  acceptSuggestion: {
    method: 'POST',
    path: '/tournaments/:id/balance/suggestions/:suggestionId/accept',
    summary: 'Make a suggested move, with other seats if they are given',
    access: 'director',
    params: OfSuggestion,
    body: eitherCase(z.object({ fromSeat: SeatNumber, toSeat: SeatNumber }).partial()),
    answer: SuggestionOutcome,
  },
  cancelSuggestion: {
    method: 'POST',
    path: '/tournaments/:id/balance/suggestions/:suggestionId/cancel',
    summary: 'Drop a suggestion',
    access: 'director',
    params: OfSuggestion,
    answer: SuggestionOutcome,
  },
  setHandForHand: {
    method: 'POST',
    path: '/tournaments/:id/hand-for-hand',
    summary: 'Begin or end hand-for-hand',
    access: 'director',
    params: OfId,
    body: z.object({ enabled: z.boolean() }),
    answer: TournamentView,
  },
  completeHand: {
    method: 'POST',
    path: '/tournaments/:id/tables/:tableId/hand-complete',
    summary: 'Say that a live table has played its hand of this round',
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
} as const satisfies Record<string, Route>;

export const blueprintRoutes = {
  blueprints: {
    method: 'GET',
    path: '/blueprints',
    summary: 'Blueprints by name',
    access: 'director',
    query: PageQuery,
    answer: pageOf(Blueprint),
  },
  createBlueprint: {
    method: 'POST',
    path: '/blueprints',
    summary: 'Create a blueprint',
    access: 'director',
    body: NewBlueprint,
    bodyBytesMax: LIST_BYTES_MAX,
    status: 201,
    answer: Blueprint,
  },
  blueprint: {
    method: 'GET',
    path: '/blueprints/:id',
    summary: 'One blueprint',
    access: 'director',
    params: OfId,
    answer: Blueprint,
  },
  changeBlueprint: {
    method: 'PUT',
    path: '/blueprints/:id',
    summary: "Replace a blueprint's name or tables",
    access: 'director',
    params: OfId,
    body: eitherCase(
      BlueprintFields.extend({
        version: z
          .int()
          .min(0)
          .describe(
            'The one that this edit was made from. If it has changed since, the edit is refused with STALE_EDIT',
          ),
      }).partial(),
    ),
    bodyBytesMax: LIST_BYTES_MAX,
    answer: Blueprint,
  },
  deleteBlueprint: {
    method: 'DELETE',
    path: '/blueprints/:id',
    summary: 'Delete a blueprint',
    access: 'director',
    params: OfId,
    answer: Done,
  },
} as const satisfies Record<string, Route>;

export const waitingRoutes = {
  waitingList: {
    method: 'GET',
    path: '/tables/:id/waiting-list',
    summary: 'Who waits for a seat, in order',
    access: 'player',
    params: OfId,
    query: PageQuery.extend(Invited.shape),
    answer: pageOf(Player),
  },
  joinWaitingList: {
    method: 'POST',
    path: '/tables/:id/waiting-list',
    summary: 'Wait for a seat, and be bought in when one is free',
    access: 'player',
    params: OfId,
    body: Invited.extend({ buyIn: Amount.min(1) }),
    status: 201,
    answer: Wait,
  },
  leaveWaitingList: {
    method: 'DELETE',
    path: '/tables/:id/waiting-list',
    summary: 'Stop waiting',
    access: 'player',
    params: OfId,
    answer: Done,
  },
  myWaits: {
    method: 'GET',
    path: '/me/waits',
    summary: "The caller's waits of the last day, those still open first",
    access: 'player',
    query: PageQuery,
    answer: pageOf(Wait),
  },
  quickSeat: {
    method: 'POST',
    path: '/quick-seat',
    summary: 'Sit at the fullest fitting table with a free seat, or else join the shortest list',
    access: 'player',
    body: QuickSeat,
    status: 201,
    answer: Wait,
  },
} as const satisfies Record<string, Route>;
