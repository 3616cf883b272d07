import { z } from 'zod';
import {
  ActionSeconds,
  GameType,
  HandsPerVariant,
  Limit,
  MixOptions,
  NextHandMs,
  VariantType,
} from './table-settings.js';
import { Amount, Chips, defaulting, Id, line, Timestamp } from './values.js';

export const TOURNAMENT_PLAYERS_MAX = 20_000;
/** In one request. */
export const PLAYERS_AT_ONCE = 500;
export const ENTRANT_NAME_LENGTH_MAX = 60;

/** Small enough that a full field's chips and prize pool stay exact, with every re-entry, rebuy and bounty. */
const EntryAmount = Amount.max(1_000_000_000, 'The most is 1000000000 chips.');

export const TournamentMode = z.enum(['live', 'online']);
export type TournamentMode = z.infer<typeof TournamentMode>;

export const TournamentFormat = z
  .enum(['scheduled', 'sit_and_go'])
  .describe('A sit-and-go starts when it is full');
export type TournamentFormat = z.infer<typeof TournamentFormat>;

export const NewLevel = z
  .object({
    number: z
      .int()
      .nullish()
      .describe('May be sent back as it was read. Levels are numbered by their order alone'),
    seconds: z.int().min(1).max(86_400).describe('How long it lasts'),
    isBreak: z.boolean().optional().describe('A break has no blinds'),
    smallBlind: Amount.optional().describe('Defaults to half the big blind'),
    bigBlind: Amount.optional().describe('The small bet in fixed-limit games'),
    ante: Amount.nullish().describe(
      'Defaults to none with blinds, and from the blinds in short deck and stud',
    ),
    bigBlindAnte: z.boolean().optional().describe('The big blind alone posts the ante'),
  })
  .meta({ id: 'NewLevel' });
export type NewLevel = z.infer<typeof NewLevel>;

export const REBUYS_MAX = 100;

export const RebuyTerms = z
  .object({
    cost: EntryAmount.describe('Goes whole to the prize pool'),
    chips: EntryAmount.min(1).describe('The tournament chips that it buys'),
    max: z.int().min(1).max(REBUYS_MAX).optional().describe('The most for each player. Defaults to 100'),
    throughLevel: z.int().min(1).max(200).describe('Rebuys end as this level does'),
    offerSeconds: z
      .int()
      .min(1)
      .max(120)
      .optional()
      .describe('Online, how long a player who is out of chips has to decide. Defaults to 20'),
  })
  .meta({ id: 'RebuyTerms', description: 'For a player who has the starting stack or less' });
export type RebuyTerms = z.infer<typeof RebuyTerms>;

export const AddOnTerms = z
  .object({
    cost: EntryAmount.describe('Goes whole to the prize pool'),
    chips: EntryAmount.min(1).describe('The tournament chips that it buys'),
  })
  .meta({ id: 'AddOnTerms', description: 'Once each, in the first break after the rebuys' });
export type AddOnTerms = z.infer<typeof AddOnTerms>;

export const BountyTerms = z
  .object({
    amount: EntryAmount.min(1).describe('Paid on top of buyIn with each entry and re-entry'),
    progressive: z
      .boolean()
      .optional()
      .describe("Half of a bounty is paid, and the rest joins the winner's own. Off by default"),
  })
  .meta({ id: 'BountyTerms', description: 'Whoever knocks a player out wins the bounty on their head' });
export type BountyTerms = z.infer<typeof BountyTerms>;

const ChangeableSettings = z
  .object({
    name: line(80).describe("The tournament's name"),
    startsAt: Timestamp.min(0).max(8_640_000_000_000).describe('An online tournament starts by itself then'),
    levels: z
      .array(NewLevel)
      .min(1)
      .max(200)
      .describe(
        'The last one lasts to the end. A new tournament defaults to standard levels, from about 100 big blinds a player',
      ),
    payouts: z
      .array(z.number().min(0.01).max(100))
      .min(1)
      .max(1000)
      .describe('Percentages from first place down, adding up to 100. By default they follow the field'),
    autoBalance: z
      .boolean()
      .describe(
        'Online: move players and break tables without a director. On by default, and always in a sit-and-go',
      ),
    guarantee: EntryAmount.describe('The least that the prize pool will be. The house makes up the rest'),
    seasonId: Id.nullable().describe('The season that it counts towards. It can be changed after the end'),
  })
  .partial();

