import type { EventPlace } from '@cardroom/contracts';
import type { DeckCommitment } from '@cardroom/contracts/api';
import {
  type BuyInRequested,
  type KeptSeats,
  type LeaveReason,
  type Preferences,
  type Settings,
  type SitOutReason,
  TableStatus,
} from '@cardroom/contracts/table';
import { type Hand, type HandPlayer, playerAt } from '../hand/hand.js';
import { NO_POSITIONS, type Positions } from './button.js';
import { type GameChoice, MIX_START, type MixPlace, NO_CHOICE } from './mix.js';
import { DEFAULT_SETTINGS } from './settings.js';
import { type Directed, UNDIRECTED } from './tournament/state.js';

/** Raise this whenever the shape of `TableState` changes, so that older snapshots are ignored. */
export const TABLE_STATE_VERSION = 10;

export interface Seat {
  readonly seat: number;
  readonly playerId: string;
  readonly name: string;
  readonly isBot: boolean;
  /** While the player is in a hand, this is what they began it with: see `stackOf`. */
  readonly stack: number;
  /** Bought, and added between hands. */
  readonly pendingChips: number;
  /** Was dealt into the latest hand. */
  readonly inHand: boolean;
  readonly away: { readonly reason: SitOutReason; readonly untilMs: number } | null;
  /** Is new, or has missed the big blind. */
  readonly owesBlind: boolean;
  readonly waitsForBigBlind: boolean;
  readonly leaving: LeaveReason | null;
  readonly timeBankSeconds: number;
  readonly preferences: Preferences | undefined;
}

/** A buy-in that the wallet has not yet answered. */
export interface OpenBuyIn extends BuyInRequested {
  readonly place: EventPlace;
  /** The player has gone since, so a yes is refunded. */
  readonly withdrawn: boolean;
}

/** A player who left within `rejoinSeconds`, and must bring `chips` back to sit again. */
export interface Departure {
  readonly playerId: string;
  readonly chips: number;
  readonly atMs: number;
}

/** The deck that the next hand will be dealt from. Bytes are in hex. */
export interface NextDeck {
  readonly commitment: DeckCommitment;
  /** Empty for a reader without the dealer's key. */
  readonly secret: string;
  readonly seeds: readonly { readonly playerId: string; readonly seed: string }[];
}

/** The secret and seeds from which a draw game's reshuffles are derived. Bytes are in hex. */
export interface DeckInPlay extends Omit<NextDeck, 'seeds'> {
  readonly seeds: readonly string[];
}

export interface TableState {
  /** Unspecified until the table is opened. */
  readonly status: TableStatus;
  /** A table that staff paused cannot be resumed by its host. */
  readonly isPausedByAdmin: boolean;
  readonly hostId: string;
  readonly settings: Settings;
  readonly nextSettings: Settings | null;
  readonly barred: readonly string[];
  /** Those of `barred` whom the host may not let back. */
  readonly barredByStaff: readonly string[];
  /** The occupied seats, in seat order. */
  readonly seats: readonly Seat[];
  readonly buyIns: readonly OpenBuyIn[];
  readonly keptSeats: KeptSeats;
  /** Oldest first. */
  readonly departures: readonly Departure[];
  /** All that came in, less all that went out: a second count for the stacks and pots to agree with. */
  readonly chips: number;
  /** The latest hand. It stays after its settlement, until the next deal. */
  readonly hand: Hand | null;
  readonly nextDeck: NextDeck | null;
  readonly deckInPlay: DeckInPlay | null;
  readonly positions: Positions;
  /** The positions before the latest hand, to go back to if that hand is voided. */
  readonly positionsBefore: Positions;
  readonly mix: MixPlace;
  readonly gameChoice: GameChoice;
  /** Counted only while the table has bomb pots. */
  readonly handsSinceBombPot: number;
  readonly isBombPotCalled: boolean;
  readonly dealAtMs: number | null;
  /** When the table, which is empty, will close by itself. */
  readonly closesAtMs: number | null;
  /** How many decisions have been asked for, and how many public events there have been. */
  readonly turns: number;
  readonly announced: number;
  readonly tournament: Directed;
}

export const UNOPENED: TableState = {
  status: TableStatus.UNSPECIFIED,
  isPausedByAdmin: false,
  hostId: '',
  settings: DEFAULT_SETTINGS,
  nextSettings: null,
  barred: [],
  barredByStaff: [],
  seats: [],
  buyIns: [],
  keptSeats: { revision: 0, count: 0 },
  departures: [],
  chips: 0,
  hand: null,
  nextDeck: null,
  deckInPlay: null,
  positions: NO_POSITIONS,
  positionsBefore: NO_POSITIONS,
  mix: MIX_START,
  gameChoice: NO_CHOICE,
  handsSinceBombPot: 0,
  isBombPotCalled: false,
  dealAtMs: null,
  closesAtMs: null,
  turns: 0,
  announced: 0,
  tournament: UNDIRECTED,
};

export function seatOf(table: TableState, playerId: string): Seat | undefined {
  return table.seats.find((seat) => seat.playerId === playerId);
}

/** The hand that is being played, if one is. */
export function runningHand({ hand }: TableState): Hand | undefined {
  return hand !== null && hand.result === null ? hand : undefined;
}

/** A seat's part in the hand that is being played. */
export function playing(table: TableState, seat: Seat): HandPlayer | undefined {
  const hand = runningHand(table);
  return hand && seat.inHand ? playerAt(hand, seat.seat) : undefined;
}

export function stackOf(table: TableState, seat: Seat): number {
  return playing(table, seat)?.stack ?? seat.stack;
}

export function reservedSeats(table: TableState): number[] {
  return table.buyIns
    .filter(({ seat, withdrawn }) => seat > 0 && !withdrawn)
    .map(({ seat }) => seat)
    .sort((a, b) => a - b);
}

export function isShut({ status }: TableState): boolean {
  return status === TableStatus.CLOSING || status === TableStatus.CLOSED;
}
