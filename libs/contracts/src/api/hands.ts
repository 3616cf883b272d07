import { z } from 'zod';
import { HoleCards, PublicEvent } from './table-events.js';
import { Stakes, VariantType } from './table-settings.js';
import { HandResult, TableView } from './table-view.js';
import { Card, Chips, Id, Timestamp } from './values.js';

export const HandSummary = z
  .object({
    tableId: Id,
    tableName: z.string(),
    handNumber: z.int(),
    gameType: VariantType,
    stakes: Stakes,
    endedAt: Timestamp,
    cards: z.array(Card).describe("The caller's own"),
    board: z.array(Card),
    pot: Chips,
    net: z.int().describe("The caller's gain or loss"),
    voided: HandResult.shape.voided,
  })
  .meta({ id: 'HandSummary' });
export type HandSummary = z.infer<typeof HandSummary>;

export const HandReplay = z
  .object({
    opening: TableView.describe('The table just before the deal'),
    events: z.array(z.union([PublicEvent, HoleCards])).describe('What the viewer was told, in order'),
  })
  .meta({ id: 'HandReplay' });
export type HandReplay = z.infer<typeof HandReplay>;

export const HistoryFormat = z.enum(['json', 'stars', 'phh']);
export type HistoryFormat = z.infer<typeof HistoryFormat>;
