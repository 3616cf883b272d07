import { present } from '../event.js';
import { checkOrFold } from '../hand/betting.js';
import { dealStreet } from '../hand/deal.js';
import { nextToDraw, standPat, startDraw } from '../hand/draw.js';
import { dueIn } from '../hand/due.js';
import { type Hand, type HandPlayer, playerAt } from '../hand/hand.js';
import { settle } from '../hand/settlement.js';
import { hasShown, revealAllIn, showCards, showDown } from '../hand/showdown.js';
import { gatherBets } from '../hand/side-pots.js';
import {
  nextToAct,
  openBetting,
  openerOf,
  startDrawTurn,
  startTurn,
  type TurnClock,
} from '../hand/turn-order.js';
import { runsTwice } from './house-options.js';
import type { Ruling } from './ruling.js';
import { runningHand, type TableState } from './state.js';

/** Far more than a hand can need without asking anyone: five streets of ten absent players. */
const STEPS_MAX = 200;

export function actionMsOf({ settings }: TableState): number {
  return Math.round(settings.actionSeconds * 1000);
}

function nextClock({ table, moment }: Ruling): TurnClock {
  return { turn: table.turns + 1, sinceMs: moment.nowMs, deadlineMs: moment.nowMs + actionMsOf(table) };
}

/** Starts a player's turn. If they are absent, it checks or folds for them and returns false. */
function ask(ruling: Ruling, hand: Hand, player: HandPlayer): boolean {
  if (player.absent) ruling.log(checkOrFold(hand, player, 'absent'));
  else ruling.log(startTurn(hand, player, nextClock(ruling)));
  return !player.absent;
}

/** Like `ask`, for a draw. The turn may have been started already. */
function askToDraw(ruling: Ruling, hand: Hand, player: HandPlayer): boolean {
  if (player.absent) ruling.log(standPat(player, 'absent'));
  else if (hand.turn === null) ruling.log(startDrawTurn(player, nextClock(ruling)));
  return !player.absent;
}

function finishHand(ruling: Ruling, hand: Hand): void {
  ruling.log(settle(hand, ruling.moment.nowMs));
  for (const { seat, inHand } of ruling.table.seats) {
    const player = inHand ? playerAt(hand, seat) : undefined;
    if (player?.willShow && !hasShown(hand, seat)) ruling.log(showCards(hand, player));
  }
}

/** Does the next thing that the hand needs. False when that is a player's decision, or nothing. */
function takeStep(ruling: Ruling, hand: Hand): boolean {
  switch (dueIn(hand)) {
    case 'action': {
      const player = playerAt(hand, present(hand.turn, 'the turn').seat);
      if (player.absent) ruling.log(checkOrFold(hand, player, 'absent'));
      return player.absent;
    }
    case 'turn':
      return !ask(ruling, hand, present(nextToAct(hand), 'the next player'));
    case 'opening':
      ruling.log(openBetting(present(openerOf(hand), 'the first player').seat));
      return true;
    case 'gathering':
      ruling.log(gatherBets(hand));
      return true;
    case 'deal': {
      const { open, secret } = dealStreet(hand);
      ruling.log(open);
      for (const holeCards of secret) ruling.log(holeCards);
      return true;
    }
    case 'draw':
      ruling.log(startDraw(hand));
      return true;
    case 'draw_turn':
    case 'discards':
      return !askToDraw(ruling, hand, present(nextToDraw(hand), 'the next player'));
    case 'reveal':
      ruling.log(revealAllIn(hand, runsTwice(ruling.table, hand)));
      return true;
    case 'showdown':
      ruling.log(showDown(hand));
      return true;
    case 'settlement':
      finishHand(ruling, hand);
      return true;
    case 'nothing':
      return false;
  }
}

/** Runs the hand on until a player must decide, or it is settled. */
export function playOn(ruling: Ruling): void {
  const hand = runningHand(ruling.table);
  if (hand === undefined) return;
  // Most actions only pass the turn on.
  const next = hand.phase === 'betting' && hand.turn === null ? nextToAct(hand) : undefined;
  if (next !== undefined && ask(ruling, hand, next)) return;
  for (let steps = 0; takeStep(ruling, hand); steps++) {
    if (steps === STEPS_MAX) throw new Error(`Hand ${hand.number} does not come to rest.`);
  }
}
