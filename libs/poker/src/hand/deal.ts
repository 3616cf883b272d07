import type { Card } from '@cardroom/cards';
import type { Deal } from '@cardroom/contracts/table';
import type { StreetPlan } from '@cardroom/contracts/variants';
import type { EventOf } from '../event.js';
import { type Hand, type HandPlayer, liveCount, type SecondBoard, variantIn } from './hand.js';
import { streetOf } from './variants.js';

const BOARD_SIZE = 5;

/** What the next street deals. When too few cards are left to go round, it is one shared card. */
export function nextStreet(hand: Hand): StreetPlan {
  const variant = variantIn(hand);
  const street = streetOf(variant, hand.round + 1);
  if (street.board > 0) return street;
  const needed = (street.down + street.up) * liveCount(hand);
  const left = variant.deck.length - hand.cardsDealt;
  return needed <= left ? street : { name: street.name, down: 0, up: 0, board: 1 };
}

interface DealtStreet {
  readonly open: EventOf<'boardDealt' | 'cardsDealt'>;
  /** To be logged after `open`. */
  readonly secret: readonly EventOf<'holeCardsDealt'>[];
}

function take(source: readonly Card[], from: number, count: number): Card[] {
  if (from + count > source.length) throw new RangeError('There are too few cards to deal.');
  const cards = new Array<Card>(count);
  for (let at = 0; at < count; at++) cards[at] = source[from + at] as Card;
  return cards;
}

/**
 * Where the second board's next card is in the deck. Its cards lie under all five of the first board's, so running it
 * twice never changes the first board.
 */
function secondBoardTop({ cardsDealt, board }: Hand, { cards, shared }: SecondBoard): number {
  return cardsDealt - board.length + BOARD_SIZE + cards.length - shared;
}

function dealBoard(hand: Hand, count: number, given: readonly Card[] | undefined): EventOf<'boardDealt'> {
  const { secondBoard } = hand;
  const round = hand.round + 1;
  const source = given ?? hand.deck;
  const cards = take(source, given ? 0 : hand.cardsDealt, count);
  if (secondBoard === undefined) return { $case: 'boardDealt', value: { round, cards } };
  const second = { cards: take(source, given ? count : secondBoardTop(hand, secondBoard), count) };
  return { $case: 'boardDealt', value: { round, cards, second } };
}

/**
 * Deals the next street: to each board, or to each live player in seat order all their cards, face-down ones first.
 * The cards come from the hand's own deck unless others are given, and those may be `UNSEEN`.
 */
export function dealStreet(hand: Hand, cards?: readonly Card[]): DealtStreet {
  const { down, up, board } = nextStreet(hand);
  if (board > 0) return { open: dealBoard(hand, board, cards), secret: [] };

  const round = hand.round + 1;
  const source = cards ?? hand.deck;
  let next = cards ? 0 : hand.cardsDealt;
  const deals: Deal[] = [];
  const secret: EventOf<'holeCardsDealt'>[] = [];
  for (let at = 0; at < hand.players.length; at++) {
    const { seat, playerId, folded } = hand.players[at] as HandPlayer;
    if (folded) continue;
    if (down > 0)
      secret.push({ $case: 'holeCardsDealt', value: { seat, playerId, cards: take(source, next, down) } });
    deals.push({ seat, downCount: down, up: take(source, next + down, up) });
    next += down + up;
  }
  return { open: { $case: 'cardsDealt', value: { round, deals } }, secret };
}
