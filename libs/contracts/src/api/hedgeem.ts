import { z } from 'zod';
import {
  checkLimits,
  duration,
  Payment,
  PendingPayment,
  StakeAmount,
  StakeLimits,
  StakeStatus,
} from './casino-values.js';
import { Card, Chips, Id, Timestamp } from './values.js';

const HANDS = 'A game has 2, 3 or 4 hands.';
const RTP = 'Give a percentage from 50 to 100, with at most two decimals.';

export const HandCount = z.int(HANDS).min(2, HANDS).max(4, HANDS);

export const DealStatus = z.int().min(0).max(3).describe('0 hole, 1 flop, 2 turn, 3 river');

export const NewHedgeEmBet = z.object({
  hand: z
    .int()
    .min(0, 'Hands count from 0.')
    .max(3, 'Hands count from 0 to 3 at most.')
    .describe("The hand to back: its place in the game's `hands`, from 0"),
  amount: StakeAmount,
  dealStatus: DealStatus.optional().describe('Refuse the bet if the game has moved on from this stage'),
});
export type NewHedgeEmBet = z.infer<typeof NewHedgeEmBet>;

export const HedgeEmStage = z.enum(['hole', 'flop', 'turn', 'river']);
export type HedgeEmStage = z.infer<typeof HedgeEmStage>;

export const HedgeEmSettings = z
  .strictObject({
    rtp: z
      .number(RTP)
      .min(50, RTP)
      .max(100, RTP)
      .multipleOf(0.01, RTP)
      .default(97)
      .describe('The return to the player, in percent'),
    hands: HandCount.default(4).describe('How many are dealt, unless the player asks for another number'),
    handChoices: z.array(HandCount).min(1).max(3).default([2, 3, 4]).describe('What a player may ask for'),
    bettingStages: z
      .array(HedgeEmStage.exclude(['river']))
      .min(1, 'Name at least one of hole, flop and turn.')
      .max(3)
      .default(['hole', 'flop', 'turn'])
      .describe('When bets are taken'),
    ...StakeLimits.shape,
    runOutMs: duration(1000, 86_400_000).default(600_000).describe('How long a stage may be left open'),
  })
  .superRefine((settings, context) => {
    checkLimits(settings, context);
    if (settings.handChoices.includes(settings.hands)) return;
    const message = `It must be one of handChoices: ${settings.handChoices.join(', ')}.`;
    context.addIssue({ code: 'custom', path: ['hands'], message });
  });
export type HedgeEmSettings = z.infer<typeof HedgeEmSettings>;

export const HedgeEmHand = z
  .object({
    cards: z.array(Card),
    odds: z.number().nullable().describe('Decimal, stake included; null for a hand that takes no bets'),
    wins: z.int().nullable().describe('On how many of the `boards` it wins alone'),
    ties: z.int().nullable(),
    isDead: z.boolean().describe('It can neither win nor tie'),
    isWinner: z.boolean().describe('At the river'),
    name: z.string().describe('What it makes with the board so far'),
    best: z.array(Card).describe('The cards that play'),
    staked: Chips.describe("The player's bets on it"),
    returns: Chips.describe('What those return if it wins or ties'),
    net: z.int().describe("The player's result for the game if it wins alone"),
  })
  .meta({ id: 'HedgeEmHand' });
export type HedgeEmHand = z.infer<typeof HedgeEmHand>;

export const HandStageInfo = HedgeEmHand.pick({ odds: true, wins: true, ties: true })
  .extend({
    gameState: z.int(),
    boards: z.int().nullable().describe('null for a stage that was passed before it was priced'),
  })
  .meta({ id: 'HandStageInfo' });
export type HandStageInfo = z.infer<typeof HandStageInfo>;

export const HedgeEmBet = z
  .object({
    id: Id,
    hand: z.int(),
    amount: Chips,
    odds: z.number().describe('Those of the stage at which it was placed'),
    dealStatus: DealStatus,
    status: z.enum([...StakeStatus.options, 'won', 'lost']),
    returns: Chips.describe(
      'If its hand wins or ties: what it adds to the earlier bets on that hand at those odds',
    ),
    mayCancel: z.boolean(),
    payment: Payment.nullable().describe('null until the river'),
  })
  .meta({ id: 'HedgeEmBet' });
export type HedgeEmBet = z.infer<typeof HedgeEmBet>;

export const HedgeEmGame = z
  .object({
    id: Id,
    version: z.int().describe('Of two answers, the one with the greater version is newer'),
    dealStatus: DealStatus,
    stage: HedgeEmStage,
    gameState: z.int().describe("The stage's number in HedgeEm's game records: 6, 10, 11 or 12"),
    isGameOver: z.boolean(),
    isVoid: z.boolean().describe('A restore or a loss of data ended it early, and its bets went back'),
    isRunOut: z.boolean().describe('It waited too long for its player, and was dealt to the river'),
    isBettingOpen: z.boolean(),
    board: z.array(Card).describe('Face-up cards only'),
    boards: z.int().nullable().describe('The ways to complete the board; null while they are being counted'),
    hands: z.array(HedgeEmHand),
    handStageInfoList: z
      .array(HandStageInfo)
      .nullable()
      .describe("At the river: each hand's standing at each stage, at `dealStatus * hands.length + hand`"),
    bets: z.array(HedgeEmBet).describe('Oldest first, without those that were cancelled'),
    staked: Chips,
    result: z.object({ returned: Chips, net: z.int(), payment: Payment }).nullable().describe('At the river'),
    pending: z.array(PendingPayment),
    deadline: Timestamp.nullable().describe('When it will be run out, if it is left'),
    settings: HedgeEmSettings,
  })
  .meta({ id: 'HedgeEmGame' });
export type HedgeEmGame = z.infer<typeof HedgeEmGame>;

export const HedgeEmChoices = z.strictObject({ hands: HandCount.optional() });

export const HedgeEmMove = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('bet'), ...NewHedgeEmBet.shape }),
  z.strictObject({ type: z.literal('cancel'), betId: Id }),
  z.strictObject({ type: z.literal('advance'), from: DealStatus }),
]);
export type HedgeEmMove = z.infer<typeof HedgeEmMove>;
