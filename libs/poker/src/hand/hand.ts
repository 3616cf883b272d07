import type { Card } from '@cardroom/cards';
import type { VariantType } from '@cardroom/contracts/api';
import {
  ActionKind,
  type BombPot,
  type ForcedBetKind,
  type HandSettled,
  type PlayerDrew,
  type Pot,
  type ShownHand,
  type Stakes,
  type TurnStarted,
} from '@cardroom/contracts/table';
import { mapped } from '../mapped.js';
import { seatedAt } from './clockwise.js';
import { type Variant, VARIANTS } from './variants.js';

/** Stands for a card that was dealt, but that the holder of this state does not know. */
export const UNSEEN: Card = -1;

export const NO_SEAT = 0;

export interface RakeRule {
  readonly percent: number;
  /** 0 is no cap. */
  readonly cap: number;
  readonly noFlopNoDrop: boolean;
}

export const NO_RAKE: RakeRule = { percent: 0, cap: 0, noFlopNoDrop: true };

export interface HandPlayer {
  readonly seat: number;
  readonly playerId: string;
  readonly name: string;
  readonly stack: number;
  /** In front of the player on this street. */
  readonly bet: number;
  /** The player's own ante and all their bets, this street's included. It limits what they can win. */
  readonly staked: number;
  /** An ante paid for the whole table. It goes to the main pot, and buys no larger share of it. */
  readonly tableAnte: number;
  /** Those held now, in the order dealt. */
  readonly cards: readonly Card[];
  readonly forcedBets: readonly ForcedBetKind[];
  readonly folded: boolean;
  /** The player's last action on this street. */
  readonly lastAction: ActionKind;
  readonly priceWhenActed: number | null;
  /** The table checks or folds for this player without asking. */
  readonly absent: boolean;
  /** Has chosen to show, win or lose. */
  readonly willShow: boolean;
}

/** One player's turn at a draw. Its cards are `UNSEEN` for all but that player and the dealer. */
export interface Draw extends Pick<PlayerDrew, 'seat' | 'held' | 'passed'> {
  readonly round: number;
  readonly discarded: readonly Card[];
  readonly cards: readonly Card[];
}

export interface SecondBoard {
  readonly cards: readonly Card[];
  /** How many of `cards` are shared with the first board. */
  readonly shared: number;
}

export interface Hand {
  readonly number: number;
  readonly variant: VariantType;
  readonly stakes: Stakes;
  readonly rakeRule: RakeRule;
  readonly button: number;
  /** In seat order. */
  readonly players: readonly HandPlayer[];

  readonly bombPot: BombPot | undefined;

  /** The deck in dealing order, or the stub after a reshuffle. Empty for a reader without the dealer's key. */
  readonly deck: readonly Card[];
  /** How many cards have left the top of `deck`. A second board's cards come from further down, and are not counted. */
  readonly cardsDealt: number;
  readonly board: readonly Card[];
  readonly secondBoard: SecondBoard | undefined;
  /** Every player's draws, in the order made. Undefined before the first. */
  readonly draws: readonly Draw[] | undefined;
  /** How many streets have been dealt. */
  readonly round: number;
  readonly phase: 'dealt' | 'drawing' | 'betting' | 'gathered' | 'showdown';

  /** The total for the street that it takes to stay in. */
  readonly price: number;
  /** The price after the street's last full bet or raise, and how many of those there have been. */
  readonly fullBet: number;
  readonly fullBetCount: number;
  /** The least that a no-limit or pot-limit raise adds. */
  readonly fullRaise: number;
  /** The action moves on from this seat. */
  readonly lastSeat: number;
  /** The last to bet or raise on this street, or else its first actor. Shows first. */
  readonly leader: number;
  readonly turn: TurnStarted | null;

  readonly blindsPosted: number;
  /** Without this street's bets. */
  readonly pots: readonly Pot[];
  readonly shown: readonly ShownHand[];
  /** The seats that mucked, in order. */
  readonly mucked: readonly number[];
  readonly result: HandSettled | null;
}

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A private copy that events are applied to. Its lists are shared with the original: replace, never change them. */
export interface HandDraft extends Writable<Hand> {
  readonly players: readonly Writable<HandPlayer>[];
}

interface HandSetup {
  readonly number: number;
  readonly variant: VariantType;
  readonly stakes: Stakes;
  readonly rakeRule: RakeRule;
  /** `NO_SEAT` in stud. */
  readonly button: number;
  /** The first street's action starts to the left of this seat, unless there is a bring-in. */
  readonly lastBlind: number;
  readonly bombPot?: BombPot;
  /** In seat order. */
  readonly players: readonly (Pick<HandPlayer, 'seat' | 'playerId' | 'stack'> & { readonly name?: string })[];
}

