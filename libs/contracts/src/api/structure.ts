import { z } from 'zod';
import type { Route } from './route.js';
import { NewLevel, TOURNAMENT_PLAYERS_MAX } from './tournament-settings.js';
import { Amount, Chips } from './values.js';

const Stack = Amount.min(1).max(1_000_000_000, 'The most is 1000000000 chips.');
const HOUR = 3600;

export const StructureWish = z
  .object({
    players: z.int().min(2).max(TOURNAMENT_PLAYERS_MAX).describe('The entries expected, with re-entries'),
    startingStack: Stack.describe('What each entry begins with'),
    seconds: z
      .int()
      .min(600, 'Allow at least 10 minutes.')
      .max(48 * HOUR, 'The longest is 48 hours.')
      .describe('The wanted length, with the breaks'),
    levelSeconds: z
      .int()
      .min(60)
      .max(4 * HOUR)
      .optional()
      .describe('By default it is chosen to fit'),
    smallestChip: Stack.optional().describe('Every blind can be paid in it'),
    hasAntes: z.boolean().optional().describe('A big blind ante, from level 3'),
    breakSeconds: z
      .int()
      .min(0)
      .max(2 * HOUR)
      .optional()
      .describe(
        'Defaults to 600. With 0, the only break is five minutes, after the rebuys or for the add-on',
      ),
    breakEverySeconds: z
      .int()
      .min(600)
      .max(24 * HOUR)
      .optional()
      .describe('Of play. Defaults to 5400'),
    rebuy: z
      .object({
        chips: Stack.describe('What one buys'),
        throughLevel: z.int().min(1).max(200).describe('A break follows it'),
        expected: z.int().min(0).max(100_000).optional().describe('In all. Defaults to one for each player'),
      })
      .optional()
      .describe('For a tournament with rebuys'),
    addOn: z
      .object({ chips: Stack.describe('What one buys') })
      .optional()
      .describe('Three players in four are expected to take it'),
  })
  .meta({ id: 'StructureWish' });
export type StructureWish = z.infer<typeof StructureWish>;

export const ProposedStructure = z
  .object({
    levels: z.array(z.object(NewLevel.shape)).describe('With a few to spare after the expected end'),
    totalChips: Chips.describe('Expected in play'),
    expectedLevel: z.int().describe('The number of the level that is expected to be the last'),
    expectedSeconds: z.int().describe('From the start to the end of that level'),
  })
  .meta({ id: 'ProposedStructure' });
export type ProposedStructure = z.infer<typeof ProposedStructure>;

export const structureRoutes = {
  proposeStructure: {
    method: 'POST',
    path: '/blind-structure',
    summary: "Propose a tournament's levels and breaks for a wanted length, and change nothing",
    description:
      "Send the answer's `levels` to `createTournament` or `changeTournament`, as they are or edited. Blinds start at about a hundredth of a stack, and rise through round values until 20 big blinds are left in play, or 30 with antes. Five spare levels follow that one.",
    errors: ['INVALID_SETTINGS'],
    access: 'player',
    server: 'seating',
    body: StructureWish,
    answer: ProposedStructure,
  },
} as const satisfies Record<string, Route>;
