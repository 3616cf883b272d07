import { z } from 'zod';
import { casinoRoundRoutes } from './casino-rounds.js';
import { CasinoChoices, CasinoGameName, CasinoMove, CasinoView, GameFields } from './casino-tables.js';
import { StakeAmount } from './casino-values.js';
import {
  CLAIM_ERRORS,
  HEDGEEM_BET_ERRORS,
  NEW_GAME_ERRORS,
  STAKE_ERRORS,
  TARGET_ERRORS,
} from './error-groups.js';
import { Hash, Seed } from './fairness.js';
import { DealStatus, HandCount, HedgeEmGame, HedgeEmSettings, NewHedgeEmBet } from './hedgeem.js';
import { Pocket, RoulettePosition, RouletteSettings, RouletteView, Target, Wheel } from './roulette.js';
import { OfId, type Route, servedBy } from './route.js';
import { Chips, Id, pageOf, PageQuery } from './values.js';

const OfGame = z.object({ game: CasinoGameName });
const OfTable = OfGame.extend({ id: Id });

const CLAIM = {
  commitmentId: Id.optional().describe('Deal from this commitment, rather than from one made now'),
  seed: Seed.optional(),
};

function checkClaim(claim: { commitmentId?: string; seed?: string }, context: z.RefinementCtx): void {
  if (claim.seed === undefined || claim.commitmentId !== undefined) return;
  const message = 'A seed answers a commitment. Ask for one first.';
  context.addIssue({ code: 'custom', path: ['commitmentId'], message });
}

const anyGameRoutes = {
  casinoGames: {
    method: 'GET',
    path: '/casino/games',
    summary: 'The games that the casino runs',
    description:
      'Each name can stand for `{game}` in the routes under `/casino`, and for `game` in `watch_casino`. All come on one page.',
    errors: [],
    access: 'player',
    server: 'casino',
    answer: pageOf(
      OfGame.extend({
        settings: GameFields.nullable().describe('Those of a new game; null for one played at shared tables'),
      }),
    ),
  },
  casinoTables: {
    method: 'GET',
    path: '/casino/:game/tables',
    summary: "A game's shared tables, or else the caller's unfinished games, newest first",
    description:
      "For a game at shared tables, such as roulette, it lists the open tables. For one that is played alone, such as HedgeEm, it lists the caller's games.",
    errors: ['GAME_NOT_FOUND'],
    access: 'player',
    server: 'casino',
    params: OfGame,
    query: PageQuery,
    answer: pageOf(CasinoView),
  },
  casinoCommitment: {
    method: 'POST',
    path: '/casino/:game/commitments',
    summary: "Have the house commit to the secret of the caller's next game",
    description:
      'Optional, for a player who wants a part in the shuffle: pass the `id` to `openCasinoTable` as `commitmentId`, with a `seed` drawn after seeing the commitment.',
    errors: ['GAME_NOT_FOUND', ...NEW_GAME_ERRORS],
    access: 'player',
    server: 'casino',
    params: OfGame,
    status: 201,
    answer: z.object({ id: Id.describe('Opens one game, which takes this id'), commitment: Hash }),
  },
  openCasinoTable: {
    method: 'POST',
    path: '/casino/:game/tables',
    summary: 'Open a game that the caller plays alone',
    description:
      "Deals the game at once, with the house's settings and the caller's `choices`. Only the caller can see it.",
    errors: ['GAME_NOT_FOUND', ...NEW_GAME_ERRORS, ...CLAIM_ERRORS],
    access: 'player',
    server: 'casino',
    params: OfGame,
    body: z.object({ choices: CasinoChoices.optional(), ...CLAIM }).superRefine(checkClaim),
    status: 201,
    answer: CasinoView,
  },
  casinoTable: {
    method: 'GET',
    path: '/casino/:game/tables/:id',
    summary: "A shared table, or one of the caller's games",
    description: "Gives the same view as `casino_state` on the socket. Another player's game is not found.",
    errors: ['GAME_NOT_FOUND'],
    access: 'player',
    params: OfTable,
    answer: CasinoView,
  },
  casinoMove: {
    method: 'POST',
    path: '/casino/:game/tables/:id/moves',
    summary: 'Make a move. One that stakes chips is answered once they are held',
    description:
      "Roulette's types of move are `join`, `sitOut`, `leave`, `bet`, `rebet`, `undo` and `clear`, with the fields of its socket messages. HedgeEm's are `bet`, `cancel` (with `betId`) and `advance`, with the fields of its own routes. A game that has been added to the room may have codes of its own.",
    errors: [
      ...STAKE_ERRORS,
      ...TARGET_ERRORS,
      ...HEDGEEM_BET_ERRORS,
      'TABLE_FULL',
      'TABLE_CLOSED',
      'NOT_SEATED',
      'NOTHING_TO_REBET',
      'BET_NOT_FOUND',
      'BET_STANDS',
      'GAME_OVER',
    ],
    access: 'player',
    server: 'casino',
    params: OfTable,
    body: z.object({ move: CasinoMove }),
    answer: CasinoView,
  },
  casinoProof: {
    method: 'GET',
    path: '/casino/:game/tables/:id/proof',
    summary: 'What the caller needs in order to check the outcome against its commitment',
    description: 'Gives a `SpinProof` for roulette, which needs `round`, and a `HedgeEmProof` for HedgeEm.',
    errors: ['GAME_NOT_FOUND', 'ROUND_NOT_FOUND'],
    access: 'player',
    server: 'casino',
    params: OfTable,
    query: z.object({
      round: z.coerce.number().int().min(1).optional().describe('For a game that is played in rounds'),
    }),
    answer: GameFields,
  },
} as const satisfies Record<string, Route>;

