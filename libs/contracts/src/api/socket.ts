import { z } from 'zod';
import { Account } from './accounts.js';
import { casinoPushes, casinoRequests } from './casino-messages.js';
import { ChatRemoved, StaffMuteUpdate } from './chat.js';
import { Seed } from './fairness.js';
import { LobbyTable } from './lobby.js';
import { BreakUpdate } from './protection.js';
import { RoomUpdate } from './room-profile.js';
import { RoomStatusUpdate } from './room-status.js';
import { ActionRequired, HoleCards, PublicEvent, TableState } from './table-events.js';
import { ActionName } from './table-view.js';
import { EntryUpdate, TournamentState, WaitUpdate } from './tournament-messages.js';
import { Amount, Chips, Id, line, MessageId, Player, RefusedUntil, SeatNumber, Timestamp } from './values.js';

const Asked = z.object({ id: MessageId });
const AboutTable = Asked.extend({ tableId: Id.describe("The poker table's id") });
const AboutTournament = Asked.extend({ tournamentId: Id.describe("The tournament's id") });
const Entering = AboutTable.extend({ invite: z.string().max(64).optional().describe('For a private table') });
const waitForBigBlind = z.boolean().optional().describe('Wait for the big blind rather than post one');

export const ClientMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('auth'),
    id: MessageId.optional(),
    token: z.string().max(2048).describe('As for the `Authorization` header, without `Bearer`'),
  }),
  Asked.extend({ type: z.literal('ping') }),
  Asked.extend({ type: z.literal('watch_lobby') }),
  Asked.extend({ type: z.literal('unwatch_lobby') }),
  AboutTournament.extend({
    type: z.literal('watch_tournament'),
    invite: z.string().max(64).optional().describe('For a private tournament'),
  }),
  AboutTournament.extend({ type: z.literal('unwatch_tournament') }),
  Entering.extend({ type: z.literal('watch_table') }),
  AboutTable.extend({ type: z.literal('unwatch_table') }),
  Entering.extend({ type: z.literal('request_table_state') }),
  Entering.extend({
    type: z.literal('join_table'),
    buyIn: Amount.min(1).describe('What to sit down with'),
    seat: SeatNumber.optional().describe('From 1. Defaults to the lowest that is free'),
    waitForBigBlind,
    seed: Seed.optional(),
  }),
  AboutTable.extend({ type: z.literal('leave_table') }),
  AboutTable.extend({ type: z.literal('rebuy'), amount: Amount.min(1).describe('What to add to the stack') }),
  AboutTable.extend({
    type: z.literal('sit_out'),
    afterHand: z
      .boolean()
      .optional()
      .describe('Play this hand out, rather than be checked or folded through it'),
  }),
  AboutTable.extend({ type: z.literal('sit_in'), waitForBigBlind }),
  AboutTable.extend({ type: z.literal('time_bank') }),
  AboutTable.extend({
    type: z.literal('action'),
    turn: z.int().min(0).describe('As the `action_required` gave it'),
    action: ActionName.describe("One of the prompt's `legal` actions"),
    amount: Amount.optional().describe("For a bet or raise: the player's total for the street"),
    cards: z
      .array(z.string().max(16))
      .max(10)
      .optional()
      .describe('For a draw: those to discard. With none, the player stands pat'),
    seed: Seed.optional(),
  }),
  AboutTable.extend({
    type: z.literal('table_preferences'),
    straddle: z
      .boolean()
      .optional()
      .describe("Post a straddle whenever the table's rule and the seat allow it"),
    runItTwice: z
      .boolean()
      .optional()
      .describe(
        'Agree to deal the rest of the board twice, where the table allows it and all in the pot agree',
      ),
    topUpTo: Amount.min(1, 'Send null to switch it off.')
      .nullable()
      .optional()
      .describe('At a cash table: the stack to be brought up to between hands. null switches it off'),
  }),
  AboutTable.extend({
    type: z.literal('choose_game'),
    index: z.int().min(0).max(15).describe("In the mix's `variants`, from 0"),
  }),
  AboutTable.extend({ type: z.literal('table_seed'), seed: Seed }),
  AboutTable.extend({
    type: z.literal('show_cards'),
    handNumber: z.int().min(1).describe('Asked during that hand, the cards are shown when it ends'),
  }),
  AboutTable.extend({ type: z.literal('chat'), text: line(280).describe('The line, as plain text') }),
  ...casinoRequests,
]);
export type ClientMessage = z.infer<typeof ClientMessage>;

const Repeated = z
  .literal(true)
  .optional()
  .describe(
    'This id was answered before, perhaps on an earlier connection. This is that answer again, and nothing new was done',
  );

export const Ack = z.object({
  type: z.literal('ack'),
  id: MessageId.optional(),
  serverTime: Timestamp.optional().describe('In answer to auth and ping, for showing deadlines'),
  repeated: Repeated,
});
export type Ack = z.infer<typeof Ack>;

export const ErrorMessage = z.object({
  type: z.literal('error'),
  id: MessageId.nullable().describe('null when the message had no readable id'),
  code: z.string().describe('One of `ErrorCode`, or one that a later release adds. Programs go by this'),
  message: z.string().describe('For people: what is wrong, and what would work'),
  field: z.string().optional().describe('The field at fault'),
  retryAfterMs: z.int().optional().describe('When set, send the same message again after this long'),
  until: RefusedUntil,
  repeated: Repeated,
});
export type ErrorMessage = z.infer<typeof ErrorMessage>;

export const ChatLine = z.object({
  type: z.literal('chat'),
  tableId: Id,
  lineId: z.string().describe('Recent lines are sent again on each watch; this tells them apart'),
  player: Player,
  text: z.string(),
  at: Timestamp,
});
export type ChatLine = z.infer<typeof ChatLine>;

export const WatchEnded = z.object({
  type: z.literal('watch_ended'),
  tableId: Id,
  code: z.string(),
  message: z.string(),
});
export type WatchEnded = z.infer<typeof WatchEnded>;

export const LobbyUpdate = z.object({
  type: z.literal('lobby_update'),
  tables: z.array(LobbyTable).describe('The public tables that changed'),
});
export type LobbyUpdate = z.infer<typeof LobbyUpdate>;

export const WalletUpdate = z.object({
  type: z.literal('wallet_update'),
  transferId: z.string(),
  kind: z.string(),
  amount: z.int(),
  available: Chips,
});
export type WalletUpdate = z.infer<typeof WalletUpdate>;

export const AccountUpdate = z.object({ type: z.literal('account_update'), ...Account.shape });
export type AccountUpdate = z.infer<typeof AccountUpdate>;

export const ServerMessage = z.discriminatedUnion('type', [
  Ack,
  ErrorMessage,
  TableState,
  HoleCards,
  ActionRequired,
  ...PublicEvent.options,
  ChatLine,
  ChatRemoved,
  StaffMuteUpdate,
  WatchEnded,
  LobbyUpdate,
  RoomStatusUpdate,
  RoomUpdate,
  WalletUpdate,
  AccountUpdate,
  BreakUpdate,
  TournamentState,
  EntryUpdate,
  WaitUpdate,
  ...casinoPushes,
]);
export type ServerMessage = z.infer<typeof ServerMessage>;
