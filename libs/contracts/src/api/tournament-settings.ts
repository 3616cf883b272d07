import { z } from 'zod';
import { GameType, Limit, MixOptions, VariantType } from './table-settings.js';
import { Amount, Chips, Id, line, Timestamp } from './values.js';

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
    seconds: z.int().min(1).max(86_400),
    isBreak: z.boolean().optional().describe('A break has no blinds'),
    smallBlind: Amount.optional().describe('Defaults to half the big blind'),
    bigBlind: Amount.optional().describe('The small bet in fixed-limit games'),
    ante: Amount.nullish().describe(
      'Defaults to none with blinds, and from the blinds in short deck and stud',
    ),
    bigBlindAnte: z.boolean().optional(),
  })
  .meta({ id: 'NewLevel' });
export type NewLevel = z.infer<typeof NewLevel>;

export const REBUYS_MAX = 100;

export const RebuyTerms = z
  .object({
    cost: EntryAmount.describe('Goes whole to the prize pool'),
    chips: EntryAmount.min(1),
    max: z.int().min(1).max(REBUYS_MAX).optional().describe('For each player. Defaults to 100'),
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
  .object({ cost: EntryAmount.describe('Goes whole to the prize pool'), chips: EntryAmount.min(1) })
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
  .meta({ id: 'BountyTerms' });
export type BountyTerms = z.infer<typeof BountyTerms>;

const ChangeableSettings = z
  .object({
    name: line(80),
    startsAt: Timestamp.min(0).max(8_640_000_000_000).describe('An online tournament starts by itself then'),
    levels: z.array(NewLevel).min(1).max(200).describe('The last one lasts to the end'),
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
      'The one that this edit was made from. If it would undo a later change, it is refused with STALE_EDIT',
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
  mode: TournamentMode,
  format: TournamentFormat,
  gameType: GameType,
  limit: Limit.describe("Defaults to each variant's own"),
  variants: z.array(VariantType).min(1).max(16).describe("A mix's order; defaults to the first seven"),
  ...MixOptions.shape,
  handsPerVariant: z.int().min(1).max(1000),
  seatCount: z.int().min(2).max(10).describe('Of the tables that an online tournament opens'),
  buyIn: EntryAmount.describe('Goes to the prize pool. A live tournament only counts it'),
  fee: EntryAmount,
  startingStack: EntryAmount.min(1),
  minPlayers: z.int().min(2).max(TOURNAMENT_PLAYERS_MAX).describe('With fewer at its start it is cancelled'),
  maxPlayers: z.int().min(2).max(TOURNAMENT_PLAYERS_MAX),
  levelSeconds: z.int().min(1).max(86_400).describe('For the standard levels, when none are given'),
  lateRegistrationLevels: z
    .int()
    .min(0)
    .max(200)
    .describe('Entries are taken through this level. Defaults to none online, and to no limit live'),
  reEntries: z.int().min(0).max(100).describe('For each player. Defaults to none online, and to 100 live'),
  actionSeconds: z.number().min(0.1).max(300),
  nextHandMs: z.int().min(0).max(60_000),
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
