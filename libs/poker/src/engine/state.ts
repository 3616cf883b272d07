import type { TurnStarted } from '@cardroom/contracts/table';
import { type Hand, NO_SEAT } from '../hand/hand.js';
import { leastRaiseBy, leastWager } from '../hand/limits.js';
import { variantAt } from '../table/mix.js';
import { stakesOf } from '../table/stakes.js';
import type { TableState } from '../table/state.js';
import { LIMITS } from '../vocabulary.js';
import { type Situation, tableAt } from './situation.js';
import {
  betsIn,
  legalActionsIn,
  potsIn,
  showdownOf,
  streetName,
  undealtIn,
  winnersOf,
} from './hand-state.js';
import { mixOf } from './mix-state.js';
import { NONE, playersAt, playersSince, textOf } from './player-state.js';
import type { GameState } from './state-types.js';

type Fields = Omit<GameState, 'previousStates'>;

/** What a state was made from. */
export interface StateOrigin {
  readonly situation: Situation;
  /**
   * The rules replace a list whenever they change it, so the next state compares `seats` and `pots` to see what it can
   * reuse.
   */
  readonly seats: TableState['seats'];
  readonly pots: Hand['pots'] | undefined;
  /** What `undo` goes back to. It is cut off when it grows too old. */
  previous: State | null;
}

/**
 * A situation as callers see it. It is a class so that its origin stays out of JSON, and `previousStates` costs
 * nothing until it is read. The constructor only copies, which keeps it small enough for V8 to inline.
 */
export class State implements GameState {
  declare config: Fields['config'];
  declare gameType: Fields['gameType'];
  declare limit: Fields['limit'];
  declare mixedGame: Fields['mixedGame'];
  declare maxPlayers: Fields['maxPlayers'];
  declare smallBlind: Fields['smallBlind'];
  declare bigBlind: Fields['bigBlind'];
  declare ante: Fields['ante'];
  declare blindLevel: Fields['blindLevel'];
  declare players: Fields['players'];
  declare handNumber: Fields['handNumber'];
  declare street: Fields['street'];
  declare buttonSeat: Fields['buttonSeat'];
  declare board: Fields['board'];
  declare secondBoard: Fields['secondBoard'];
  declare isBombPot: Fields['isBombPot'];
  declare isBombPotCalled: Fields['isBombPotCalled'];
  declare deck: Fields['deck'];
  declare pots: Fields['pots'];
  declare currentBets: Fields['currentBets'];
  declare actionTo: Fields['actionTo'];
  declare legalActions: Fields['legalActions'];
  declare currentBet: Fields['currentBet'];
  declare minRaise: Fields['minRaise'];
  declare lastRaiseAmount: Fields['lastRaiseAmount'];
  declare timeBankActiveSeat: Fields['timeBankActiveSeat'];
  declare winners: Fields['winners'];
  declare showdown: Fields['showdown'];
  declare rakeThisHand: Fields['rakeThisHand'];
  readonly #origin: StateOrigin | null;

  constructor(origin: StateOrigin | null, from: Fields) {
    this.#origin = origin;
    this.config = from.config;
    this.gameType = from.gameType;
    this.limit = from.limit;
    this.mixedGame = from.mixedGame;
    this.maxPlayers = from.maxPlayers;
    this.smallBlind = from.smallBlind;
    this.bigBlind = from.bigBlind;
    this.ante = from.ante;
    this.blindLevel = from.blindLevel;
    this.players = from.players;
    this.handNumber = from.handNumber;
    this.street = from.street;
    this.buttonSeat = from.buttonSeat;
    this.board = from.board;
    this.secondBoard = from.secondBoard;
    this.isBombPot = from.isBombPot;
    this.isBombPotCalled = from.isBombPotCalled;
    this.deck = from.deck;
    this.pots = from.pots;
    this.currentBets = from.currentBets;
    this.actionTo = from.actionTo;
    this.legalActions = from.legalActions;
    this.currentBet = from.currentBet;
    this.minRaise = from.minRaise;
    this.lastRaiseAmount = from.lastRaiseAmount;
    this.timeBankActiveSeat = from.timeBankActiveSeat;
    this.winners = from.winners;
    this.showdown = from.showdown;
    this.rakeThisHand = from.rakeThisHand;
  }

  static originOf(state: State): StateOrigin {
    return state.#origin ?? noOrigin();
  }

  get previousStates(): readonly GameState[] {
    const states = [];
    for (
      let earlier = State.originOf(this).previous;
      earlier !== null;
      earlier = State.originOf(earlier).previous
    )
      states.push(earlier);
    return states.reverse();
  }
}

function noOrigin(): never {
  throw new Error('The blank state has no origin.');
}

