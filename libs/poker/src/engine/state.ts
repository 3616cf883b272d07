import { ActionKind, type PlayerActed, type TurnStarted } from '@cardroom/contracts/table';
import { present } from '../event.js';
import { type Hand, NO_SEAT, playerAt } from '../hand/hand.js';
import { leastRaiseBy, leastWager } from '../hand/limits.js';
import { variantAt } from '../table/mix.js';
import { stakesOf } from '../table/stakes.js';
import type { Seat, TableState } from '../table/state.js';
import { publicMix } from '../view/public-values.js';
import { LIMITS } from '../vocabulary.js';
import type { EngineConfig } from './config.js';
import { frameAt, type Step } from './frame.js';
import { betsIn, legalActionsIn, potsIn, showdownOf, streetName, winnersOf } from './hand-state.js';
import { NONE, playersAt, playerSince, playersSince, textOf } from './player-state.js';
import type { GameState } from './state-types.js';

type Fields = Omit<GameState, 'previousStates'>;

/**
 * A step as callers see it. It is a class only so that `previousStates` costs nothing until it is read. The
 * constructor only copies, field by field, which keeps it small enough for V8 to inline.
 */
class State implements GameState {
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
  readonly #step: Step | null;

  constructor(step: Step | null, from: Fields) {
    this.#step = step;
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

  static stepOf(state: GameState): Step | null {
    return state instanceof State ? state.#step : null;
  }

  get previousStates(): readonly GameState[] {
    const states = [];
    for (let earlier = this.#step?.previous ?? null; earlier !== null; earlier = earlier.previous)
      states.push(stateAt(this.config, earlier, frameAt(earlier).table));
    return states.reverse();
  }
}

/** A state before any hand. It is a `State` too, so that the constructor only ever reads one shape. */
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

/** null for a view or a copy. */
export function stepBehind(state: GameState): Step | null {
  return State.stepOf(state);
}

function showTurn(state: State, step: Step, hand: Hand, turn: TurnStarted): void {
  state.actionTo = turn.seat - 1;
  state.legalActions = legalActionsIn(hand);
  state.currentBet = hand.price;
  state.minRaise = leastWager(hand);
  state.lastRaiseAmount = leastRaiseBy(hand);
  state.timeBankActiveSeat = turn.turn === step.base.timeBankTurn ? turn.seat - 1 : null;
}

function showAction(state: State, hand: Hand, { seat, action }: PlayerActed): void {
  const players = state.players.slice();
  players[seat - 1] = playerSince(present(players[seat - 1], 'the player'), hand, playerAt(hand, seat));
  state.players = players;
  if (action === ActionKind.FOLD) state.pots = potsIn(hand);
  else state.currentBets = betsIn(hand);
}

function showStreet(state: State, seats: readonly Seat[], hand: Hand): void {
  state.players = playersSince(seats, hand, state.players);
  if (hand.price > 0 || state.currentBets.size > 0) state.currentBets = betsIn(hand);
  state.pots = potsIn(hand);
  state.street = streetName(hand);
  state.board = textOf(hand.board);
  state.deck = state.deck.slice(state.deck.length - (hand.deck.length - hand.cardsDealt));
}

function showHand(state: State, step: Step, hand: Hand): void {
  const { result, turn } = hand;
  state.handNumber = hand.number;
  state.street = streetName(hand);
  state.buttonSeat = hand.button === NO_SEAT ? null : hand.button - 1;
  state.board = textOf(hand.board);
  state.deck = textOf(hand.deck, hand.cardsDealt);
  state.pots = potsIn(hand);
  if (turn !== null) showTurn(state, step, hand, turn);
  if (result === null) return;
  state.winners = winnersOf(hand, result);
  state.showdown = showdownOf(hand);
  state.rakeThisHand = result.rake;
}

/** The state of any step. From `last` it takes only the text of cards that are still the same. */
export function stateAt(config: EngineConfig, step: Step, table: TableState, last?: GameState): GameState {
  const { settings, nextSettings, hand, mix } = table;
  const level = nextSettings ?? settings;
  const gameType = hand?.variant ?? variantAt(settings, mix.index);
  const stakes = hand?.turn && !nextSettings ? hand.stakes : stakesOf(level, gameType);
  const state = new State(step, BLANK);
  state.config = config;
  state.gameType = gameType;
  state.limit = LIMITS.word(stakes.limit);
  state.mixedGame = publicMix(settings, mix);
  state.maxPlayers = settings.maxPlayers;
  state.smallBlind = level.smallBlind;
  state.bigBlind = level.bigBlind;
  state.ante = stakes.ante;
  state.blindLevel = step.base.blindLevel;
  state.players = playersAt(table, last?.players);
  state.currentBets = hand === null ? new Map() : betsIn(hand);
  state.minRaise = stakes.smallBet;
  state.lastRaiseAmount = stakes.smallBet;
  if (hand !== null) showHand(state, step, hand);
  return state;
}

/** The state after a bet, which shares all that it can with `last`, the state before. */
export function stateAfterBet(
  last: GameState,
  step: Step,
  table: TableState,
  seatsBefore: readonly Seat[],
): GameState {
  const { seats, hand } = table;
  // A settlement replaces the seats, as does anything that happens to one.
  if (seats !== seatsBefore || hand === null || hand.turn === null)
    return stateAt(last.config, step, table, last);
  const state = new State(step, last);
  // The bet comes just before the next turn, unless a street was dealt or an absent player acted for.
  const event = step.events[step.eventCount - 2];
  if (event?.$case !== 'playerActed' || event.value.unasked) showStreet(state, seats, hand);
  else if (event.value.action !== ActionKind.CHECK) showAction(state, hand, event.value);
  showTurn(state, step, hand, hand.turn);
  return state;
}