const rouletteRoutes = {
  rouletteQuote: {
    method: 'GET',
    path: '/roulette/quote',
    summary: 'What a wager would return on each pocket that wins it',
    description:
      "Prices one wager and places nothing. No table's limits apply. `target` comes back in its usual spelling.",
    errors: [...TARGET_ERRORS, 'RETURN_OVERFLOW'],
    access: 'player',
    server: 'casino',
    query: z.object({
      wheel: Wheel.describe('`single` has the racetrack'),
      target: Target,
      amount: z.coerce.number('Chips are whole numbers.').pipe(StakeAmount).describe('The stake, in chips'),
    }),
    answer: z.object({ target: z.string(), returns: z.record(Pocket, Chips).describe('Stake included') }),
  },
  rouletteTables: {
    method: 'GET',
    path: '/roulette/tables',
    summary: 'The open roulette tables',
    description:
      "Gives each table's settings, phase and recent pockets. Play at one with `join_roulette` and `roulette_bet` on the socket, or with `casinoMove`.",
    errors: [],
    access: 'player',
    server: 'casino',
    query: PageQuery,
    answer: pageOf(RouletteView),
  },
  rouletteTable: {
    method: 'GET',
    path: '/roulette/tables/:id',
    summary: "A roulette table, and the caller's position at it",
    description: "Gives the table, and in `own` the caller's seat, wagers and last result.",
    errors: ['GAME_NOT_FOUND'],
    access: 'player',
    params: OfId,
    answer: RouletteView.extend({ own: RoulettePosition }),
  },
  openRouletteTable: {
    method: 'POST',
    path: '/admin/roulette/tables',
    summary: 'Open a roulette table',
    description: 'Every setting has a default. The table is idle until a player joins it or bets.',
    errors: ['GAME_DISABLED', 'INVALID_SETTINGS', 'ID_TAKEN'],
    access: 'admin',
    server: 'casino',
    body: RouletteSettings,
    status: 201,
    answer: RouletteView,
  },
  changeRouletteTable: {
    method: 'PUT',
    path: '/admin/roulette/tables/:id',
    summary: "Replace a roulette table's settings, refunding an undrawn round",
    description:
      "A setting that is left out goes back to its default. A table from the casino's config file can be changed only there.",
    errors: ['GAME_NOT_FOUND', 'INVALID_SETTINGS', 'TABLE_CLOSED', 'SET_BY_FILE'],
    access: 'admin',
    server: 'casino',
    params: OfId,
    body: RouletteSettings,
    answer: RouletteView,
  },
  closeRouletteTable: {
    method: 'POST',
    path: '/admin/roulette/tables/:id/close',
    summary: 'Close a roulette table, refunding an undrawn round',
    description: 'The table cannot be opened again. Closing one that is closed changes nothing.',
    errors: ['GAME_NOT_FOUND'],
    access: 'admin',
    server: 'casino',
    params: OfId,
    answer: RouletteView,
  },
} as const satisfies Record<string, Route>;