/** A hand before its forced bets and its first cards. */
export function openHand(setup: HandSetup): HandDraft {
  return {
    number: setup.number,
    variant: setup.variant,
    stakes: setup.stakes,
    rakeRule: setup.rakeRule,
    button: setup.button,
    players: mapped(setup.players, ({ seat, playerId, name = playerId, stack }) => ({
      seat,
      playerId,
      name,
      stack,
      bet: 0,
      staked: 0,
      tableAnte: 0,
      cards: [],
      forcedBets: [],
      folded: false,
      lastAction: ActionKind.UNSPECIFIED,
      priceWhenActed: null,
      absent: false,
      willShow: false,
    })),
    bombPot: setup.bombPot,
    deck: [],
    cardsDealt: 0,
    board: [],
    secondBoard: setup.bombPot?.boards === 2 ? { cards: [], shared: 0 } : undefined,
    draws: undefined,
    round: 0,
    phase: 'gathered',
    price: 0,
    fullBet: 0,
    fullBetCount: 0,
    fullRaise: setup.stakes.smallBet,
    lastSeat: setup.lastBlind,
    leader: NO_SEAT,
    turn: null,
    blindsPosted: 0,
    pots: [],
    shown: [],
    mucked: [],
    result: null,
  };
}

function playerDraftOf(player: HandPlayer): Writable<HandPlayer> {
  return {
    seat: player.seat,
    playerId: player.playerId,
    name: player.name,
    stack: player.stack,
    bet: player.bet,
    staked: player.staked,
    tableAnte: player.tableAnte,
    cards: player.cards,
    forcedBets: player.forcedBets,
    folded: player.folded,
    lastAction: player.lastAction,
    priceWhenActed: player.priceWhenActed,
    absent: player.absent,
    willShow: player.willShow,
  };
}

/** Copies a hand for one command. Naming the fields is many times faster than spreading a copy of a copy. */
export function draftOf(hand: Hand): HandDraft {
  return {
    number: hand.number,
    variant: hand.variant,
    stakes: hand.stakes,
    rakeRule: hand.rakeRule,
    button: hand.button,
    players: mapped(hand.players, playerDraftOf),
    bombPot: hand.bombPot,
    deck: hand.deck,
    cardsDealt: hand.cardsDealt,
    board: hand.board,
    secondBoard: hand.secondBoard,
    draws: hand.draws,
    round: hand.round,
    phase: hand.phase,
    price: hand.price,
    fullBet: hand.fullBet,
    fullBetCount: hand.fullBetCount,
    fullRaise: hand.fullRaise,
    lastSeat: hand.lastSeat,
    leader: hand.leader,
    turn: hand.turn,
    blindsPosted: hand.blindsPosted,
    pots: hand.pots,
    shown: hand.shown,
    mucked: hand.mucked,
    result: hand.result,
  };
}

export function variantIn(hand: Hand): Variant {
  return VARIANTS[hand.variant];
}

export function boardsOf({ board, secondBoard }: Hand): (readonly Card[])[] {
  return secondBoard ? [board, secondBoard.cards] : [board];
}

function notDealtIn(seat: number): never {
  throw new RangeError(`Seat ${seat} was not dealt in.`);
}

export function playerAt<Player extends HandPlayer>(
  hand: { readonly players: readonly Player[] },
  seat: number,
): Player {
  return seatedAt(hand.players, seat) ?? notDealtIn(seat);
}

export function isLive(player: HandPlayer): boolean {
  return !player.folded;
}

export function isAllIn(player: HandPlayer): boolean {
  return !player.folded && player.stack === 0;
}

export function canBet(player: HandPlayer): boolean {
  return !player.folded && player.stack > 0;
}

export function liveCount({ players }: Hand): number {
  let count = 0;
  for (let at = 0; at < players.length; at++) if (!(players[at] as HandPlayer).folded) count++;
  return count;
}

export function countOf({ players }: Hand, test: (player: HandPlayer) => boolean): number {
  let count = 0;
  for (let at = 0; at < players.length; at++) if (test(players[at] as HandPlayer)) count++;
  return count;
}

/** Everything in the middle, this street's bets included. */
export function potTotal({ players }: Hand): number {
  let total = 0;
  for (let at = 0; at < players.length; at++) {
    const player = players[at] as HandPlayer;
    total += player.staked + player.tableAnte;
  }
  return total;
}
