import { z } from 'zod';
import { STREET_NAMES } from '../variants.js';
import { DeckCommitment } from './fairness.js';
import { Limit, Stakes, TableSettings, VariantType } from './table-settings.js';
import { Card, Chips, Id, Player, SeatNumber, Timestamp } from './values.js';

export const Street = z.enum(['waiting', ...STREET_NAMES, 'showdown', 'complete']).meta({ id: 'Street' });
export type Street = z.infer<typeof Street>;

/** Every message about a table says where in the play it belongs. */
export const TableContext = z.object({
  tableId: Id,
  handNumber: z.int().describe('0 before the first hand'),
  gameType: VariantType.describe('In a mix, the variant being played'),
  street: Street,
  bettingRound: z.int().describe("Counts the hand's streets from 1; 0 before the first hand"),
});
export type TableContext = z.infer<typeof TableContext>;

export const TableStatus = z.enum(['open', 'paused', 'closing', 'closed']);
export type TableStatus = z.infer<typeof TableStatus>;

export const ActionName = z.enum(['fold', 'check', 'call', 'bet', 'raise', 'draw']);
export type ActionName = z.infer<typeof ActionName>;

export const ForcedBetType = z.enum([
  'small_blind',
  'big_blind',
  'ante',
  'button_blind',
  'bring_in',
  'post',
  'straddle',
]);
export type ForcedBetType = z.infer<typeof ForcedBetType>;

export const LegalAction = z
  .object({
    action: ActionName,
    min: Chips.optional().describe(
      'The least total for the street, for a bet or raise; for a draw, the fewest cards',
    ),
    max: Chips.optional(),
    cost: Chips.optional().describe('What a call takes from the stack'),
  })
  .meta({ id: 'LegalAction' });
export type LegalAction = z.infer<typeof LegalAction>;

export const Prompt = z.object({
  turn: z.int().describe('Names this one decision'),
  deadline: Timestamp,
  legal: z.array(LegalAction),
});
export type Prompt = z.infer<typeof Prompt>;

export const DealtCard = z
  .object({
    card: Card.nullable().describe('null when the viewer may not see it'),
    faceUp: z.boolean().describe('Whether it was dealt face up'),
  })
  .meta({ id: 'DealtCard' });
export type DealtCard = z.infer<typeof DealtCard>;

export const Boards = z
  .array(z.array(Card))
  .optional()
  .describe("Where there are two: each board's cards so far, those that they share included");

export const BombPotHand = z
  .object({ ante: Chips, boards: z.int() })
  .optional()
  .describe('The hand is a bomb pot');

export const MadeHand = z
  .object({ name: z.string(), cards: z.array(Card).describe('The best five') })
  .meta({ id: 'MadeHand' });
export type MadeHand = z.infer<typeof MadeHand>;

export const ShownHand = z
  .object({
    seat: SeatNumber,
    playerId: Id,
    cards: z.array(Card).describe('All the cards that the player holds, in the order dealt'),
    high: MadeHand.nullable().describe(
      'The hand that plays for the pot, in lowball too; null while cards are still to come',
    ),
    low: MadeHand.nullable(),
    second: z
      .object({ high: MadeHand.nullable(), low: MadeHand.nullable() })
      .optional()
      .describe('On a second board'),
  })
  .meta({ id: 'ShownHand' });
export type ShownHand = z.infer<typeof ShownHand>;

export const Preferences = z
  .object({
    straddle: z.boolean(),
    runItTwice: z.boolean(),
    topUpTo: Chips.optional().describe(
      'Between hands, a smaller stack is brought up to this from the wallet',
    ),
    isTopUpStopped: z
      .boolean()
      .optional()
      .describe('True once a top-up could not be made, which switched it off, until topUpTo is sent again'),
  })
  .meta({ id: 'Preferences' });
export type Preferences = z.infer<typeof Preferences>;

export const PlayerStatus = z.object({
  sittingOut: z.boolean(),
  waitingForBigBlind: z.boolean(),
  leaving: z.boolean().describe('Goes when this hand is settled'),
  removed: z.boolean().optional().describe('True if they are leaving because the host or staff removed them'),
  pendingChips: Chips.describe('Bought, and added when this hand is settled'),
  timeBankSeconds: z.int(),
  preferences: Preferences.optional().describe('Absent until the player sets one'),
});

