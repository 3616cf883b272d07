import { z } from 'zod';
import type { Route } from './route.js';
import { Amount, Chips, Timestamp } from './values.js';

export const LimitPeriod = z.enum(['day', 'week', 'month']).describe('The last 24 hours, 7 days or 30 days');
export type LimitPeriod = z.infer<typeof LimitPeriod>;

export const PlayLimit = z
  .object({
    amount: Chips.nullable().describe('The most that may be staked or bought in; null is no limit'),
    next: z
      .object({ amount: Chips.nullable(), from: Timestamp })
      .nullable()
      .describe('A looser limit that is waiting out its 24 hours'),
  })
  .meta({ id: 'PlayLimit' });
export type PlayLimit = z.infer<typeof PlayLimit>;

export const Break = z
  .object({ kind: z.enum(['time_out', 'self_exclusion']), since: Timestamp, until: Timestamp })
  .meta({ id: 'Break' });
export type Break = z.infer<typeof Break>;

export const BreakUpdate = z.object({ type: z.literal('break_update'), break: Break });

export const Protection = z
  .object({
    limits: z.record(LimitPeriod, PlayLimit),
    staked: z.record(LimitPeriod, Chips).describe('Buy-ins, tournament entries and stakes, less refunds'),
    break: Break.nullable(),
  })
  .meta({ id: 'Protection' });
export type Protection = z.infer<typeof Protection>;

function limitOver(period: string): z.ZodNullable<typeof Amount> {
  return Amount.nullable().describe(
    `The most chips to stake or buy in for in any ${period}. null is no limit`,
  );
}

export const LimitsChange = z
  .strictObject({ day: limitOver('24 hours'), week: limitOver('7 days'), month: limitOver('30 days') })
  .partial()
  .meta({ id: 'LimitsChange' });
export type LimitsChange = z.infer<typeof LimitsChange>;

export const NewBreak = z
  .discriminatedUnion('kind', [
    z.object({
      kind: z.literal('time_out'),
      hours: z.int().min(1).max(1008).describe('How long it lasts, in hours'),
    }),
    z.object({
      kind: z.literal('self_exclusion'),
      months: z.int().min(6).max(60).describe('How long it lasts, in months'),
    }),
  ])
  .meta({ id: 'NewBreak' });
export type NewBreak = z.infer<typeof NewBreak>;

export const Results = z
  .object({
    net: z.int(),
    cashTables: z.int().describe('From finished hands, whether or not the chips have left the table'),
    tournaments: z.int().describe('Prizes less entries'),
    casino: z.int().describe('From settled stakes'),
  })
  .meta({ id: 'Results' });
export type Results = z.infer<typeof Results>;

export const protectionRoutes = {
  protection: {
    method: 'GET',
    path: '/me/protection',
    summary: "The caller's limits, what counts towards them, and any break",
    description:
      'Limits are on the chips that a player stakes or buys in for, over the last day, week and month.',
    errors: [],
    access: 'player',
    server: 'wallet',
    answer: Protection,
  },
  changeLimits: {
    method: 'PATCH',
    path: '/me/limits',
    summary: 'Set limits. A tighter one holds at once, and a looser one after 24 hours',
    description:
      'Changes only the periods that are sent. Removing a limit counts as loosening it. Play beyond a limit is refused with `PLAY_LIMIT`.',
    errors: [],
    access: 'player',
    server: 'wallet',
    body: LimitsChange,
    answer: Protection,
  },
  takeBreak: {
    method: 'POST',
    path: '/me/breaks',
    summary: 'Take a time-out or exclude oneself. Nobody can shorten it',
    description:
      'The caller is sat out at cash tables after the hand, taken off waiting lists, and refunded for tournaments that have not begun. New play is refused until the break ends. A tournament that has begun may be played out. A break can be lengthened. If a table or a tournament cannot be reached, the answer is a 503, but the break applies and the room keeps trying the refunds.',
    errors: [],
    access: 'player',
    server: 'wallet',
    body: NewBreak,
    status: 201,
    answer: Protection,
  },
  mayPlay: {
    method: 'GET',
    path: '/me/may-play',
    summary: 'Refused as a buy-in or stake of these chips would be, by a break or a limit. Nothing changes',
    description: "Lets a client say why before the player tries. It does not look at the wallet's balance.",
    errors: ['PLAY_LIMIT', 'ON_TIME_OUT', 'SELF_EXCLUDED'],
    access: 'player',
    server: 'wallet',
    query: z.object({
      chips: z.coerce
        .number()
        .int()
        .min(0)
        .optional()
        .describe('The chips that would be staked. Defaults to 0, which asks only about a break'),
    }),
    answer: z.object({
      left: Chips.nullable().describe('What the tightest limit leaves; null with no limit'),
    }),
  },
  results: {
    method: 'GET',
    path: '/me/results',
    summary: 'What the caller has won or lost since a time',
    description: 'Gives the net in wallet chips, for cash tables, tournaments and the casino.',
    errors: [],
    access: 'player',
    query: z.object({
      since: z.coerce.number().int().min(0).max(4e12).describe('Milliseconds since the epoch'),
    }),
    answer: Results,
  },
} as const satisfies Record<string, Route>;
