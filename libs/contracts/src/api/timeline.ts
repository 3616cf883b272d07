import { z } from 'zod';
import { TimeZone } from './room-settings.js';
import type { Route } from './route.js';
import { VariantType } from './table-settings.js';
import { Timestamp } from './values.js';

export const TimelinePoint = z.object({
  at: Timestamp.describe("The step's start"),
  game: z.string().describe("A variant's cash hands, a casino game, or `tournaments`"),
  net: z.int().describe('Wallet chips won or lost in this step'),
  played: z.int().describe('Hands, rounds or entries'),
});
export type TimelinePoint = z.infer<typeof TimelinePoint>;

export const PlayingStyle = z.object({
  gameType: VariantType,
  isCash: z.boolean().describe('false for hands in tournaments'),
  hands: z.int().describe('Without void ones'),
  preflopHands: z.int().describe('Those in which the player was asked to act in the first betting round'),
  entered: z.int().describe('Of those, the ones in which they put chips in by choice in that round'),
  raised: z.int().describe('Of those, the ones in which they raised in it'),
  showdowns: z.int(),
  showdownsWon: z.int().describe('Those at which they won a pot, or part of one'),
});
export type PlayingStyle = z.infer<typeof PlayingStyle>;

export const Timeline = z
  .object({
    from: Timestamp.describe("`since` or the account's opening, whichever is later, back to a quarter hour"),
    to: Timestamp,
    step: z.enum(['quarter_hour', 'day', 'month']).describe('For up to 2 days, up to 400, and more'),
    points: z.array(TimelinePoint).describe('Oldest first. A step in which a game was not played has none'),
    styles: z.array(PlayingStyle),
  })
  .meta({ id: 'Timeline' });
export type Timeline = z.infer<typeof Timeline>;

export const timelineRoutes = {
  timeline: {
    method: 'GET',
    path: '/me/results/timeline',
    summary: "The caller's net over time by game, and how they play. Nobody else can ask for it",
    description:
      'The step is a quarter hour, a day or a month, by the length of the period. It can be asked for 60 times a minute.',
    errors: [],
    access: 'player',
    query: z.object({
      since: z.coerce.number().int().min(0).max(4e12).default(0).describe('Milliseconds since the epoch'),
      timeZone: TimeZone.default('UTC').describe('Says where days and months begin'),
    }),
    answer: Timeline,
  },
} as const satisfies Record<string, Route>;
