import { z } from 'zod';
import { DeckCommitment, DrawTrail } from './fairness.js';
import { Stakes, TableSettings, VariantType } from './table-settings.js';
import {
  ActionName,
  Actor,
  Boards,
  BombPotHand,
  DealtCard,
  ForcedBetType,
  HandResult,
  MixedGame,
  Pot,
  Prompt,
  PlayerStatus,
  ShownHand,
  TableContext,
  TableStatus,
  TableView,
} from './table-view.js';
import { Card, Chips, Id, Player, SeatNumber, Timestamp } from './values.js';

const Public = TableContext.extend({
  _seq: z.int().describe('Rises by one per table, the same for every viewer'),
  _ts: Timestamp,
});
const AtSeat = Public.extend({ seat: SeatNumber, playerId: Id });
const SeatChips = z.object({ seat: SeatNumber, amount: Chips });

/** What everyone at a table is told, in the same words and order. */
export const PublicEvent = z.discriminatedUnion('type', [
  Public.extend({ type: z.literal('table_status'), status: TableStatus }),
  Public.extend({ type: z.literal('settings_scheduled'), settings: TableSettings }),
  Public.extend({ type: z.literal('settings_changed'), settings: TableSettings, stakes: Stakes }),
  Public.extend({ type: z.literal('deck_redrawn'), nextCommitment: DeckCommitment }),
  Public.extend({ type: z.literal('bomb_pot_called'), isCalled: z.boolean() }),
  AtSeat.extend({ type: z.literal('game_choice_offered'), deadline: Timestamp }),
  Public.extend({
    type: z.literal('game_chosen'),
    index: z.int().describe("In the mix's `variants`, from 0"),
    next: VariantType,
    playerId: Id.nullable().describe('null when nobody chose in time'),
    nextCommitment: DeckCommitment.nullable().describe('Give it a seed'),
  }),
  Public.extend({ type: z.literal('seat_reserved'), seat: SeatNumber }),
  Public.extend({ type: z.literal('seat_released'), seat: SeatNumber }),
  AtSeat.extend({ type: z.literal('player_joined'), player: Player, stack: Chips, ...PlayerStatus.shape }),
  AtSeat.extend({ type: z.literal('player_status'), ...PlayerStatus.shape }),
  AtSeat.extend({ type: z.literal('chips_added'), amount: Chips, stack: Chips }),
  AtSeat.extend({
    type: z.literal('player_left'),
    reason: z.enum(['left', 'removed', 'away', 'table_closed', 'moved', 'busted']),
    cashOut: Chips,
    transferId: z.string().nullable().describe('Pending until a wallet_update names it; null with no chips'),
  }),
  Public.extend({
    type: z.literal('hand_started'),
    button: SeatNumber.nullable(),
    stakes: Stakes,
    mixedGame: MixedGame.nullable(),
    nextCommitment: DeckCommitment.nullable().describe('To the deck of the hand after this one'),
    players: z.array(z.object({ seat: SeatNumber, playerId: Id, stack: Chips })),
    bombPot: BombPotHand,
  }),
  Public.extend({
    type: z.literal('forced_bets'),
    bets: z.array(SeatChips.extend({ playerId: Id, type: ForcedBetType, stack: Chips })),
    currentBet: Chips.describe('What it costs to stay in, which a short blind does not lower'),
  }),
  Public.extend({
    type: z.literal('cards_dealt'),
    deals: z.array(z.object({ seat: SeatNumber, cards: z.array(DealtCard).describe('The new cards') })),
  }),
  Public.extend({
    type: z.literal('community_cards'),
    cards: z.array(Card),
    allCards: z.array(Card),
    boards: Boards,
  }),
  Public.extend({ type: z.literal('draw_started') }),
  Public.extend({
    type: z.literal('betting_started'),
    seat: SeatNumber.describe('Who acts first'),
    currentBet: Chips,
    pot: Chips,
  }),
  Public.extend({ type: z.literal('turn_started'), ...Actor.shape }),
  AtSeat.extend({
    type: z.literal('turn_extended'),
    deadline: Timestamp,
    reason: z.enum(['time_bank', 'outage']),
    timeBankSeconds: z.int(),
  }),
  AtSeat.extend({
    type: z.literal('player_acted'),
    action: ActionName,
    amount: Chips.describe("The player's total for the street"),
    paid: Chips.describe('What this action took from the stack'),
    stack: Chips,
    allIn: z.boolean(),
    timedOut: z.boolean(),
    count: z.int().optional().describe('For a draw: how many cards; 0 is standing pat'),
    ...DrawTrail.shape,
  }),
  Public.extend({
    type: z.literal('pot_update'),
    pots: z.array(Pot),
    total: Chips,
    collected: z.array(SeatChips),
    returned: SeatChips.nullable().describe('The uncalled part of a bet'),
  }),
  Public.extend({
    type: z.literal('showdown'),
    revealTiming: z.enum(['all_in_before_runout', 'showdown']),
    hands: z.array(ShownHand).describe('In the order shown'),
    mucked: z.array(SeatNumber),
    runItTwice: z.boolean().optional().describe('The rest of the board is dealt twice'),
  }),
  Public.extend({
    type: z.literal('hand_result'),
    ...HandResult.shape,
    stacks: z.array(z.object({ seat: SeatNumber, playerId: Id, stack: Chips })),
  }),
  Public.extend({ type: z.literal('cards_shown'), ...ShownHand.shape }),
]);
export type PublicEvent = z.infer<typeof PublicEvent>;

const Private = TableContext.extend({ _seq: z.int().describe('The current one; none is used up') });

export const TableState = TableView.extend({ type: z.literal('table_state') });
export type TableState = z.infer<typeof TableState>;

export const HoleCards = Private.extend({
  type: z.literal('hole_cards'),
  seat: SeatNumber,
  cards: z.array(Card).describe("All the receiver's face-down cards, in the order dealt"),
  discarded: z.array(Card).optional().describe('All that the receiver has discarded in this hand, in order'),
});
export type HoleCards = z.infer<typeof HoleCards>;

export const ActionRequired = Private.extend({
  type: z.literal('action_required'),
  seat: SeatNumber,
  ...Prompt.shape,
});
export type ActionRequired = z.infer<typeof ActionRequired>;

export type TableMessage = PublicEvent | TableState | HoleCards | ActionRequired;
