import { z } from 'zod';
import { CasinoGameName, GameFields } from './casino-tables.js';
import { RefundReason } from './casino-values.js';
import { OfId, type Route, servedBy } from './route.js';
import { Chips, Id, pageOf, PageQuery, Timestamp } from './values.js';

export const RoundBet = z
  .object({
    description: z.string().describe('What it was on, such as "Split 17/20"'),
    amount: Chips,
    status: z.enum(['open', 'won', 'lost', 'refunded']),
    returned: Chips.describe('Stake included; 0 unless it won'),
    refundReason: RefundReason.nullable(),
  })
  .meta({ id: 'RoundBet', description: 'Bets on the same terms, with the same fate, are added together' });
export type RoundBet = z.infer<typeof RoundBet>;

export const CasinoRound = z
  .object({
    gameId: Id.describe("The shared table's id, or that of a game that one player opened"),
    round: z.int().nullable().describe("The spin's number; null for a game that one player opened"),
    game: CasinoGameName,
    title: z.string().describe('Such as "Roulette, spin 412 at Main wheel"'),
    tableName: z.string().nullable().describe('As it was then; null for a game that one player opened'),
    at: Timestamp.describe("Of the player's first bet, or of the opening of their own game"),
    status: z.enum(['open', 'settled', 'refunded']),
    outcome: z.string().nullable().describe('Such as "17 black"; null while it is open'),
    result: GameFields.nullable().describe(
      "In the game's own shape: `{pocket}`, or `{board, hands: [{cards, isWinner}], isRunOut}`",
    ),
    bets: z.array(RoundBet),
    staked: Chips.describe('Without what was refunded'),
    returned: Chips.describe('Stakes included'),
    refunded: Chips,
    net: z.int().nullable().describe('null while it is open'),
    proofPath: z.string().nullable().describe('Where its player gets the proof, once the round has ended'),
  })
  .meta({ id: 'CasinoRound', description: "One player's part in a spin or a game" });
export type CasinoRound = z.infer<typeof CasinoRound>;

export const RoundsQuery = PageQuery.extend({
  game: CasinoGameName.optional(),
  gameId: Id.optional().describe('Only those of this table or game'),
});
export type RoundsQuery = z.infer<typeof RoundsQuery>;

export const casinoRoundRoutes = servedBy('casino', {
  myRounds: {
    method: 'GET',
    path: '/me/rounds',
    summary: "The caller's spins and games in the casino, newest first",
    description:
      'Lists the rounds that the caller had a part in, each with its bets, outcome and net result.',
    errors: [],
    access: 'player',
    query: RoundsQuery,
    answer: pageOf(CasinoRound),
  },
  myRound: {
    method: 'GET',
    path: '/me/rounds/:id',
    summary: "One of the caller's rounds, by its `gameId`",
    description:
      "For a roulette spin, give the table's id and the spin's number as `round`. For a game that the caller opened, give its id alone.",
    errors: ['ROUND_NOT_FOUND'],
    access: 'player',
    params: OfId,
    query: z.object({ round: z.coerce.number().int().min(1).optional().describe('At a shared table') }),
    answer: CasinoRound,
  },
  accountRounds: {
    method: 'GET',
    path: '/finance/players/:id/rounds',
    summary: "A player's spins and games in the casino, newest first",
    description: 'Gives what `myRounds` gives that player. An unknown id gives an empty list.',
    errors: [],
    access: 'finance',
    params: OfId,
    query: RoundsQuery,
    answer: pageOf(CasinoRound),
  },
} as const satisfies Record<string, Route>);
