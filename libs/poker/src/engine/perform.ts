import { refuse, type Refused } from '@cardroom/contracts';
import type { ActionName } from '@cardroom/contracts/api';
import type { Settings } from '@cardroom/contracts/table';
import { INVALID_AMOUNT } from '../hand/betting.js';
import { type Hand, isAllIn } from '../hand/hand.js';
import { giveChips, seatFor, seatForRebuy, seatPlayer } from '../table/buy-ins.js';
import { adoptSettings } from '../table/controls.js';
import { chooseGame, isChoiceDue, offerChoice, takeNextOnList } from '../table/game-choice.js';
import { canDeal, startHand } from '../table/hand-start.js';
import { callBombPot } from '../table/house-options.js';
import { leave } from '../table/leaving.js';
import { setPreferences } from '../table/preferences.js';
import type { Ruling } from '../table/ruling.js';
import { PLAIN_SHUFFLER } from '../table/shuffler.js';
import { sitIn, sitOut } from '../table/sitting-out.js';
import { playing, runningHand, seatOf } from '../table/state.js';
import { show, spendTimeBank, takeAction, timeOut } from '../table/turns.js';
import type {
  Action,
  BettingAction,
  BettingType,
  DrawAction,
  PreferencesAction,
  SitAction,
} from './action.js';
import type { EngineConfig } from './config.js';
import { legalActionsIn } from './hand-state.js';

export const UNKNOWN_ACTION = /* @__PURE__ */ refuse(
  'UNKNOWN_ACTION',
  "An action's type is one of ActionType.",
  'type',
);

const NOT_AS_LISTED = /* @__PURE__ */ refuse(
  'NOT_AS_LISTED',
  'In client mode, send a listed action, with an amount only for a bet or raise.',
);

/** The engine's caller has every right at its table. */
const CALLER = { playerId: '', isAdmin: true };

function isText(value: unknown): boolean {
  return typeof value === 'string' && value.length > 0;
}

function isListed(hand: Hand, type: BettingType, amount: number | undefined): boolean {
  return legalActionsIn(hand).some(
    (legal) => legal.type === type && (legal.min === undefined) === (amount === undefined),
  );
}

function bet(
  ruling: Ruling,
  config: EngineConfig,
  { type, playerId, amount }: BettingAction,
  action: ActionName,
): Refused | undefined {
  if (amount !== undefined && !(Number.isSafeInteger(amount) && amount >= 0)) return INVALID_AMOUNT;
  const { hand, turns: turn } = ruling.table;
  const isUnlisted = config.clientMode === true && hand !== null && !isListed(hand, type, amount);
  return takeAction(ruling, { playerId, turn, action, amount }) ?? (isUnlisted ? NOT_AS_LISTED : undefined);
}

function draw(ruling: Ruling, { playerId, cards = [] }: DrawAction): Refused | undefined {
  if (!Array.isArray(cards) || !Array.from(cards).every(isText))
    return refuse('INVALID_CARD', 'Give the discards as a list, such as ["Ks", "9d"].', 'cards');
  return takeAction(ruling, { playerId, turn: ruling.table.turns, action: 'draw', discards: { cards } });
}

function prefer(ruling: Ruling, action: PreferencesAction): Refused | undefined {
  const field = (['straddle', 'runItTwice'] as const).find(
    (name) => action[name] !== undefined && typeof action[name] !== 'boolean',
  );
  return field
    ? refuse('INVALID_SETTINGS', `${field} must be true or false.`, field)
    : setPreferences(ruling, {
        playerId: action.playerId,
        straddle: action.straddle,
        runItTwice: action.runItTwice,
      });
}

/** In dealer's choice, names who picks the next game, once there are players for it. */
export function askForGame(ruling: Ruling): void {
  if (isChoiceDue(ruling.table) && canDeal(ruling.table)) offerChoice(ruling);
}