/** What a state starts from when it shares nothing. It is a `State` too, so that the constructor reads one shape. */
const BLANK = /* @__PURE__ */ new State(null, {
  config: {},
  gameType: 'TEXAS_HOLDEM',
  limit: 'NO_LIMIT',
  mixedGame: null,
  maxPlayers: 0,
  smallBlind: 0,
  bigBlind: 0,
  ante: 0,
  blindLevel: 0,
  players: NONE,
  handNumber: 0,
  street: 'WAITING',
  buttonSeat: null,
  board: NONE,
  secondBoard: null,
  isBombPot: false,
  isBombPotCalled: false,
  deck: NONE,
  pots: NONE,
  currentBets: new Map(),
  actionTo: null,
  legalActions: NONE,
  currentBet: 0,
  minRaise: 0,
  lastRaiseAmount: 0,
  timeBankActiveSeat: null,
  winners: null,
  showdown: NONE,
  rakeThisHand: 0,
});

/** Sets the fields that do not change during a hand's betting, unless a seat changes. */
function fillTable(state: State, situation: Situation, table: TableState): void {
  const { settings, nextSettings, hand, mix } = table;
  const level = nextSettings ?? settings;
  const gameType = hand?.variant ?? variantAt(settings, mix.index);
  const stakes = hand?.turn && !nextSettings ? hand.stakes : stakesOf(level, mix.index);
  state.config = situation.shared.start.config;
  state.gameType = gameType;
  state.limit = LIMITS.word(stakes.limit);
  state.mixedGame = mixOf(table);
  state.maxPlayers = settings.maxPlayers;
  state.smallBlind = level.smallBlind;
  state.bigBlind = level.bigBlind;
  state.ante = stakes.ante;
  state.blindLevel = situation.blindLevel;
  state.players = playersAt(table);
  state.currentBets = betsIn(hand);
  state.minRaise = stakes.smallBet;
  state.lastRaiseAmount = stakes.smallBet;
  if (hand === null) return;
  state.handNumber = hand.number;
  state.buttonSeat = hand.button === NO_SEAT ? null : hand.button - 1;
  state.isBombPot = hand.bombPot !== undefined;
  state.deck = textOf(hand.deck, hand.cardsDealt);
  if (hand.result === null) return;
  state.winners = winnersOf(hand, hand.result);
  state.showdown = showdownOf(hand);
  state.rakeThisHand = hand.result.rake;
}

function fillStreet(state: State, hand: Hand): void {
  const undealt = hand.deck.length - hand.cardsDealt;
  state.pots = potsIn(hand);
  state.street = streetName(hand);
  state.board = textOf(hand.board);
  if (hand.secondBoard !== undefined) {
    state.secondBoard = textOf(hand.secondBoard.cards);
    state.deck = textOf(undealtIn(hand));
  } else if (state.deck.length > undealt) {
    state.deck = state.deck.slice(state.deck.length - undealt);
  }
}

function fillTurn(state: State, { timeBankTurn }: Situation, hand: Hand, turn: TurnStarted): void {
  state.actionTo = turn.seat - 1;
  state.legalActions = legalActionsIn(hand);
  state.currentBet = hand.price;
  state.minRaise = leastWager(hand);
  state.lastRaiseAmount = leastRaiseBy(hand);
  state.timeBankActiveSeat = turn.turn === timeBankTurn ? turn.seat - 1 : null;
}

/** The state at a situation. It shares what it can with `last`, the state one action earlier. */
export function stateAt(situation: Situation, last: State | null = null): State {
  const table = tableAt(situation);
  const { seats, hand } = table;
  // A deal and a settlement both replace the seats, so with the same seats it is still the same hand's betting.
  // A draw changes cards and not their number, so from the first one on nothing is shared.
  const isSameHand =
    last !== null &&
    last.actionTo !== null &&
    State.originOf(last).seats === seats &&
    last.blindLevel === situation.blindLevel &&
    hand?.draws === undefined;
  const state = new State({ situation, seats, pots: hand?.pots, previous: null }, isSameHand ? last : BLANK);
  if (!isSameHand) fillTable(state, situation, table);
  state.isBombPotCalled = table.isBombPotCalled;
  if (hand === null) return state;
  const hasSamePots = isSameHand && State.originOf(last).pots === hand.pots;
  if (!hasSamePots) fillStreet(state, hand);
  // With no bet to call and the pots as they were, there has been nothing but a check.
  if (isSameHand && (hand.price > 0 || !hasSamePots)) {
    state.players = playersSince(seats, hand, last.players);
    if (hand.price > 0 || last.currentBets.size > 0) state.currentBets = betsIn(hand);
  }
  if (hand.turn !== null) fillTurn(state, situation, hand, hand.turn);
  return state;
}
