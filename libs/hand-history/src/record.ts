import type {
  DealtCard,
  ForcedBetType,
  HandResult,
  MadeHand,
  Stakes,
  Street,
  TableView,
  VariantType,
} from '@cardroom/contracts/api';

/**
 * One finished hand as one viewer saw it: the JSON format, and what the other formats are written from.
 * Chips are whole, cards read `"As"`, seats count from 1, and a card that the viewer never saw is null.
 */
export interface HandRecord {
  readonly formatVersion: 1;
  /** Names this hand among those of every table. */
  readonly handId: string;
  readonly tableId: string;
  readonly tableName: string;
  /** null at a cash table. */
  readonly tournament: RecordedTournament | null;
  readonly handNumber: number;
  /** Milliseconds since the epoch. */
  readonly startedAt: number;
  /** The player whose view this is; null for a spectator, and for one who sees every card. */
  readonly viewerId: string | null;
  readonly gameType: VariantType;
  readonly stakes: Readonly<Stakes>;
  /** How many raises a fixed-limit round allows. */
  readonly raiseCap: number;
  readonly rakeRule: RakeRule;
  readonly maxPlayers: number;
  /** A dead button is on a seat that was not dealt in. Stud has none. */
  readonly button: number | null;
  /** Only in a bomb pot. Its antes are in `forcedBets`, and `stakes` stay the table's. */
  readonly bombPot?: Readonly<NonNullable<TableView['bombPot']>>;
  /** Those dealt in, by seat. */
  readonly players: readonly RecordedPlayer[];
  /** What was posted before the deal, in order. The bring-in is among the first street's actions. */
  readonly forcedBets: readonly RecordedForcedBet[];
  /** Those that were dealt, in order. */
  readonly streets: readonly RecordedStreet[];
  /** The first, if there are two. */
  readonly board: readonly string[];
  /** Only where there are two, each with the cards that they share. Outside a two-board bomb pot, the hand was run twice. */
  readonly boards?: readonly [first: readonly string[], second: readonly string[]];
  /**
   * The main pot first, each with its amount before rake and its high and low shares after. A pot that two boards
   * decided is two entries, with `board` 1 and 2.
   */
  readonly pots: Readonly<HandResult['pots']>;
  /** Each winner's total over all pots: `gross`, less `rake`, is `amount`. */
  readonly winners: Readonly<HandResult['winners']>;
  /** With the rake, and without uncalled bets. */
  readonly totalPot: number;
  readonly rakeThisHand: number;
}

export interface RecordedTournament {
  readonly id: string;
  /** An entry's share of the prize pool, and what the room took besides. */
  readonly buyIn: number;
  readonly fee: number;
  /** Counts the levels of play from 1. */
  readonly level: number;
}

export interface RakeRule {
  readonly percent: number;
  /** 0 is no cap. */
  readonly cap: number;
  readonly noFlopNoDrop: boolean;
}

export interface RecordedPlayer {
  readonly id: string;
  readonly name: string;
  readonly seat: number;
  /** Before the forced bets. */
  readonly startingStack: number;
  /** Always `startingStack - invested + won`, even for one who left or bought more chips. */
  readonly endingStack: number;
  /** Those held at the end, in the order dealt, with all that the viewer knew of them by then. */
  readonly cards: readonly (string | null)[];
  /** Forced bets included, uncalled bets not. */
  readonly invested: number;
  /** Before rake. */
  readonly gross: number;
  /** After rake. */
  readonly won: number;
}

export interface RecordedForcedBet {
  readonly seat: number;
  readonly type: Exclude<ForcedBetType, 'bring_in'>;
  /** What left the stack: less than the stakes ask if the player was short, and 0 if the ante took all. */
  readonly amount: number;
  /** Whether it goes to the pot without counting toward a call: an ante, or a missed small blind. */
  readonly dead: boolean;
  readonly allIn: boolean;
}

export interface RecordedStreet {
  readonly street: Street;
  /** The cards that this street added to the board, stud's shared last card among them. */
  readonly board: readonly string[];
  /** What it added to a second board, if it did. */
  readonly secondBoard?: readonly string[];
  /** The cards that it gave each player, as the viewer saw them at the time. A draw's are in its actions. */
  readonly deals: readonly RecordedDeal[];
  /** All that followed until the next deal, in order. The showdown ends the last street's. */
  readonly actions: readonly RecordedAction[];
}

export interface RecordedDeal {
  readonly seat: number;
  readonly cards: readonly Readonly<DealtCard>[];
}

export type RecordedAction =
  RecordedFold | RecordedCheck | RecordedWager | RecordedDraw | RecordedReturn | RecordedShow | RecordedMuck;

export interface RecordedFold {
  readonly type: 'fold';
  readonly seat: number;
  /** The player left, or was absent, and was folded while it was not their turn to bet. */
  readonly outOfTurn: boolean;
  readonly timedOut: boolean;
}

export interface RecordedCheck {
  readonly type: 'check';
  readonly seat: number;
  readonly timedOut: boolean;
}

export interface RecordedWager {
  /** Completing a bring-in is a `bet`. */
  readonly type: 'bring_in' | 'call' | 'bet' | 'raise';
  readonly seat: number;
  /** The player's total for the street. */
  readonly amount: number;
  /** What this action took from the stack. */
  readonly paid: number;
  readonly allIn: boolean;
}

/** Both lists are empty for a player who stood pat. */
export interface RecordedDraw {
  readonly type: 'draw';
  readonly seat: number;
  readonly discarded: readonly (string | null)[];
  readonly cards: readonly (string | null)[];
  readonly timedOut: boolean;
}

/** The uncalled part of a bet goes back. */
export interface RecordedReturn {
  readonly type: 'return';
  readonly seat: number;
  readonly amount: number;
}

export interface RecordedShow {
  readonly type: 'show';
  readonly seat: number;
  /** All the player's own cards so far, in the order dealt. */
  readonly cards: readonly string[];
  /** The finished hand, even if it was shown before the run-out; null for a winner who was not called. */
  readonly high: Readonly<MadeHand> | null;
  readonly low: Readonly<MadeHand> | null;
  /** What the same cards made on a second board. */
  readonly second?: Pick<RecordedShow, 'high' | 'low'>;
}

export interface RecordedMuck {
  readonly type: 'muck';
  readonly seat: number;
}
