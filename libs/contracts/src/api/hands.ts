import { z } from 'zod';
import { HoleCards, PublicEvent } from './table-events.js';
import { Stakes, VariantType } from './table-settings.js';
import { HandResult, TableView } from './table-view.js';
import { Card, Chips, Id, Timestamp } from './values.js';

const HandFacts = z.object({
  tableId: Id,
  tableName: z.string(),
  tournamentId: Id.nullable().describe("null at a cash table. A tournament's amounts are not wallet chips"),
  handNumber: z.int(),
  exportNumber: z.string().describe('Its number in PokerStars text'),
  gameType: VariantType,
  stakes: Stakes,
  endedAt: Timestamp,
  board: z.array(Card).describe('The first, if there are two'),
  boards: HandResult.shape.boards,
  pot: Chips,
  voided: HandResult.shape.voided,
});
export type HandFacts = z.infer<typeof HandFacts>;

export const HandSummary = HandFacts.extend({
  cards: z
    .array(Card)
    .describe("The player's own, as held at the end. Staff get only those that a watcher saw"),
  net: z.int().describe("The player's gain or loss"),
}).meta({ id: 'HandSummary' });
export type HandSummary = z.infer<typeof HandSummary>;

export const HandOutline = HandFacts.extend({
  rake: Chips,
  players: z.array(z.object({ id: Id, name: z.string(), net: z.int() })).describe('Those dealt in, by seat'),
}).meta({ id: 'HandOutline', description: 'A hand as a watcher saw it' });
export type HandOutline = z.infer<typeof HandOutline>;

export const HandReplay = z
  .object({
    opening: TableView.describe('The table just before the deal'),
    events: z.array(z.union([PublicEvent, HoleCards])).describe('What the viewer was told, in order'),
  })
  .meta({ id: 'HandReplay' });
export type HandReplay = z.infer<typeof HandReplay>;

export const HandReview = HandReplay.extend({
  text: z.string().nullable().describe('The same view as PokerStars text; null for a void hand'),
}).meta({ id: 'HandReview' });
export type HandReview = z.infer<typeof HandReview>;

export const HistoryFormat = z
  .enum(['json', 'stars', 'phh'])
  .describe('`stars` is PokerStars text, which trackers read, and `phh` is the Poker Hand History format');
export type HistoryFormat = z.infer<typeof HistoryFormat>;
