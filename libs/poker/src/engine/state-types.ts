import type { Limit, MadeHand, MixedGame, Preferences, Street, VariantType } from '@cardroom/contracts/api';
import type { BettingType } from './action.js';
import type { EngineConfig } from './config.js';

/** `WAITING` is seated and not in the hand. `BUSTED` has no chips and is not all-in. */
export type PlayerStatus = 'ACTIVE' | 'FOLDED' | 'ALL_IN' | 'WAITING' | 'SITTING_OUT' | 'BUSTED';

export interface PlayerState {
  readonly id: string;
  readonly name: string;
  readonly seat: number;
  readonly stack: number;
  readonly status: PlayerStatus;
  /** The cards that the player holds, in the order dealt; null if there are none, or in a view that hides them. */
  readonly hand: readonly string[] | null;
  /** Those dealt face up, in stud. */
  readonly upCards: readonly string[];
  /** All that they have thrown away in this hand; empty in another's view. */
  readonly discards: readonly string[];
  /** How many cards they took in each draw of this hand so far. */
  readonly draws: readonly number[];
  readonly betThisStreet: number;
  /** With forced bets, and without what came back uncalled. */
  readonly totalInvestedThisHand: number;
  readonly isSittingOut: boolean;
  /** Bought, and added when the hand ends. */
  readonly pendingChips: number;
  /** Seconds left. */
  readonly timeBank: number;
  readonly preferences: Preferences;
}

export interface PotState {
  readonly amount: number;
  readonly eligibleSeats: readonly number[];
}

export interface Winner {
  readonly seat: number;
  readonly playerId: string;
  /** What was paid: `gross` less the rake. */
  readonly amount: number;
  readonly gross: number;
}

export interface ShowdownHand {
  readonly seat: number;
  /** The hand that plays for the pot, in lowball too. */
  readonly high: MadeHand | null;
  readonly low: MadeHand | null;
  /** The hands made on the second board, if there is one. */
  readonly second?: Pick<ShowdownHand, 'high' | 'low'>;
}

export interface MixState extends Omit<MixedGame, 'chooser'> {
  /** In dealer's choice, who is to pick the next game. A deal that comes first is of `next`. */
  readonly chooser?: { readonly seat: number; readonly playerId: string };
}

export interface LegalAction {
  readonly type: BettingType | 'DRAW';
  /** What a call takes from the stack. */
  readonly cost?: number;
  /** Totals for the street, for a bet or raise. Numbers of cards, for a draw. */
  readonly min?: number;
  readonly max?: number;
}

/** Seats count from 0. A state never changes, and shares its unchanged parts with the one before it. */
export interface GameState {
  readonly config: EngineConfig;
  /** In a mix, the variant being played. */
  readonly gameType: VariantType;
  readonly limit: Limit;
  readonly mixedGame: MixState | null;
  readonly maxPlayers: number;
  /** The current level's blinds and ante. A hand in play keeps those that it began with. */
  readonly smallBlind: number;
  readonly bigBlind: number;
  readonly ante: number;
  readonly blindLevel: number;

  /** By seat; null where it is empty. */
  readonly players: readonly (PlayerState | null)[];
  readonly handNumber: number;
  /** A settled hand is at `SHOWDOWN` if it had one, and else `COMPLETE`. */
  readonly street: Uppercase<Street>;
  readonly buttonSeat: number | null;
  /** The first board, if the hand has two. */
  readonly board: readonly string[];
  /** The second board, including the cards that it shares with the first. null unless the hand has two boards. */
  readonly secondBoard: readonly string[] | null;
  readonly isBombPot: boolean;
  /** Whether a bomb pot has been called for the next hand of a game with a board. */
  readonly isBombPotCalled: boolean;
  /** The undealt cards. */
  readonly deck: readonly string[];
  /** The antes and the earlier streets' bets; the main pot first. */
  readonly pots: readonly PotState[];
  /** This street's bets, by seat. In a view's JSON it is an object. To store a whole state, use a snapshot. */
  readonly currentBets: ReadonlyMap<number, number>;

  /** null when no hand is being played. */
  readonly actionTo: number | null;
  /** The choices of the player at `actionTo`. */
  readonly legalActions: readonly LegalAction[];
  /** The total for the street that it takes to stay in. */
  readonly currentBet: number;
  /** The least total of a full bet or raise, and what a full raise adds. */
  readonly minRaise: number;
  readonly lastRaiseAmount: number;
  /** The seat that has used its time bank in this turn. */
  readonly timeBankActiveSeat: number | null;

  /** From the settlement until the next deal. */
  readonly winners: readonly Winner[] | null;
  readonly showdown: readonly ShowdownHand[];
  readonly rakeThisHand: number;
  /** What `undo` can go back to, oldest first. Made when it is read, and left out of JSON. */
  readonly previousStates: readonly GameState[];
}

/** A state without the deck, the undo history, or any card that the viewer may not see. */
export interface PublicState extends GameState {
  readonly viewingPlayerId: string | null;
  /** The caller's own number for this view, or else a count of the table's public events. */
  readonly version: number;
}
