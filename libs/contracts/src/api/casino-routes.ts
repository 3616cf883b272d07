import { z } from 'zod';
import { StakeAmount } from './casino-values.js';
import { Seed } from './fairness.js';
import { DealStatus, HandCount, HedgeEmGame, HedgeEmSettings } from './hedgeem.js';
import { Pocket, RoulettePosition, RouletteSettings, RouletteView, Target, Wheel } from './roulette.js';
import { OfId, type Route } from './route.js';
import { Chips, Id, pageOf, PageQuery } from './values.js';

const rouletteRoutes = {
  rouletteQuote: {
    method: 'GET',
    path: '/roulette/quote',
    summary: 'What a wager would return on each pocket that wins it',
    access: 'player',
    query: z.object({
      wheel: Wheel.describe('`single` has the racetrack'),
      target: Target,
      amount: z.coerce.number('Chips are whole numbers.').pipe(StakeAmount),
    }),
    answer: z.object({ target: z.string(), returns: z.record(Pocket, Chips).describe('Stake included') }),
  },
  rouletteTables: {
    method: 'GET',
    path: '/roulette/tables',
    summary: 'The open roulette tables',
    access: 'player',
    query: PageQuery,
    answer: pageOf(RouletteView),
  },
  rouletteTable: {
    method: 'GET',
    path: '/roulette/tables/:id',
    summary: "A roulette table, and the caller's position at it",
    access: 'player',
    params: OfId,
    answer: RouletteView.extend({ own: RoulettePosition }),
  },
  openRouletteTable: {
    method: 'POST',
    path: '/admin/roulette/tables',
    summary: 'Open a roulette table',
    access: 'admin',
    body: RouletteSettings,
    status: 201,
    answer: RouletteView,
  },
  changeRouletteTable: {
    method: 'PUT',
    path: '/admin/roulette/tables/:id',
    summary: "Replace a roulette table's settings, refunding an undrawn round",
    access: 'admin',
    params: OfId,
    body: RouletteSettings,
    answer: RouletteView,
  },
  closeRouletteTable: {
    method: 'POST',
    path: '/admin/roulette/tables/:id/close',
    summary: 'Close a roulette table, refunding an undrawn round',
    access: 'admin',
    params: OfId,
    answer: RouletteView,
  },
} as const satisfies Record<string, Route>;

const hedgeEmRoutes = {
  hedgeEmRules: {
    method: 'GET',
    path: '/hedgeem/rules',
    summary: 'The settings that a new game of HedgeEm gets',
    access: 'player',
    answer: HedgeEmSettings,
  },
  hedgeEmGames: {
    method: 'GET',
    path: '/hedgeem/games',
    summary: "The caller's unfinished games, newest first",
    access: 'player',
    query: PageQuery,
    answer: pageOf(HedgeEmGame),
  },
  dealHedgeEm: {
    method: 'POST',
    path: '/hedgeem/games',
    summary: 'Deal a game',
    access: 'player',
    body: z
      .object({
        hands: HandCount.optional(),
        commitmentId: Id.optional().describe('Deal from this commitment, rather than from one made now'),
        seed: Seed.optional(),
      })
      .refine(({ commitmentId, seed }) => seed === undefined || commitmentId !== undefined, {
        path: ['commitmentId'],
        message: 'A seed answers a commitment. Ask for one first.',
      }),
    status: 201,
    answer: HedgeEmGame,
  },
  hedgeEmGame: {
    method: 'GET',
    path: '/hedgeem/games/:id',
    summary: "One of the caller's games",
    access: 'player',
    params: OfId,
    answer: HedgeEmGame,
  },
  betHedgeEm: {
    method: 'POST',
    path: '/hedgeem/games/:id/bets',
    summary: 'Bet on a hand at its present odds',
    access: 'player',
    params: OfId,
    body: z.object({
      hand: z.int().min(0, 'Hands count from 0.').max(3, 'Hands count from 0 to 3 at most.'),
      amount: StakeAmount,
      dealStatus: DealStatus.optional().describe('Refuse the bet if the game has moved on from this stage'),
    }),
    answer: HedgeEmGame,
  },
  cancelHedgeEmBet: {
    method: 'DELETE',
    path: '/hedgeem/games/:id/bets/:betId',
    summary: 'Take back a bet of the present stage',
    access: 'player',
    params: OfId.extend({ betId: Id }),
    answer: HedgeEmGame,
  },
  advanceHedgeEm: {
    method: 'POST',
    path: '/hedgeem/games/:id/advance',
    summary: 'Turn the next cards; the river settles the game',
    access: 'player',
    params: OfId,
    body: z.object({ from: DealStatus.describe('The present stage, so that a repeat cannot skip one') }),
    answer: HedgeEmGame,
  },
} as const satisfies Record<string, Route>;

export const casinoRoutes = { ...rouletteRoutes, ...hedgeEmRoutes };
