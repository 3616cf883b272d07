import { z } from 'zod';
import { CasinoGameName, CasinoRefresh, CasinoUpdate } from './casino-tables.js';
import { Seed } from './fairness.js';
import { NewWagers, RouletteState, RouletteUpdate } from './roulette.js';
import { Id, MessageId } from './values.js';

const AboutTable = z.object({ id: MessageId, tableId: Id.describe("The casino table's or game's id") });
const AboutSpin = AboutTable.extend({
  round: z.int().min(1).optional().describe('Refuse this if the table has moved on from that spin'),
});

export const casinoRequests = [
  AboutTable.extend({ type: z.literal('watch_casino'), game: CasinoGameName }),
  AboutTable.extend({ type: z.literal('unwatch_casino') }),
  AboutTable.extend({ type: z.literal('watch_roulette') }),
  AboutTable.extend({ type: z.literal('unwatch_roulette') }),
  AboutTable.extend({ type: z.literal('join_roulette') }),
  AboutTable.extend({
    type: z.literal('leave_roulette'),
    afterSpin: z.boolean().optional().describe('Let the wagers stand, rather than have them refunded'),
  }),
  AboutTable.extend({ type: z.literal('roulette_sit_out') }),
  AboutSpin.extend({ type: z.literal('roulette_bet'), wagers: NewWagers, seed: Seed.optional() }),
  AboutSpin.extend({ type: z.literal('roulette_rebet'), seed: Seed.optional() }),
  AboutSpin.extend({
    type: z.literal('roulette_undo'),
    wagerId: Id.optional().describe('Defaults to all that the last bet or rebet placed'),
  }),
  AboutSpin.extend({ type: z.literal('roulette_clear') }),
] as const;

export const casinoPushes = [CasinoRefresh, CasinoUpdate, RouletteState, RouletteUpdate] as const;
