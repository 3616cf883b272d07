import { z } from 'zod';
import { MIX_PRESETS, VARIANT_TYPES } from '../variants.js';
import { Amount, Chips, defaulting, line } from './values.js';

export const VariantType = z.enum(VARIANT_TYPES).meta({ id: 'VariantType' });
export type VariantType = z.infer<typeof VariantType>;

export const GameType = z.enum([...VariantType.options, 'MIXED_GAME']).meta({ id: 'GameType' });
export type GameType = z.infer<typeof GameType>;

export const Limit = z.enum(['NO_LIMIT', 'POT_LIMIT', 'FIXED_LIMIT']);
export type Limit = z.infer<typeof Limit>;

const ButtonRule = z.enum(['moving', 'dead']);

export const Straddle = z.enum(['under_the_gun', 'button']).describe('Who may post two big blinds live');
export type Straddle = z.infer<typeof Straddle>;

export const BombPot = z
  .object({
    everyHands: z.int().min(0).max(1000).optional().describe("With none, or 0, only on the host's call"),
    ante: Amount.min(1).describe('What each player posts'),
    boards: defaulting(z.int().min(1).max(2).optional().describe('How many boards are dealt'), 1),
  })
  .meta({
    id: 'BombPot',
    description: 'In a board game, all post this ante and no blinds, and play starts on the flop',
  });

/** What a mix takes besides its `variants` and `handsPerVariant`. */
export const MixOptions = z
  .object({
    limits: z
      .array(Limit.nullable())
      .max(16)
      .describe("One for each of `variants`. With null it is `limit`, or else the variant's own"),
    preset: z
      .enum(Object.keys(MIX_PRESETS) as (keyof typeof MIX_PRESETS)[])
      .describe('In place of `variants` and `limits`'),
    dealersChoice: z.boolean().describe('The players in turn pick the next variant from the list'),
  })
  .partial();
export type MixOptions = z.infer<typeof MixOptions>;

/** The most rake that anyone but an admin may set. */
export const HOST_RAKE_PERCENT_MAX = 10;

/** How long a player's table may stand empty by default. A private one may be made for a game some weeks off. */
export const EMPTY_TABLE_SECONDS = { public: 86_400, private: 30 * 86_400 };

export const ActionSeconds = z
  .number()
  .min(0.1)
  .max(300)
  .describe('The seconds that a player has for a turn');
export const NextHandMs = z
  .int()
  .min(0)
  .max(60_000)
  .describe(
    'The pause between hands, in milliseconds. It is doubled after a showdown with an all-in or two boards, and trebled after a hand that was run twice',
  );
export const HandsPerVariant = defaulting(
  z.int().min(1).max(1000).describe('In a mix, the hands of each variant in turn'),
  6,
);

/** What may be changed once a table is open. It takes effect from the next hand. */
export const TableChange = z
  .object({
    name: line(80).describe("The table's name"),
    smallBlind: Amount.describe('At most the big blind'),
    bigBlind: Amount.min(1).describe('The other amounts default from it'),
    ante: Amount.describe('Defaults to none with blinds, and from the blinds in short deck and stud'),
    bigBlindAnte: z.boolean().describe('The big blind alone posts the ante'),
    bringIn: Amount.min(1).describe('In stud; defaults to half the small bet'),
    smallBet: Amount.min(1).describe('Fixed-limit; defaults to the big blind'),
    bigBet: Amount.min(1).describe('Fixed-limit; defaults to twice the small bet'),
    raiseCap: z.int().min(1).max(100).describe('Fixed-limit: the most raises in a round'),
    minBuyIn: Amount.min(1).describe('The least that a player may sit down with; defaults to one big blind'),
    maxBuyIn: Amount.min(1).nullable().describe('The most that a player may buy in for. null is no cap'),
    actionSeconds: ActionSeconds,
    nextHandMs: NextHandMs,
    timeBankSeconds: z.int().min(0).max(300).describe('The seconds that one use of the time bank adds'),
    timeBankTotalSeconds: z
      .int()
      .min(0)
      .max(3600)
      .describe("The seconds in a player's time bank when they sit down"),
    sitOutSeconds: z.int().min(1).max(86_400).describe('How long a player may sit out and keep the seat'),
    rejoinSeconds: z
      .int()
      .min(0)
      .max(86_400)
      .describe('How long a player who left must bring those chips back; defaults to 1800, or 0 if private'),
    closeAfterSeconds: z
      .int()
      .min(0)
      .max(EMPTY_TABLE_SECONDS.private)
      .describe(
        'How long the table may stand empty; 0 marks it to stay, which a guest may not. Defaults to a day, 30 days if private, or 0 for staff',
      ),
    rakePercent: z
      .number()
      .min(0)
      .max(100)
      .describe(`The house's share of each pot, in percent. Over ${HOST_RAKE_PERCENT_MAX} needs an admin`),
    rakeCap: Amount.describe('The most rake from one hand. 0 is no cap'),
    noFlopNoDrop: z.boolean().describe('A hand that ends in its first round of betting pays no rake'),
    straddle: Straddle.nullable().describe('Who may post two big blinds live. null is nobody'),
    runItTwice: z.boolean().describe('Players who are all-in may have the rest of the board dealt twice'),
    bombPot: BombPot.nullable().describe('null is no bomb pots'),
  })
  .partial()
  .meta({ id: 'TableChange' });
