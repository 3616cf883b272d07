import type { Card } from '@cardroom/cards';
import { ActionKind } from '@cardroom/contracts/table';
import type { EventOf } from '../event.js';
import { choicesOf } from './betting.js';
import { firstLeftOf } from './clockwise.js';
import { canBet, type Hand, type HandPlayer, isLive, variantIn } from './hand.js';
import { isFaceUp } from './variants.js';

/** Nobody is asked when all-in, or when no opponent has chips and there is nothing of theirs to call. */
export function mustAct(hand: Hand, player: HandPlayer): boolean {
  if (!canBet(player)) return false;
  if (player.priceWhenActed !== null && player.bet >= hand.price) return false;
  const { players } = hand;
  for (let at = 0; at < players.length; at++) {
    const other = players[at] as HandPlayer;
    if (other !== player && isLive(other) && (other.stack > 0 || other.bet > player.bet)) return true;
  }
  return false;
}

/** The next player to act, or undefined once the betting round is over. */
export function nextToAct(hand: Hand): HandPlayer | undefined {
  const { players, lastSeat } = hand;
  let at = lastSeat < players.length ? lastSeat : players.length;
  while (at > 0 && (players[at - 1] as HandPlayer).seat > lastSeat) at--;
  for (let left = players.length; left > 0; left--, at++) {
    if (at === players.length) at = 0;
    const player = players[at] as HandPlayer;
    if (mustAct(hand, player)) return player;
  }
  return undefined;
}

/** The live player whose up-cards score most, or the first to their left who passes the test. */
export function chosenByUpCards(
  hand: Hand,
  score: (upCards: readonly Card[]) => number,
  test: (player: HandPlayer) => boolean,
): HandPlayer | undefined {
  const variant = variantIn(hand);
  const scoreOf = ({ cards }: HandPlayer): number => score(cards.filter((_, at) => isFaceUp(variant, at)));
  const best = hand.players.filter(isLive).reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
  return firstLeftOf(hand.players, best.seat - 1, test);
}

/** Who acts first on this street. */
export function openerOf(hand: Hand): HandPlayer | undefined {
  const { upCardOrder } = variantIn(hand);
  if (upCardOrder === undefined || hand.round === 1) return nextToAct(hand);
  return chosenByUpCards(hand, upCardOrder.opens, (player) => mustAct(hand, player));
}

export function openBetting(seat: number): EventOf<'bettingStarted'> {
  return { $case: 'bettingStarted', value: { seat } };
}

export interface TurnClock {
  readonly turn: number;
  readonly sinceMs: number;
  readonly deadlineMs: number;
}

export const UNTIMED: TurnClock = { turn: 0, sinceMs: 0, deadlineMs: 0 };

export function startTurn(hand: Hand, player: HandPlayer, clock: TurnClock): EventOf<'turnStarted'> {
  const { turn, sinceMs, deadlineMs } = clock;
  return {
    $case: 'turnStarted',
    value: { seat: player.seat, turn, sinceMs, deadlineMs, choices: choicesOf(hand, player) },
  };
}

export function startDrawTurn({ seat, cards }: HandPlayer, clock: TurnClock): EventOf<'turnStarted'> {
  const choices = { call: 0, wager: ActionKind.UNSPECIFIED, min: 0, max: 0, drawMax: cards.length };
  return { $case: 'turnStarted', value: { seat, ...clock, choices } };
}
