import { z } from 'zod';
import { GameType, Limit, MixOptions, VariantType } from './table-settings.js';
import { Deal, DealTalks } from './tournament-deals.js';
import {
  AddOnTerms,
  BountyTerms,
  Level,
  RebuyTerms,
  TournamentFormat,
  TournamentMode,
} from './tournament-settings.js';
import { Chips, Id, SeatNumber, Timestamp, RefusedUntil } from './values.js';

export const TournamentStatus = z.enum(['registering', 'running', 'finished', 'cancelled']);
export type TournamentStatus = z.infer<typeof TournamentStatus>;

export const TournamentClock = z
  .object({
    status: z.enum(['not_started', 'running', 'paused', 'stopped']),
    isPausedByDirector: z.boolean(),
    resumesAt: Timestamp.nullable().describe('A pause by a host who is entered ends by itself then'),
    haltedBy: z
      .enum(['outage', 'maintenance', 'tables_too_short'])
      .nullable()
      .describe('Online: why no table can deal, which pauses the clock or postpones the start until one can'),
    levelIndex: z.int().describe("The place in the tournament's levels, from 0"),
    level: Level,
    nextLevel: Level.nullable(),
    endsAt: Timestamp.nullable().describe('Count down to this while the clock runs; otherwise null'),
    remainingMs: z.int().describe('Of this level, when the answer was made'),
    nextBreakInMs: z.int().nullable().describe("From this level's end to the next break"),
  })
  .meta({ id: 'TournamentClock' });
export type TournamentClock = z.infer<typeof TournamentClock>;

export const HandForHand = z
  .object({
    currentHandNumber: z.int().describe('The round, from 1'),
    completedTables: z.int(),
    totalTables: z.int().describe('Without those that cannot deal'),
  })
  .meta({ id: 'HandForHand' });
export type HandForHand = z.infer<typeof HandForHand>;

export const TournamentSummary = z
  .object({
    id: Id,
    version: z.int().describe('Rises with every change'),
    name: z.string(),
    mode: TournamentMode,
    format: TournamentFormat,
    status: TournamentStatus,
    cancelReason: z.enum(['too_few_players', 'director', 'data_loss']).nullable(),
    gameType: GameType,
    limit: Limit.nullable().describe("null is each variant's own"),
    variants: z.array(VariantType),
    limits: z.array(Limit).describe('One for each of `variants`'),
    preset: MixOptions.shape.preset.unwrap().nullable().describe('The preset that the mix was made from'),
    dealersChoice: z.boolean(),
    seatCount: z.int(),
    buyIn: Chips,
    fee: Chips,
    rebuy: z.object(RebuyTerms.required().shape).nullable(),
    addOn: z.object(AddOnTerms.shape).nullable(),
    bounty: z.object(BountyTerms.required().shape).nullable(),
    guarantee: Chips,
    isPrivate: z.boolean(),
    hostId: Id.nullable().describe('Who directs a private event'),
    seasonId: Id.nullable(),
    startingStack: Chips,
    minPlayers: z.int(),
    maxPlayers: z.int(),
    fillsWithBots: z.boolean(),
    createdAt: Timestamp,
    startsAt: Timestamp.nullable(),
    startedAt: Timestamp.nullable(),
    isRegistrationOpen: z.boolean(),
    players: z.int(),
    entries: z.int().describe('Re-entries included'),
    playersLeft: z.int(),
    rebuys: z.int(),
    addOns: z.int(),
    prizePool: Chips.describe('With the overlay, and without the bounties. 0 once it is cancelled'),
    overlay: Chips.describe('What the house adds to reach the guarantee'),
    bountyPool: Chips.describe('All the bounties that were paid in'),
    paidPlaces: z.int(),
    winner: z.object({ id: Id, name: z.string() }).nullable(),
  })
  .meta({ id: 'TournamentSummary' });
export type TournamentSummary = z.infer<typeof TournamentSummary>;

export const BalanceSuggestion = z
  .object({
    id: Id,
    fromTableId: Id,
    fromTableName: z.string(),
    fromSeat: SeatNumber,
    toTableId: Id,
    toTableName: z.string(),
    toSeat: SeatNumber,
    playerId: Id,
    playerName: z.string(),
    status: z.literal('pending').describe('One that is accepted, cancelled or expired is listed no more'),
    createdAt: Timestamp,
    preview: z
      .object({ fromBefore: z.int(), fromAfter: z.int(), toBefore: z.int(), toAfter: z.int() })
      .describe("The two tables' players, once the suggestions listed before this one are taken"),
  })
  .meta({ id: 'BalanceSuggestion' });