function sit(ruling: Ruling, config: EngineConfig, action: SitAction): Refused | undefined {
  const { playerId, name, stack: amount = config.initialStack ?? 0 } = action;
  if (!isText(playerId) || !isText(name)) return refuse('INVALID_PLAYER', 'A player needs an id and a name.');
  const wanted = Number.isInteger(action.seat) ? action.seat + 1 : NaN;
  const seat = seatFor(ruling.table, { playerId, name, isBot: false, buyIn: amount, seat: wanted });
  if (!seat.ok) return seat;
  seatPlayer(ruling, { playerId, name, isBot: false, amount, seat: seat.value, waitForBigBlind: false });
  return undefined;
}

function stand(ruling: Ruling, playerId: string): Refused | undefined {
  const seat = seatOf(ruling.table, playerId);
  const player = seat && playing(ruling.table, seat);
  if (player && isAllIn(player))
    return refuse('ALL_IN', 'A player who is all-in can stand once the hand is settled.');
  return leave(ruling, playerId);
}

function addChips(
  ruling: Ruling,
  config: EngineConfig,
  playerId: string,
  asked?: number,
): Refused | undefined {
  if (!config.allowRebuy) return refuse('REBUY_NOT_ALLOWED', 'Set allowRebuy to let players add chips.');
  const amount = asked ?? config.initialStack ?? 0;
  const seat = seatForRebuy(ruling.table, { playerId, amount });
  if (!seat.ok) return seat;
  giveChips(ruling, seat.value, amount);
  return undefined;
}

function deal(ruling: Ruling): Refused | undefined {
  if (runningHand(ruling.table))
    return refuse('HAND_IN_PROGRESS', 'Finish this hand before dealing another.');
  if (!canDeal(ruling.table))
    return refuse('NOT_ENOUGH_PLAYERS', 'A hand needs two players who are in and have chips.');
  if (isChoiceDue(ruling.table)) takeNextOnList(ruling, PLAIN_SHUFFLER);
  startHand(ruling);
  return undefined;
}

function raiseBlinds(ruling: Ruling, level: Settings): Refused | undefined {
  if (!ruling.table.settings.isTournament)
    return refuse('NOT_A_TOURNAMENT', 'Blind levels need a blindStructure.');
  adoptSettings(ruling, level, '');
  return undefined;
}

/** Puts one of the engine's actions to the table's own rules. `level` is the blind level that holds after it. */
export function perform(
  ruling: Ruling,
  config: EngineConfig,
  action: Action,
  level: Settings,
): Refused | undefined {
  switch (action.type) {
    case 'CHECK':
      return bet(ruling, config, action, 'check');
    case 'CALL':
      return bet(ruling, config, action, 'call');
    case 'FOLD':
      return bet(ruling, config, action, 'fold');
    case 'BET':
      return bet(ruling, config, action, 'bet');
    case 'RAISE':
      return bet(ruling, config, action, 'raise');
    case 'DEAL':
      return deal(ruling);
    case 'DRAW':
      return draw(ruling, action);
    case 'TIMEOUT':
      return timeOut(ruling, action.playerId);
    case 'TIME_BANK':
      return spendTimeBank(ruling, action.playerId);
    case 'SHOW':
      return show(ruling, { playerId: action.playerId, handNumber: ruling.table.hand?.number ?? 0 });
    case 'SIT':
      return sit(ruling, config, action);
    case 'STAND':
      return stand(ruling, action.playerId);
    case 'SIT_OUT':
      return sitOut(ruling, { playerId: action.playerId });
    case 'SIT_IN':
      return sitIn(ruling, action);
    case 'ADD_CHIPS':
      return addChips(ruling, config, action.playerId, action.amount);
    case 'SET_PREFERENCES':
      return prefer(ruling, action);
    case 'CHOOSE_GAME':
      return chooseGame(ruling, action, PLAIN_SHUFFLER);
    case 'CALL_BOMB_POT':
    case 'CANCEL_BOMB_POT':
      return callBombPot(ruling, { by: CALLER, isCalled: action.type === 'CALL_BOMB_POT' });
    case 'NEXT_BLIND_LEVEL':
      return raiseBlinds(ruling, level);
    default:
      return UNKNOWN_ACTION;
  }
}
