import type { Card } from '@cardroom/cards';
import {
  ActionKind,
  type BetsGathered,
  type BoardDealt,
  type CardsDealt,
  type Deal,
  ForcedBetKind,
  type ForcedBetsPosted,
  type HandsShown,
  type HoleCardsDealt,
  type PlayerActed,
} from '@cardroom/contracts/table';
import { type HandEvent, present } from '../event.js';
import { applyDraw, applyDrawnCards } from './draw.js';
import { isAnte, isBlind } from './forced-bets.js';
import { type HandDraft, type HandPlayer, playerAt, UNSEEN, variantIn, type Writable } from './hand.js';
import { awaitsCompletion, isFullWager } from './limits.js';
import { withAntes } from './side-pots.js';
import { streetOf } from './variants.js';

function applyForcedBets(hand: HandDraft, { bets, price }: ForcedBetsPosted): void {
  let antes = 0;
  for (const { seat, kind, amount } of bets) {
    const player = playerAt(hand, seat);
    player.stack -= amount;
    player.forcedBets = player.forcedBets.length === 0 ? [kind] : [...player.forcedBets, kind];
    if (kind === ForcedBetKind.TABLE_ANTE) player.tableAnte += amount;
    else player.staked += amount;
    if (isAnte(kind)) antes += amount;
    else player.bet += amount;

    if (kind === ForcedBetKind.BRING_IN) {
      // The bring-in is its poster's action: if all only call, they have no option.
      player.priceWhenActed = price;
      hand.lastSeat = seat;
    } else if (isBlind(kind)) {
      hand.blindsPosted += amount;
    } else if (kind === ForcedBetKind.STRADDLE) {
      // A straddle acts as the big blind: it sets the least raise, and the action starts to its left.
      hand.fullRaise = amount;
      hand.lastSeat = seat;
    }
  }
  if (antes > 0) hand.pots = withAntes(hand, antes);
  hand.price = price;
  // A big blind is the street's bet. A bring-in is not, unless it is as large as one.
  if (price > 0 && (variantIn(hand).forcedBets !== 'bring_in' || price >= hand.stakes.smallBet)) {
    hand.fullBet = price;
    hand.fullBetCount = 1;
  }
}

function startStreet(hand: HandDraft, round: number): void {
  hand.round = round;
  const isRunout = hand.shown.length > 0;
  if (!isRunout) hand.phase = 'dealt';
}

/** A list of just the right size: pushing onto a copy would allocate room for seventeen more. */
function withCards(held: readonly Card[], unseenCount: number, seen: readonly Card[]): Card[] {
  const cards = new Array<Card>(held.length + unseenCount + seen.length);
  let next = 0;
  for (let at = 0; at < held.length; at++) cards[next++] = held[at] as Card;
  for (let at = 0; at < unseenCount; at++) cards[next++] = UNSEEN;
  for (let at = 0; at < seen.length; at++) cards[next++] = seen[at] as Card;
  return cards;
}

function applyDeal(hand: HandDraft, { round, deals }: CardsDealt): void {
  startStreet(hand, round);
  for (let at = 0; at < deals.length; at++) {
    const { seat, downCount, up } = deals[at] as Deal;
    const player = playerAt(hand, seat);
    player.cards = withCards(player.cards, downCount, up);
    hand.cardsDealt += downCount + up.length;
  }
}

function applyBoard(hand: HandDraft, { round, cards, second }: BoardDealt): void {
  hand.board = withCards(hand.board, 0, cards);
  hand.cardsDealt += cards.length;
  if (second !== undefined) {
    const before = present(hand.secondBoard, 'the second board');
    hand.secondBoard = { cards: [...before.cards, ...second.cards], shared: before.shared };
  }
  startStreet(hand, round);
}

/** Fills in the player's latest face-down cards. In `cards` they come just before this street's face-up ones. */
function applyHoleCards(hand: HandDraft, { seat, cards }: HoleCardsDealt): void {
  const player = playerAt(hand, seat);
  const known = player.cards.slice();
  const first = known.length - streetOf(variantIn(hand), hand.round).up - cards.length;
  for (let at = 0; at < cards.length; at++) known[first + at] = cards[at] as Card;
  player.cards = known;
}