export const SeatView = PlayerStatus.extend({
  seat: SeatNumber,
  player: Player,
  stack: Chips,
  bet: Chips.describe('In front of the player on this street'),
  inHand: z.boolean().describe('Dealt into the current hand'),
  folded: z.boolean().describe('Or mucked at the showdown'),
  allIn: z.boolean(),
  cards: z.array(DealtCard).describe('In the order dealt'),
  forcedBets: z.array(ForcedBetType).describe('Posted in this hand'),
  lastAction: ActionName.nullable().describe('On this street'),
  draws: z.array(z.int()).optional().describe('How many cards they took in each draw of this hand so far'),
}).meta({ id: 'SeatView' });
export type SeatView = z.infer<typeof SeatView>;

export const Pot = z
  .object({ amount: Chips, seats: z.array(SeatNumber).describe('Who can win it') })
  .meta({ id: 'Pot' });
export type Pot = z.infer<typeof Pot>;

const Share = z.object({ seat: SeatNumber, amount: Chips.describe('After rake') });

export const HandResult = z
  .object({
    winners: z.array(
      z.object({
        seat: SeatNumber,
        playerId: Id,
        name: z.string(),
        gross: Chips,
        rake: Chips,
        amount: Chips.describe('After rake'),
      }),
    ),
    pots: z
      .array(
        z.object({
          amount: Chips.describe('Before rake'),
          rake: Chips,
          high: z.array(Share),
          low: z.array(Share),
          hiLo: z
            .enum(['split', 'scoop', 'no_low', 'tied_low'])
            .nullable()
            .describe('null unless a hi-lo pot was shown down'),
          board: z.int().optional().describe('1 or 2: this is the half of a pot that that board decided'),
        }),
      )
      .describe('The main pot first'),
    rake: Chips,
    boards: Boards,
    voided: z
      .object({ reason: z.string() })
      .optional()
      .describe('The hand was called off: nobody won, and all that was put in has gone back'),
  })
  .meta({ id: 'HandResult' });
export type HandResult = z.infer<typeof HandResult>;

export const MixedGame = z
  .object({
    variants: z.array(VariantType),
    limits: z.array(Limit).describe('One for each of `variants`'),
    handsPerVariant: z.int(),
    index: z.int().describe('The place of `current` in `variants`, from 0'),
    nextIndex: z.int(),
    current: VariantType,
    next: VariantType,
    handsDealt: z.int().describe('Of the current variant, this hand included'),
    dealersChoice: z.boolean(),
    chooser: z
      .object({ seat: SeatNumber, playerId: Id, deadline: Timestamp })
      .optional()
      .describe('Who is asked to pick the next game. If they do not, it is `next`'),
  })
  .meta({ id: 'MixedGame' });
export type MixedGame = z.infer<typeof MixedGame>;

export const Actor = z.object({ seat: SeatNumber, playerId: Id, since: Timestamp, deadline: Timestamp });
export type Actor = z.infer<typeof Actor>;

/** A table as one viewer may see it. */
export const TableView = TableContext.extend({
  _seq: z.int().describe('The last public event that this includes'),
  status: TableStatus,
  hostId: Id,
  settings: TableSettings,
  nextSettings: TableSettings.nullable().describe('A change that waits for the hand to end'),
  stakes: Stakes,
  mixedGame: MixedGame.nullable(),
  seats: z.array(SeatView).describe('The occupied seats, in order'),
  reservedSeats: z.array(SeatNumber).describe('Kept for a buy-in that is under way'),
  button: SeatNumber.nullable().describe('null before the first hand and in stud'),
  board: z.array(Card).describe('The first, where there are two'),
  boards: Boards,
  bombPot: BombPotHand,
  isBombPotCalled: z.boolean().optional().describe('For the next hand of a board game'),
  pots: z.array(Pot).describe("Gathered so far, without this street's bets; the main pot first"),
  currentBet: Chips,
  actor: Actor.nullable(),
  shown: z.array(ShownHand),
  result: HandResult.nullable().describe('From the settlement until the next deal'),
  nextCommitment: DeckCommitment.nullable().describe(
    'To the deck of hand `handNumber + 1`, once its game is known',
  ),
}).meta({ id: 'TableView' });
export type TableView = z.infer<typeof TableView>;
