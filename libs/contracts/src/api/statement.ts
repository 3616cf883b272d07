import { z } from 'zod';
import { Cause } from './money.js';
import type { Route } from './route.js';
import { Chips, Id, pageOf, PageQuery, Timestamp } from './values.js';

export const StatementSubject = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('table'), tableId: Id }),
    z.object({ type: z.literal('tournament'), tournamentId: Id }),
    z.object({
      type: z.literal('round'),
      gameId: Id,
      round: z.int().nullable().describe('null where the whole game is one round'),
    }),
  ])
  .meta({
    id: 'StatementSubject',
    description: 'The table, tournament or casino round that a line is about',
  });
export type StatementSubject = z.infer<typeof StatementSubject>;

const inWords = {
  at: Timestamp,
  description: z.string().describe('In words, with the name of its table, tournament or game'),
  subject: StatementSubject.optional(),
  reason: z.string().optional().describe("Finance's, for a deposit, a withdrawal or a reversal"),
  reference: z.string().optional().describe("A posting's number in finance's own records"),
};

export const StatementLine = z
  .object({
    transferId: z.string(),
    kind: z.string().describe('Such as grant, buy_in, cash_out, entry, rebuy, add_on, bounty or prize'),
    amount: z.int().describe('Negative when chips left the wallet'),
    balance: z.int(),
    cause: Cause.optional(),
    ...inWords,
  })
  .meta({ id: 'StatementLine' });
export type StatementLine = z.infer<typeof StatementLine>;

export const RoundStakes = z.object({
  staked: Chips.describe('On bets that have their result'),
  returned: Chips.describe('By those bets, stakes included'),
  givenBack: Chips.describe('Stakes that were taken back or refunded'),
  inPlay: Chips.describe('Stakes that wait for a result'),
});
export type RoundStakes = z.infer<typeof RoundStakes>;

export const ActivityLine = z
  .object({
    id: z.string(),
    kind: z.string().describe("`round`, or a transfer's kind"),
    amount: z.int().describe('For a round, its net: what was returned, less what was staked'),
    balance: z.int().describe('Available and held chips together, so that each follows from the one before'),
    stakes: RoundStakes.optional().describe('For a round'),
    ...inWords,
  })
  .meta({ id: 'ActivityLine' });
export type ActivityLine = z.infer<typeof ActivityLine>;

export const statementRoutes = {
  statement: {
    method: 'GET',
    path: '/wallet/statement',
    summary: "The caller's transfers, newest first",
    description:
      "Each line has the wallet's balance after it, a `description` for people and a `subject` to link to. Chips that left a table are in the wallet once a line has that `transferId`.",
    errors: [],
    access: 'player',
    server: 'wallet',
    query: PageQuery,
    answer: pageOf(StatementLine),
  },
  activity: {
    method: 'GET',
    path: '/wallet/activity',
    summary: "The caller's statement, with each casino round as one line",
    description: "A round's line has its net result. `roundTransfers` gives the transfers behind it.",
    errors: [],
    access: 'player',
    server: 'wallet',
    query: PageQuery,
    answer: pageOf(ActivityLine),
  },
  roundTransfers: {
    method: 'GET',
    path: '/wallet/rounds/:gameId',
    summary: "The lines of the caller's statement that belong to one casino round",
    description:
      "Takes the `gameId` and `round` of a line's `subject`. A round that the caller had no part in gives an empty list.",
    errors: [],
    access: 'player',
    server: 'wallet',
    params: z.object({ gameId: Id }),
    query: PageQuery.extend({
      round: z.coerce.number().int().min(1).optional().describe('Left out where the whole game is one round'),
    }),
    answer: pageOf(StatementLine),
  },
} as const satisfies Record<string, Route>;