function raisePrice(hand: HandDraft, seat: number, total: number): void {
  if (isFullWager(hand, total)) {
    // A first bet counts from nothing, even over a bring-in. Over a short all-in it is a raise of that.
    hand.fullRaise = Math.max(hand.fullRaise, awaitsCompletion(hand) ? total : total - hand.price);
    hand.fullBet = total;
    hand.fullBetCount++;
  }
  hand.price = total;
  hand.leader = seat;
}

function applyAction(hand: HandDraft, { seat, action, amount, paid, unasked }: PlayerActed): void {
  const player = playerAt(hand, seat);
  player.stack -= paid;
  player.staked += paid;
  player.bet = amount;
  if (amount > hand.price) raisePrice(hand, seat, amount);
  player.priceWhenActed = hand.price;
  player.lastAction = action;
  if (action === ActionKind.FOLD) {
    player.folded = true;
    hand.pots = hand.pots.map((pot) => ({
      amount: pot.amount,
      seats: pot.seats.filter((at) => at !== seat),
    }));
  }
  if (hand.turn !== null && hand.turn.seat === seat) hand.turn = null;
  if (!unasked) hand.lastSeat = seat;
}

function applyGathering(hand: HandDraft, { pots, returned }: BetsGathered): void {
  if (returned) {
    const player = playerAt(hand, returned.seat);
    player.stack += returned.amount;
    player.staked -= returned.amount;
  }
  const { players } = hand;
  for (let at = 0; at < players.length; at++) {
    const player = players[at] as Writable<HandPlayer>;
    player.bet = 0;
    player.priceWhenActed = null;
    player.lastAction = ActionKind.UNSPECIFIED;
  }
  hand.pots = pots;
  hand.phase = 'gathered';
  hand.turn = null;
  hand.price = 0;
  hand.fullBet = 0;
  hand.fullBetCount = 0;
  hand.fullRaise = hand.stakes.smallBet;
  hand.lastSeat = hand.button;
}

function applyShowdown(hand: HandDraft, { beforeRunout, hands, mucked, runsTwice }: HandsShown): void {
  for (const { seat, cards } of hands) playerAt(hand, seat).cards = cards;
  hand.shown = hands;
  hand.mucked = mucked;
  if (runsTwice) hand.secondBoard = { cards: hand.board, shared: hand.board.length };
  if (!beforeRunout) hand.phase = 'showdown';
}

/** Changes a draft as the event says. With the secret events left out, only the hidden cards differ. */
export function applyToHand(hand: HandDraft, { $case, value }: HandEvent): void {
  switch ($case) {
    case 'playerActed':
      applyAction(hand, value);
      return;
    case 'turnStarted':
      hand.turn = value;
      return;
    case 'bettingStarted':
      hand.phase = 'betting';
      hand.leader = value.seat;
      hand.lastSeat = value.seat - 1;
      return;
    case 'betsGathered':
      applyGathering(hand, value);
      return;
    case 'holeCardsDealt':
      applyHoleCards(hand, value);
      return;
    case 'boardDealt':
      applyBoard(hand, value);
      return;
    case 'cardsDealt':
      applyDeal(hand, value);
      return;
    case 'forcedBetsPosted':
      applyForcedBets(hand, value);
      return;
    case 'deckShuffled':
    case 'stubShuffled':
      hand.deck = value.cards;
      return;
    case 'handsShown':
      applyShowdown(hand, value);
      return;
    case 'handSettled':
      for (const { seat, amount } of value.stacks) playerAt(hand, seat).stack = amount;
      hand.result = value;
      hand.pots = [];
      hand.deck = [];
      return;
    case 'turnExtended':
      hand.turn = { ...present(hand.turn, 'the turn'), deadlineMs: value.deadlineMs };
      return;
    case 'drawStarted':
      hand.round = value.round;
      hand.phase = 'drawing';
      return;
    case 'playerDrew':
      applyDraw(hand, value);
      return;
    case 'cardsDrawn':
      applyDrawnCards(hand, value);
      return;
    case 'cardsShown':
      playerAt(hand, value.seat).cards = value.cards;
      hand.shown = [...hand.shown, { seat: value.seat, cards: value.cards }];
      return;
  }
}