export type TableChange = z.infer<typeof TableChange>;

/** A change leaves alone what it does not name, so only a new table has these defaults. */
const NEW_TABLE_DEFAULTS = {
  bigBlindAnte: defaulting(TableChange.shape.bigBlindAnte, false),
  raiseCap: defaulting(TableChange.shape.raiseCap, 4),
  maxBuyIn: defaulting(TableChange.shape.maxBuyIn, null),
  actionSeconds: defaulting(TableChange.shape.actionSeconds, 30),
  nextHandMs: defaulting(TableChange.shape.nextHandMs, 4000),
  timeBankSeconds: defaulting(TableChange.shape.timeBankSeconds, 10),
  timeBankTotalSeconds: defaulting(TableChange.shape.timeBankTotalSeconds, 30),
  sitOutSeconds: defaulting(TableChange.shape.sitOutSeconds, 600),
  rakePercent: defaulting(TableChange.shape.rakePercent, 0),
  rakeCap: defaulting(TableChange.shape.rakeCap, 0),
  noFlopNoDrop: defaulting(TableChange.shape.noFlopNoDrop, true),
  straddle: defaulting(TableChange.shape.straddle, null),
  runItTwice: defaulting(TableChange.shape.runItTwice, false),
  bombPot: defaulting(TableChange.shape.bombPot, null),
};

export const NewTable = TableChange.required({ name: true, smallBlind: true, bigBlind: true })
  .extend({
    ...NEW_TABLE_DEFAULTS,
    gameType: GameType.describe('The variant, or `MIXED_GAME` for several in turn'),
    limit: Limit.optional().describe("Defaults to each variant's own"),
    maxPlayers: z
      .int()
      .min(2)
      .max(10)
      .optional()
      .describe('The seats. Defaults to 9, or the most that the game can deal to'),
    buttonRule: defaulting(
      ButtonRule.optional().describe(
        'When a player leaves, `moving` takes the button to the next player, and `dead` may leave it on an empty seat',
      ),
      'moving',
    ),
    variants: z
      .array(VariantType)
      .min(1)
      .max(16)
      .optional()
      .describe("A mix's order; defaults to the first seven"),
    ...MixOptions.shape,
    handsPerVariant: HandsPerVariant.optional(),
    isPrivate: defaulting(z.boolean().optional().describe('Unlisted, and entered by invitation'), false),
  })
  .meta({ id: 'NewTable' });
export type NewTable = z.infer<typeof NewTable>;

export const TableSettings = z
  .object({
    name: z.string(),
    gameType: GameType,
    isPrivate: z.boolean(),
    maxPlayers: z.int(),
    smallBlind: Chips,
    bigBlind: Chips,
    ante: Chips.optional().describe('This and the next are absent where they follow from the blinds'),
    bringIn: Chips.optional(),
    minBuyIn: Chips,
    maxBuyIn: Chips.nullable().describe('null is no cap'),
    actionSeconds: z.number(),
    nextHandMs: z.int(),
    timeBankSeconds: z.int(),
    sitOutSeconds: z.int(),
    buttonRule: ButtonRule,
    rakePercent: z.number(),
    rakeCap: Chips,
    rakeByAdmin: z.boolean().describe("Otherwise any rake is the host's choice"),
    rejoinSeconds: z.int(),
    closeAfterSeconds: z.int().describe('How long the table may stand empty; 0 if it stays'),
    noFlopNoDrop: z.boolean(),
    straddle: Straddle.optional().describe('This and the next two are absent when off'),
    runItTwice: z.boolean().optional(),
    bombPot: z.object({ everyHands: z.int(), ante: Chips, boards: z.int() }).optional(),
    tournamentId: z.string().optional().describe('Absent at a cash table'),
  })
  .meta({ id: 'TableSettings' });
export type TableSettings = z.infer<typeof TableSettings>;

export const Stakes = z
  .object({
    limit: Limit,
    smallBlind: Chips,
    bigBlind: Chips.describe('The button blind in short deck'),
    ante: Chips,
    bigBlindAnte: z.boolean(),
    bringIn: Chips,
    smallBet: Chips,
    bigBet: Chips,
  })
  .meta({ id: 'Stakes', description: 'The amounts in force for the variant being played' });
export type Stakes = z.infer<typeof Stakes>;
