import { z } from 'zod';
import {
  checkLimits,
  duration,
  Payment,
  PendingPayment,
  RefundReason,
  StakeAmount,
  StakeLimits,
  StakeStatus,
} from './casino-values.js';
import { Hash, Seed } from './fairness.js';
import { Chips, Id, line, Timestamp } from './values.js';

/** For one player on one spin. */
const WAGERS_MAX = 100;

export const Wheel = z.enum(['single', 'double']).describe('How many zeros');
export type Wheel = z.infer<typeof Wheel>;

export const Pocket = z.string().describe('"0" to "36", or "00"');
export type Pocket = z.infer<typeof Pocket>;

export const Target = line(80).describe('Such as "17", "split 1 2", "red", "column 3" or "voisins"');

export const RouletteSettings = z
  .strictObject({
    name: line(60).default('Roulette').describe("The table's name"),
    wheel: Wheel.default('single'),
    racetrack: z.boolean().default(false).describe('Takes call bets; single zero only'),
    ...StakeLimits.shape,
    maxPlayers: z.int().min(1).max(1000).default(100).describe('The seats'),
    bettingMs: duration(200, 600_000).default(15_000).describe('How long betting stays open'),
    spinMs: duration(0, 60_000).default(3000).describe('From the close of betting to the draw'),
    resultMs: duration(0, 60_000).default(4000).describe('From the draw to the next round'),
    graceMs: duration(2000, 600_000).default(5000).describe('How long a player may be disconnected'),
    idleMs: duration(1000, 86_400_000).default(600_000).describe('How long a seat is kept without a wager'),
  })
  .superRefine((settings, context) => {
    checkLimits(settings, context);
    if (!settings.racetrack || settings.wheel === 'single') return;
    context.addIssue({ code: 'custom', path: ['racetrack'], message: 'Only a single-zero table has one.' });
  });
export type RouletteSettings = z.infer<typeof RouletteSettings>;

export const RoulettePhase = z
  .enum(['idle', 'betting', 'spinning', 'result', 'paused', 'closed'])
  .describe('Wagers are taken while `betting`, and while `idle`, when the first one starts a round');
export type RoulettePhase = z.infer<typeof RoulettePhase>;

export const Spin = z.object({ round: z.int(), pocket: Pocket }).meta({ id: 'Spin' });
export type Spin = z.infer<typeof Spin>;

export const RouletteView = z
  .object({
    id: Id,
    settings: RouletteSettings,
    phase: RoulettePhase,
    round: z.int().describe('The spin that is under way, or else the next one'),
    commitment: Hash.describe("To the secret behind that spin's pocket"),
    deadline: Timestamp.nullable().describe('When the phase ends'),
    seated: z.int(),
    totals: z.record(z.string(), Chips).describe("Everyone's chips on this spin, by target"),
    lastSpin: Spin.nullable(),
    history: z.array(Pocket).describe('The last 50 pockets, newest first'),
  })
  .meta({ id: 'RouletteView' });
export type RouletteView = z.infer<typeof RouletteView>;

const Wager = z.object({ id: Id, target: z.string().describe('In its usual spelling'), amount: Chips });

export const RouletteWager = Wager.extend({ status: StakeStatus }).meta({ id: 'RouletteWager' });
export type RouletteWager = z.infer<typeof RouletteWager>;

export const RouletteResult = z
  .object({
    ...Spin.shape,
    staked: Chips,
    returned: Chips.describe('Stakes included'),
    net: z.int(),
    payment: Payment,
    wagers: z.array(Wager.extend({ returned: Chips, net: z.int(), payment: Payment })),
  })
  .meta({ id: 'RouletteResult' });
export type RouletteResult = z.infer<typeof RouletteResult>;

export const RouletteRefund = z
  .object({ round: z.int(), amount: Chips, reason: RefundReason })
  .meta({ id: 'RouletteRefund' });
export type RouletteRefund = z.infer<typeof RouletteRefund>;

export const RoulettePosition = z
  .object({
    seat: z.enum(['playing', 'sitting_out', 'leaving']).nullable().describe('null for a spectator'),
    wagers: z.array(RouletteWager).describe('On this spin, oldest first'),
    result: RouletteResult.nullable().describe('Of the last spin that they bet on; a rebet repeats it'),
    refund: RouletteRefund.optional().describe(
      'Their last wagers, if those went back other than by an undo or a clear. The next wager removes it',
    ),
    pending: z.array(PendingPayment),
  })
  .meta({ id: 'RoulettePosition', description: 'What only the player themself is told' });
export type RoulettePosition = z.infer<typeof RoulettePosition>;

export const NewWagers = z
  .array(z.object({ target: Target, amount: StakeAmount }))
  .min(1, 'Give at least one wager.')
  .max(WAGERS_MAX, `The most is ${WAGERS_MAX} wagers.`)
  .describe('All are placed, or none');
export type NewWagers = z.infer<typeof NewWagers>;

const OnSpin = z.strictObject({ round: z.int().min(1).optional() });

export const RouletteMove = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('join') }),
  z.strictObject({ type: z.literal('sitOut') }),
  z.strictObject({ type: z.literal('leave'), afterSpin: z.boolean().optional() }),
  OnSpin.extend({ type: z.literal('bet'), wagers: NewWagers, seed: Seed.optional() }),
  OnSpin.extend({ type: z.literal('rebet'), seed: Seed.optional() }),
  OnSpin.extend({ type: z.literal('undo'), wagerId: Id.optional() }),
  OnSpin.extend({ type: z.literal('clear') }),
]);
export type RouletteMove = z.infer<typeof RouletteMove>;

export const RouletteUpdate = z.object({
  type: z.literal('roulette_update'),
  tableId: Id,
  version: z.int(),
  table: RouletteView,
});
export type RouletteUpdate = z.infer<typeof RouletteUpdate>;

export const RouletteState = RouletteUpdate.extend({
  type: z.literal('roulette_state'),
  own: RoulettePosition,
});
export type RouletteState = z.infer<typeof RouletteState>;
