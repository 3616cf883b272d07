import { z } from 'zod';
import { GameType, Limit, TableSettings } from './table-settings.js';
import { MixedGame, TableStatus } from './table-view.js';
import { Chips, Id, line, PageQuery, Player, Timestamp } from './values.js';

export const LobbyTable = z
  .object({
    id: Id,
    name: z.string(),
    gameType: GameType,
    limit: Limit.describe('In a mix, that of the variant being played'),
    smallBlind: Chips,
    bigBlind: Chips,
    minBuyIn: Chips,
    maxBuyIn: Chips.nullable(),
    ...TableSettings.pick({ rakePercent: true, rakeCap: true, rakeByAdmin: true }).shape,
    ...TableSettings.pick({ straddle: true, runItTwice: true, bombPot: true }).shape,
    mix: z.object(MixedGame.pick({ variants: true, limits: true, dealersChoice: true }).shape).optional(),
    maxPlayers: z.int(),
    players: z.array(Player),
    status: TableStatus,
    isPrivate: z.boolean(),
    hostId: Id,
    closesAt: Timestamp.optional().describe('When an empty table will close by itself, unless someone sits'),
  })
  .meta({ id: 'LobbyTable' });
export type LobbyTable = z.infer<typeof LobbyTable>;

export const LobbyQuery = PageQuery.extend({
  gameType: GameType.optional().describe('Only tables that deal this game, alone or in a mix'),
  minBigBlind: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe('Only tables whose big blind is at least this many chips'),
  maxBigBlind: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe('Only tables whose big blind is at most this many chips'),
  hasSeat: z.stringbool().optional().describe('Only tables with a free seat'),
  search: line(80).optional().describe("Part of the table's name"),
  mine: z.stringbool().optional().describe('Only tables that the caller hosts or sits at, private ones too'),
});
export type LobbyQuery = Partial<z.infer<typeof LobbyQuery>>;

export const BuyInTerms = z
  .object({
    minBuyIn: Chips,
    maxBuyIn: Chips.nullable().describe('null is no cap'),
    rejoinUntil: Timestamp.nullable().describe(
      'Until when `minBuyIn` is the chips that the caller left with',
    ),
  })
  .meta({ id: 'BuyInTerms', description: 'What the caller may sit down with now' });
export type BuyInTerms = z.infer<typeof BuyInTerms>;

export const TallyLine = z
  .object({
    player: Player,
    boughtIn: Chips,
    cashedOut: Chips,
    atTable: Chips.describe('As of the last settled hand'),
    net: z.int(),
    hands: z.int(),
  })
  .meta({ id: 'TallyLine' });
export type TallyLine = z.infer<typeof TallyLine>;

export const Tally = z
  .object({
    items: z.array(TallyLine),
    nextCursor: z.string().nullable(),
    rake: Chips.describe("All that the table has paid the house. With every line's net, it sums to zero"),
    tournamentId: Id.nullable().describe("null at a cash table. A tournament's amounts are not wallet chips"),
  })
  .meta({ id: 'Tally' });
export type Tally = z.infer<typeof Tally>;

export const TableRecord = LobbyTable.pick({
  id: true,
  name: true,
  gameType: true,
  isPrivate: true,
  hostId: true,
})
  .extend({
    tournamentId: Id.nullable(),
    openedAt: Timestamp,
    closedAt: Timestamp.nullable(),
  })
  .meta({ id: 'TableRecord', description: 'What is kept of a poker table, open or closed' });
export type TableRecord = z.infer<typeof TableRecord>;

export const BotSeat = z
  .object({ id: Id, tableId: Id, invite: z.string(), name: z.string() })
  .meta({ id: 'BotSeat', description: "A host's request for a bot" });
export type BotSeat = z.infer<typeof BotSeat>;
