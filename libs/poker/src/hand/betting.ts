import { type Outcome, refuse, type Refused } from '@cardroom/contracts';
import { ActionKind, type Choices } from '@cardroom/contracts/table';
import type { EventOf } from '../event.js';
import { canBet, type Hand, type HandPlayer, playerAt } from './hand.js';
import { awaitsCompletion, greatestWager, isCapped, isOpenTo, leastWager } from './limits.js';

type Acted = EventOf<'playerActed'>;

export const INVALID_AMOUNT = /* @__PURE__ */ refuse(
  'INVALID_AMOUNT',
  'An amount is a whole number of chips, and not negative.',
  'amount',
);
const NO_CHIPS = /* @__PURE__ */ refuse('CANNOT_RAISE', 'A call takes all your chips. Call or fold.');
const NO_OPPONENT = /* @__PURE__ */ refuse('CANNOT_RAISE', 'No opponent could put in more than this.');
const CAPPED = /* @__PURE__ */ refuse('BETTING_CAPPED', 'The betting is capped. Call or fold.');
const NOT_REOPENED = /* @__PURE__ */ refuse(
  'BETTING_NOT_REOPENED',
  'There has been no full raise since you acted. Call or fold.',
);

function hasDeeperOpponent({ players, price }: Hand, player: HandPlayer): boolean {
  for (let at = 0; at < players.length; at++) {
    const other = players[at] as HandPlayer;
    if (other !== player && canBet(other) && other.bet + other.stack > price) return true;
  }
  return false;
}

/** Why the player may neither bet nor raise; nothing if they may. */
function whyNoWager(hand: Hand, player: HandPlayer, needsOpponent: boolean): Refused | undefined {
  if (player.bet + player.stack <= hand.price) return NO_CHIPS;
  if (needsOpponent && !hasDeeperOpponent(hand, player)) return NO_OPPONENT;
  if (isCapped(hand)) return CAPPED;
  return isOpenTo(hand, player) ? undefined : NOT_REOPENED;
}

/** What a player is offered. `act` accepts exactly this. */
export function choicesOf(hand: Hand, player: HandPlayer, needsOpponent = true): Choices {
  const call = Math.min(hand.price - player.bet, player.stack);
  if (whyNoWager(hand, player, needsOpponent) !== undefined)
    return { call, wager: ActionKind.UNSPECIFIED, min: 0, max: 0 };
  const allIn = player.bet + player.stack;
  return {
    call,
    wager: hand.price === 0 || awaitsCompletion(hand) ? ActionKind.BET : ActionKind.RAISE,
    min: Math.min(leastWager(hand), allIn),
    max: greatestWager(hand, player, allIn),
  };
}

function acted(player: HandPlayer, action: ActionKind, paid: number): Outcome<Acted> {
  const value = {
    seat: player.seat,
    action,
    amount: player.bet + paid,
    paid,
    timedOut: false,
    unasked: false,
  };
  return { ok: true, value: { $case: 'playerActed', value } };
}

function wager(
  hand: Hand,
  player: HandPlayer,
  action: ActionKind,
  amount: number | undefined,
  needsOpponent: boolean,
): Outcome<Acted> {
  const { call, wager: offered, min, max } = choicesOf(hand, player, needsOpponent);
  if (amount !== undefined && !(Number.isSafeInteger(amount) && amount >= 0)) return INVALID_AMOUNT;
  if (action === ActionKind.BET && amount === hand.price && amount > 0) {
    return acted(player, call > 0 ? ActionKind.CALL : ActionKind.CHECK, call);
  }
  const refusal = whyNoWager(hand, player, needsOpponent);
  if (refusal) return refusal;
  // Completing a bring-in or a short all-in to a full bet may be sent as either a bet or a raise.
  const completes = hand.price > 0 && hand.fullBetCount === 0;
  if (action !== offered && !completes) {
    return offered === ActionKind.BET
      ? refuse('NOTHING_TO_RAISE', 'Nobody has bet. Check or bet.', 'action')
      : refuse('CANNOT_BET', `There is a bet of ${hand.price} already. Raise to ${min} or more.`, 'action');
  }
  const [code, words] = offered === ActionKind.BET ? ['BET', 'bet is'] : ['RAISE', 'raise is to'];
  const total = amount ?? (min === max ? min : undefined);
  if (total === undefined)
    return refuse('AMOUNT_REQUIRED', `Give an amount from ${min} to ${max}.`, 'amount');
  if (total < min) return refuse(`${code}_TOO_SMALL`, `The least ${words} ${min}.`, 'amount');
  if (total > max) return refuse(`${code}_TOO_LARGE`, `The largest ${words} ${max}.`, 'amount');
  return acted(player, offered, total - player.bet);
}

/** A player's own choice, or why not. `amount` is the total for the street, and counts only in a bet or raise. */
export function act(hand: Hand, seat: number, action: ActionKind, amount?: number): Outcome<Acted> {
  if (hand.turn?.seat !== seat) return refuse('NOT_YOUR_TURN', 'It is not your turn.');
  if (hand.phase === 'drawing')
    return refuse('MUST_DRAW', 'It is your turn to draw, or to stand pat.', 'action');
  const player = playerAt(hand, seat);
  const call = Math.min(hand.price - player.bet, player.stack);
  switch (action) {
    case ActionKind.FOLD:
      return acted(player, action, 0);
    case ActionKind.CHECK:
      if (call > 0) return refuse('CANNOT_CHECK', `It is ${call} to call.`, 'action');
      return acted(player, action, 0);
    case ActionKind.CALL:
      if (call === 0) return refuse('NOTHING_TO_CALL', 'There is nothing to call. Check instead.', 'action');
      return acted(player, action, call);
    case ActionKind.BET:
    case ActionKind.RAISE:
      return wager(hand, player, action, amount, true);
    case ActionKind.DRAW:
      return refuse('CANNOT_DRAW', 'It is your turn to bet, not to draw.', 'action');
    case ActionKind.UNSPECIFIED:
      return refuse('UNKNOWN_ACTION', 'An action is fold, check, call, bet, raise or draw.', 'action');
  }
}

/** A bet or raise by every rule but one: no opponent need be able to match it. Only a replay allows that. */
export function wagerEvenIfUnmatched(hand: Hand, player: HandPlayer, amount: number): Outcome<Acted> {
  return wager(hand, player, hand.price === 0 ? ActionKind.BET : ActionKind.RAISE, amount, false);
}

function actedFor(player: HandPlayer, action: ActionKind, timedOut: boolean): Acted {
  const value = { seat: player.seat, action, amount: player.bet, paid: 0, timedOut, unasked: !timedOut };
  return { $case: 'playerActed', value };
}

/** For a player who does not answer, or is not there to be asked. */
export function checkOrFold(hand: Hand, player: HandPlayer, why: 'timed_out' | 'absent'): Acted {
  return actedFor(player, player.bet < hand.price ? ActionKind.FOLD : ActionKind.CHECK, why === 'timed_out');
}

/** Kills a hand, in turn or not. */
export function foldUnasked(player: HandPlayer): Acted {
  return actedFor(player, ActionKind.FOLD, false);
}
