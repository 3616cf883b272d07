import type { Card } from '@cardroom/cards';
import type { Street } from '@cardroom/contracts/api';
import { ActionKind, type HandSettled } from '@cardroom/contracts/table';
import { type Hand, type HandPlayer, variantIn } from '../hand/hand.js';
import { winningsOf } from '../hand/settlement.js';
import { streetOf } from '../hand/variants.js';
import { mapped } from '../mapped.js';
import { madeHand } from '../view/public-values.js';
import { NONE } from './player-state.js';
import type { LegalAction, PotState, ShowdownHand, Winner } from './state-types.js';

const FOLD = /* @__PURE__ */ Object.freeze<LegalAction>({ type: 'FOLD' });
const CHECK = /* @__PURE__ */ Object.freeze<LegalAction>({ type: 'CHECK' });
const CAPITALS = new Map<Street, Uppercase<Street>>();

export function legalActionsIn(hand: Hand): readonly LegalAction[] {
  const choices = hand.turn?.choices;
  if (choices === undefined) return NONE;
  if (choices.drawMax !== undefined) return [{ type: 'DRAW', min: 0, max: choices.drawMax }];
  const { call, wager, min, max } = choices;
  const stay: LegalAction = call > 0 ? { type: 'CALL', cost: call } : CHECK;
  if (wager === ActionKind.UNSPECIFIED) return [FOLD, stay];
  return [FOLD, stay, { type: wager === ActionKind.BET ? 'BET' : 'RAISE', min, max }];
}

export function streetName(hand: Hand): Uppercase<Street> {
  if (hand.result) return hand.phase === 'showdown' ? 'SHOWDOWN' : 'COMPLETE';
  const { name } = streetOf(variantIn(hand), hand.round);
  let capitals = CAPITALS.get(name);
  if (capitals === undefined) CAPITALS.set(name, (capitals = name.toUpperCase() as Uppercase<Street>));
  return capitals;
}

export function winnersOf({ players }: Hand, result: HandSettled): Winner[] {
  const winners: Winner[] = [];
  for (const { seat, playerId } of players) {
    const { gross, rake } = winningsOf(result.pots, seat);
    if (gross > 0) winners.push({ seat: seat - 1, playerId, amount: gross - rake, gross });
  }
  return winners;
}

export function showdownOf(hand: Hand): readonly ShowdownHand[] {
  const variant = variantIn(hand);
  const { round, board, secondBoard } = hand;
  return mapped(hand.shown, ({ seat, cards }) => {
    const shown = {
      seat: seat - 1,
      high: madeHand(variant, variant.high, round, cards, board),
      low: madeHand(variant, variant.low, round, cards, board),
    };
    if (secondBoard === undefined) return shown;
    const high = madeHand(variant, variant.high, round, cards, secondBoard.cards);
    const low = madeHand(variant, variant.low, round, cards, secondBoard.cards);
    return { ...shown, second: { high, low } };
  });
}

/** A second board's cards are taken from further down the deck than the next one to be dealt. */
export function undealtIn({ deck, cardsDealt, secondBoard }: Hand): Card[] {
  return deck.slice(cardsDealt).filter((card) => !secondBoard?.cards.includes(card));
}

export function potsIn({ pots }: Hand): readonly PotState[] {
  return mapped(pots, ({ amount, seats }) => ({ amount, eligibleSeats: mapped(seats, (seat) => seat - 1) }));
}

export function betsIn(hand: Hand | null): ReadonlyMap<number, number> {
  const bets = new Map<number, number>();
  if (hand === null) return bets;
  const { players } = hand;
  for (let at = 0; at < players.length; at++) {
    const { seat, bet } = players[at] as HandPlayer;
    if (bet > 0) bets.set(seat - 1, bet);
  }
  return bets;
}