export const TournamentChange = ChangeableSettings.extend({
  version: z
    .int()
    .min(0)
    .optional()
    .describe(
      'The one that this edit was made from. If it would undo a later change, it is refused with STALE_EDIT. Without it, only levels are checked',
    ),
  formerIndexes: z
    .array(z.int().min(0).max(199).nullable())
    .max(200)
    .optional()
    .describe(
      'For each of levels, its index before this edit, or null. Without it, the two lists are compared',
    ),
}).meta({ id: 'TournamentChange' });
export type TournamentChange = z.infer<typeof TournamentChange>;

export const NewTournament = ChangeableSettings.extend({
  mode: TournamentMode.describe(
    '`online` is dealt by the room. `live` is played with real cards, and recorded by a director',
  ),
  format: defaulting(TournamentFormat, 'scheduled'),
  gameType: defaulting(
    GameType.optional().describe('The variant, or `MIXED_GAME` for several in turn'),
    'TEXAS_HOLDEM',
  ),
  limit: Limit.describe("Defaults to each variant's own"),
  variants: z.array(VariantType).min(1).max(16).describe("A mix's order; defaults to the first seven"),
  ...MixOptions.shape,
  handsPerVariant: HandsPerVariant,
  seatCount: z
    .int()
    .min(2)
    .max(10)
    .describe(
      "Of the tables that an online tournament opens. Defaults to 9, or fewer if the game or a sit-and-go's field has fewer",
    ),
  buyIn: defaulting(EntryAmount.describe('Goes to the prize pool. A live tournament only counts it'), 0),
  fee: defaulting(EntryAmount.describe('Goes to the house, on top of buyIn'), 0),
  startingStack: EntryAmount.min(1).describe(
    'In tournament chips. Defaults to 10000, or 1500 in a sit-and-go',
  ),
  minPlayers: defaulting(
    z.int().min(2).max(TOURNAMENT_PLAYERS_MAX).describe('With fewer at its start it is cancelled'),
    2,
  ),
  maxPlayers: z
    .int()
    .min(2)
    .max(TOURNAMENT_PLAYERS_MAX)
    .describe(
      'Defaults to as many as the room allows. A sit-and-go starts at this many, and defaults to seatCount or 6',
    ),
  levelSeconds: z
    .int()
    .min(1)
    .max(86_400)
    .describe(
      'For the standard levels, when none are given. Defaults to 1200 live, 600 online, and 180 in a sit-and-go',
    ),
  lateRegistrationLevels: z
    .int()
    .min(0)
    .max(200)
    .describe(
      'Entries are taken through this level and any break after it. Defaults to none online, and to no limit live',
    ),
  reEntries: z.int().min(0).max(100).describe('For each player. Defaults to none online, and to 100 live'),
  actionSeconds: defaulting(ActionSeconds, 30),
  nextHandMs: defaulting(NextHandMs, 4000),
  repeats: z.boolean().describe('A sit-and-go opens another like it when it starts'),
  fillsWithBots: z.boolean().describe("The room's bots fill a sit-and-go once a person has registered"),
  rebuy: RebuyTerms,
  addOn: AddOnTerms,
  bounty: BountyTerms,
  isPrivate: z
    .boolean()
    .describe(
      'Online: entered by invitation, and directed by whoever opens it. It has no fee, guarantee or season',
    ),
})
  .partial()
  .required({ name: true, mode: true })
  .meta({ id: 'NewTournament' });
export type NewTournament = z.infer<typeof NewTournament>;

export const Level = z
  .object({
    number: z.int().nullable().describe('Counts the levels of play from 1; null for a break'),
    isBreak: z.boolean(),
    seconds: z.int(),
    smallBlind: Chips,
    bigBlind: Chips,
    ante: Chips.nullable().describe("null is the variant's own"),
    bigBlindAnte: z.boolean(),
  })
  .meta({ id: 'Level' });
export type Level = z.infer<typeof Level>;