export type BalanceSuggestion = z.infer<typeof BalanceSuggestion>;

export const TournamentView = TournamentSummary.extend({
  levels: z.array(Level),
  payouts: z.array(z.number()).nullable(),
  lateRegistrationLevels: z.int().nullable().describe('null is no limit'),
  reEntries: z.int(),
  autoBalance: z.boolean(),
  clock: TournamentClock,
  handForHand: z.boolean(),
  round: HandForHand.nullable().describe('While hand-for-hand is on'),
  tableCount: z.int(),
  unseatedPlayers: z.int(),
  isFinalTable: z.boolean(),
  isBalanced: z.boolean(),
  needsMoves: z.int(),
  breakableTableId: Id.nullable().describe('The emptiest table, when its players fit at the others'),
  totalChips: Chips,
  averageStack: Chips,
  topPrizes: z.array(Chips).describe('Up to the first ten, as they are without a deal'),
  isRebuyOpen: z.boolean(),
  isAddOnOpen: z.boolean(),
  addOnLevelIndex: z.int().nullable().describe("The add-on's break, as its place in levels"),
  mayHaveBubble: z.boolean().describe('No rebuy or add-on is still to come, so hand-for-hand is allowed'),
  mayDeal: z.boolean().describe('Talks of a deal can be opened now'),
  talks: DealTalks.nullable().describe('While play is paused for a deal'),
  deal: Deal.nullable().describe('The deal that was made'),
}).meta({ id: 'TournamentView' });
export type TournamentView = z.infer<typeof TournamentView>;

export const SeatDetail = z
  .object({
    position: SeatNumber,
    playerId: Id.nullable(),
    playerName: z.string().nullable(),
    chipCount: Chips.nullable(),
    bounty: Chips.nullable().describe("On the player's head"),
    isEmpty: z.boolean(),
    isLocked: z.boolean(),
    isArriving: z.boolean().describe('Online: kept for a player who is still on the way, or may rebuy'),
  })
  .meta({ id: 'SeatDetail' });
export type SeatDetail = z.infer<typeof SeatDetail>;

export const TableDetail = z
  .object({
    id: Id.describe('Online, also the id to watch'),
    name: z.string(),
    seatCount: z.int(),
    playerCount: z.int(),
    dealerButtonPosition: SeatNumber.nullable(),
    isActive: z.boolean(),
    handCompleted: z.boolean().describe('In this round of hand-for-hand'),
    isWaiting: z.boolean().describe('Online: too short of players to deal'),
    roundBusts: z
      .array(z.object({ playerId: Id, playerName: z.string(), startingStack: Chips.nullable() }))
      .describe('Those who have gone out here in this round of hand-for-hand, with their stacks if given'),
    seats: z.array(SeatDetail),
  })
  .meta({ id: 'TableDetail' });
export type TableDetail = z.infer<typeof TableDetail>;

export const SeatAssignment = z
  .object({ playerId: Id, tableId: Id, tableName: z.string(), seatPosition: SeatNumber })
  .meta({ id: 'SeatAssignment' });
export type SeatAssignment = z.infer<typeof SeatAssignment>;

export const BalanceSummary = z
  .object({
    isBalanced: z
      .boolean()
      .describe(
        'No table with a free seat is two or more short of another, and no online player is alone who could have company',
      ),
    maxDifference: z.int(),
    needsMoves: z.int(),
  })
  .meta({ id: 'BalanceSummary' });
export type BalanceSummary = z.infer<typeof BalanceSummary>;

export const SuggestionOutcome = BalanceSummary.extend({
  id: Id,
  status: z.enum(['accepted', 'cancelled']),
}).meta({ id: 'SuggestionOutcome' });
export type SuggestionOutcome = z.infer<typeof SuggestionOutcome>;

const TableCount = z.object({ tableId: Id, tableName: z.string(), playerCount: z.int() });

export const BalanceStatus = BalanceSummary.extend({
  tables: z.array(TableCount),
  stalledTables: z
    .array(TableCount)
    .describe('Online: those that cannot deal, with one player, or three or more short of the fullest'),
  breakableTableId: TournamentView.shape.breakableTableId,
  suggestions: z.array(BalanceSuggestion).describe('Those that are pending'),
}).meta({ id: 'BalanceStatus' });
export type BalanceStatus = z.infer<typeof BalanceStatus>;

