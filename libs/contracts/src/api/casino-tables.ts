import { z } from 'zod';
import { Id } from './values.js';

const DEPTH_MAX = 8;

function isShallow(value: unknown, depth = DEPTH_MAX): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1));
}

/** An object whose fields only its game knows. */
export const GameFields = z.looseObject({});
export type GameFields = z.infer<typeof GameFields>;

const TOO_DEEP = `It may be nested ${DEPTH_MAX} deep.`;

export const CasinoChoices = GameFields.refine(isShallow, TOO_DEEP).describe(
  'The settings that the game leaves to its player',
);

export const CasinoMove = z
  .looseObject({ type: Id.describe('Such as `bet`') })
  .refine(isShallow, TOO_DEEP)
  .describe('Each game has its own types of move, and checks their other fields');
export type CasinoMove = z.infer<typeof CasinoMove>;

export const CasinoGameName = Id.describe('Such as `roulette` or `hedgeem`');

export const CasinoView = z
  .object({
    tableId: Id,
    version: z.int().describe('Of two views, the one with the greater version is newer'),
    table: GameFields.describe('As its game shows it'),
    own: GameFields.nullable().describe("The caller's position, in a game that shows one apart"),
  })
  .meta({ id: 'CasinoView' });
export type CasinoView = z.infer<typeof CasinoView>;

export const CasinoUpdate = z.object({
  type: z.literal('casino_update'),
  ...CasinoView.omit({ own: true }).shape,
});

export const CasinoRefresh = z.object({ type: z.literal('casino_state'), ...CasinoView.shape });