const hedgeEmRoutes = servedBy('casino', {
  hedgeEmRules: {
    method: 'GET',
    path: '/hedgeem/rules',
    summary: 'The settings that a new game of HedgeEm gets',
    description:
      'Gives the return to player, the numbers of hands on offer, the stages that take bets, and the limits.',
    errors: [],
    access: 'player',
    answer: HedgeEmSettings,
  },
  hedgeEmGames: {
    method: 'GET',
    path: '/hedgeem/games',
    summary: "The caller's unfinished games, newest first",
    description:
      'Use it to pick a game up again. One that is left for its `runOutMs` is dealt to the river by itself.',
    errors: [],
    access: 'player',
    query: PageQuery,
    answer: pageOf(HedgeEmGame),
  },
  dealHedgeEm: {
    method: 'POST',
    path: '/hedgeem/games',
    summary: 'Deal a game',
    description:
      'Deals the hole cards face up, at `dealStatus` 0. Back hands with `betHedgeEm`, and turn the board with `advanceHedgeEm`.',
    errors: [...NEW_GAME_ERRORS, ...CLAIM_ERRORS, 'INVALID_SETTINGS'],
    access: 'player',
    body: z
      .object({
        hands: HandCount.optional().describe(
          "How many hands to deal: one of the rules' `handChoices`. Defaults to the rules' `hands`",
        ),
        ...CLAIM,
      })
      .superRefine(checkClaim),
    status: 201,
    answer: HedgeEmGame,
  },
  hedgeEmGame: {
    method: 'GET',
    path: '/hedgeem/games/:id',
    summary: "One of the caller's games",
    description:
      "Gives the face-up cards, each hand's odds, and the caller's bets. Another player's game is not found.",
    errors: ['GAME_NOT_FOUND'],
    access: 'player',
    params: OfId,
    answer: HedgeEmGame,
  },
  betHedgeEm: {
    method: 'POST',
    path: '/hedgeem/games/:id/bets',
    summary: 'Bet on a hand at its present odds',
    description:
      'Is answered once the wallet has set the chips aside. The bet keeps the odds of this stage, and is paid at the river.',
    errors: [...STAKE_ERRORS, ...HEDGEEM_BET_ERRORS],
    access: 'player',
    params: OfId,
    body: NewHedgeEmBet,
    answer: HedgeEmGame,
  },
  cancelHedgeEmBet: {
    method: 'DELETE',
    path: '/hedgeem/games/:id/bets/:betId',
    summary: 'Take back a bet of the present stage',
    description: 'The stake goes back to the wallet. A bet of an earlier stage stands.',
    errors: ['GAME_NOT_FOUND', 'BET_NOT_FOUND', 'BET_STANDS'],
    access: 'player',
    params: OfId.extend({ betId: Id }),
    answer: HedgeEmGame,
  },
  advanceHedgeEm: {
    method: 'POST',
    path: '/hedgeem/games/:id/advance',
    summary: 'Turn the next cards; the river settles the game',
    description:
      'Turns the flop, the turn or the river, and gives the game at its new stage. At the river `result` says what was returned.',
    errors: ['GAME_NOT_FOUND', 'STALE_STAGE', 'GAME_OVER'],
    access: 'player',
    params: OfId,
    body: z.object({ from: DealStatus.describe('The present stage, so that a repeat cannot skip one') }),
    answer: HedgeEmGame,
  },
} as const satisfies Record<string, Route>);

export const casinoRoutes = { ...anyGameRoutes, ...casinoRoundRoutes, ...rouletteRoutes, ...hedgeEmRoutes };
