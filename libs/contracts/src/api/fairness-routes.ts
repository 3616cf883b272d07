import { z } from 'zod';
import { NEW_GAME_ERRORS } from './error-groups.js';
import { DeckCommitment, HandProof, HedgeEmProof, SpinProof } from './fairness.js';
import { OfId, type Route } from './route.js';
import { Id } from './values.js';

const Ordinal = z.coerce.number().int().min(1);

export const fairnessRoutes = {
  handProof: {
    method: 'GET',
    path: '/tables/:id/hands/:handNumber/proof',
    summary: 'Openings for the cards that the caller saw in a finished hand',
    description:
      "Lets a player who was dealt in check their cards and the board against the deck's commitment. It opens no card that they did not see. `cardroom verify` checks a saved proof offline.",
    errors: ['HAND_NOT_FOUND'],
    access: 'player',
    server: 'table',
    params: z.object({ id: Id, handNumber: Ordinal }),
    answer: HandProof,
  },
  spinProof: {
    method: 'GET',
    path: '/roulette/tables/:id/rounds/:round/proof',
    summary: 'The secret and the seeds of a round that was drawn or refunded',
    description:
      'Lets anyone check the pocket against the commitment that was shown before the bets. `cardroom verify` checks a saved proof offline.',
    errors: ['GAME_NOT_FOUND', 'ROUND_NOT_FOUND'],
    access: 'player',
    server: 'casino',
    params: z.object({ id: Id, round: Ordinal }),
    answer: SpinProof,
  },
  commitHedgeEm: {
    method: 'POST',
    path: '/hedgeem/commitments',
    summary: "Have the house commit to the deck of the caller's next game",
    description:
      'Optional, for a player who wants a part in the shuffle: pass the `id` to `dealHedgeEm` as `commitmentId`, with a `seed` drawn after seeing the commitment.',
    errors: NEW_GAME_ERRORS,
    access: 'player',
    server: 'casino',
    status: 201,
    answer: z.object({ id: Id.describe('Deals one game, which takes this id'), commitment: DeckCommitment }),
  },
  hedgeEmProof: {
    method: 'GET',
    path: '/hedgeem/games/:id/proof',
    summary: "Openings for the face-up cards of one of the caller's games",
    description:
      "Lets the player check the cards that have been turned against the deck's commitment. `cardroom verify` checks a saved proof offline.",
    errors: ['GAME_NOT_FOUND'],
    access: 'player',
    server: 'casino',
    params: OfId,
    answer: HedgeEmProof,
  },
} as const satisfies Record<string, Route>;