export const BreakTableResult = z
  .object({
    brokenTableId: Id,
    brokenTableName: z.string(),
    moves: z.array(
      z.object({
        playerId: Id,
        playerName: z.string(),
        fromSeat: SeatNumber,
        toTableId: Id,
        toTableName: z.string(),
        toSeat: SeatNumber,
      }),
    ),
  })
  .meta({ id: 'BreakTableResult' });
export type BreakTableResult = z.infer<typeof BreakTableResult>;

export const Standing = z
  .object({
    id: Id.describe("The player's"),
    name: z.string(),
    isBot: z.boolean(),
    accountId: Id.nullable().describe('The member that a live entrant is linked to. Online it is id'),
    status: z
      .enum(['unseated', 'seated', 'moving', 'rebuying', 'finished', 'withdrawn'])
      .describe('An online player who is rebuying is out of chips, and keeps their seat for the moment'),
    tableId: Id.nullable().describe('null while moving'),
    tableName: z.string().nullable(),
    seat: SeatNumber.nullable(),
    chipCount: Chips,
    entries: z.int(),
    isLocked: z.boolean(),
    place: z.int().nullable().describe('null while playing, and until a round of hand-for-hand has ended'),
    isTied: z.boolean(),
    prize: Chips.describe('Their share, where there was a deal'),
    mayReEnter: z.boolean(),
    rebuys: z.int(),
    hasAddOn: z.boolean(),
    mayRebuy: z.boolean(),
    mayAddOn: z.boolean(),
    rebuyOfferEndsAt: Timestamp.nullable().describe('Online, while they are offered a rebuy'),
    chipsOnTheWay: Chips.describe('Online: bought, and added when the hand ends'),
    bounty: Chips.describe('On their head'),
    bountiesWon: Chips.describe('With their own, if they were still in at the end'),
    knockouts: z.int().describe('A shared one counts for each who shares it'),
    knockedOutBy: z
      .array(z.object({ id: Id, name: z.string() }))
      .describe('While they are out. Empty if nobody was named'),
    paid: Chips.describe('Buy-ins, bounties, fees, rebuys and add-on, less what was refunded'),
    refunded: Chips.describe('Online, what cancelling the tournament gave back'),
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof Standing>;

export const TournamentEntry = Standing.extend({
  tournamentId: Id,
  tournamentName: z.string(),
  tournamentStatus: TournamentStatus,
  cancelReason: TournamentSummary.shape.cancelReason,
  mode: TournamentMode.describe(
    'A live entry is one that a director has linked to the player. It has no tableId',
  ),
  startedAt: Timestamp.nullable(),
  players: z.int().describe('How many have entered'),
  version: z.int().describe("The tournament's; of two entries, the higher is newer"),
}).meta({ id: 'TournamentEntry', description: "A player's own part in a tournament" });
export type TournamentEntry = z.infer<typeof TournamentEntry>;

export const Prize = z.object({ place: z.int(), amount: Chips }).meta({ id: 'Prize' });
export type Prize = z.infer<typeof Prize>;

export const AuditEntry = z
  .object({
    id: z.string(),
    version: z.int(),
    at: Timestamp,
    by: z.object({ id: Id, name: z.string() }).nullable().describe('null when it happened by itself'),
    type: z.string().describe('Such as player_moved or table_broken'),
    text: z.string(),
    details: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof AuditEntry>;

export const Blueprint = z
  .object({
    id: Id,
    version: z.int().describe('Differs whenever the rest does'),
    name: z.string(),
    tableConfigs: z.array(z.object({ name: z.string(), seatCount: z.int() })),
  })
  .meta({ id: 'Blueprint', description: "A venue's tables" });
export type Blueprint = z.infer<typeof Blueprint>;

export const Wait = z
  .object({
    id: Id,
    tableId: Id,
    tableName: z.string(),
    buyIn: Chips,
    status: z.enum(['waiting', 'seated', 'left', 'refused']),
    position: z.int().nullable().describe('From 1, while waiting'),
    reason: z
      .object({ code: z.string(), message: z.string(), until: RefusedUntil })
      .nullable()
      .describe('When refused'),
  })
  .meta({ id: 'Wait', description: "A place on a cash table's waiting list" });
export type Wait = z.infer<typeof Wait>;
