import {
  type Card,
  cardOf,
  isCard,
  type Rank,
  RANK_COUNT,
  rankOf,
  type Suit,
  SUIT_COUNT,
  suitOf,
} from './card.js';
import { choose } from './choices.js';
import { FULL_DECK } from './deck.js';
import { flushStrength, highStrength, type RankSet } from './high-strength.js';
import { STANDARD_ORDER } from './high.js';
import { assertDistinct, CardError, cardsText } from './notation.js';
import type { Strength } from './ranking.js';

interface HandOdds {
  /** Boards on which this hand alone is best. */
  readonly wins: number;
  /** Boards on which it is one of several that are best. */
  readonly ties: number;
  /** Its share of the pot over all boards, from 0 to 1. */
  readonly equity: number;
}

interface Odds {
  /** How many ways there are to complete the board. */
  readonly boards: number;
  readonly hands: readonly HandOdds[];
}

const BOARD_SIZE = 5;
const HANDS_MAX = 23;

/** Some of the cards to come: `count` of one rank. */
interface Draw {
  readonly rank: Rank;
  readonly count: number;
}

/** The cards of one suit among some cards. */
interface Suited {
  readonly ranks: RankSet;
  readonly count: number;
}

interface SuitInPlay {
  /** What each hand has of it, with the board so far. */
  readonly held: readonly Suited[];
  /** How many more must come for anyone to make a flush. */
  readonly needed: number;
  readonly undealt: RankSet;
}

const NONE_SUITED: Suited = { ranks: 0, count: 0 };

function suitedIn(cards: readonly Card[], suit: Suit): Suited {
  const suited = cards.filter((card) => suitOf(card) === suit);
  return { ranks: suited.reduce((ranks, card) => ranks | (1 << rankOf(card)), 0), count: suited.length };
}

/**
 * Counts every board without visiting each. Boards of the same ranks play alike unless they give someone a
 * flush, and then they differ only in which cards are of that suit. So each such class is played once, and
 * weighed by how many boards it holds.
 */
class BoardCount {
  readonly tallies: { wins: number; ties: number; pots: number }[];
  /** Each hand's seven ranks, dealt round the suits so that they make no flush. */
  private readonly rainbows: Card[][];
  private readonly suits: SuitInPlay[];
  private readonly undealtOfRank: number[];
  private readonly draws: Draw[] = [];
  /** Each hand's strength on the class of boards in play, without flushes and with. */
  private readonly unsuited: Strength[] = [];
  private readonly suited: Strength[] = [];

  constructor(hands: readonly (readonly Card[])[], board: readonly Card[]) {
    this.tallies = hands.map(() => ({ wins: 0, ties: 0, pots: 0 }));
    const known = hands.map((hand) => [...hand, ...board]);
    this.rainbows = known.map((cards) =>
      Array.from({ length: 7 }, (_, index) => cardOf(rankOf(cards[index] ?? 0), index % SUIT_COUNT)),
    );
    const undealt = FULL_DECK.filter((card) => !known.some((cards) => cards.includes(card)));
    this.undealtOfRank = Array.from(
      { length: RANK_COUNT },
      (_, rank) => undealt.filter((card) => rankOf(card) === rank).length,
    );
    this.suits = Array.from({ length: SUIT_COUNT }, (_, suit) => {
      const held = known.map((cards) => suitedIn(cards, suit));
      const needed = 5 - Math.max(...held.map(({ count }) => count));
      return { held, needed, undealt: suitedIn(undealt, suit).ranks };
    });
  }

  /** Goes through every way to give ranks, from `lowest` up, to the cards that are still to come. */
  drawRanks(lowest: Rank, toCome: number, boards: number): void {
    if (toCome === 0) {
      this.playRanks(boards);
      return;
    }
    for (let rank = lowest; rank < RANK_COUNT; rank++) {
      const undealt = this.undealtOfRank[rank] ?? 0;
      for (let count = 1; count <= Math.min(undealt, toCome); count++) {
        this.draws.push({ rank, count });
        this.drawRanks(rank + 1, toCome - count, boards * choose(undealt, count));
        this.draws.pop();
      }
    }
  }

  private playRanks(boards: number): void {
    for (let hand = 0; hand < this.rainbows.length; hand++) {
      const cards = this.rainbows[hand] ?? [];
      let index = cards.length;
      for (const { rank, count } of this.draws) {
        for (let card = 0; card < count; card++) cards[--index] = cardOf(rank, index % SUIT_COUNT);
      }
      this.unsuited[hand] = highStrength(STANDARD_ORDER, cards);
    }
    // Only one suit can have three cards on a board, so no board is counted for two.
    let flushBoards = 0;
    for (const suit of this.suits) flushBoards += this.drawSuit(suit, 0, 0, 0, 1);
    this.award(this.unsuited, boards - flushBoards);
  }

  /** Goes through which of the draws from `index` on have a card of `suit`. Returns how many boards make a flush. */
  private drawSuit(suit: SuitInPlay, index: number, ranks: RankSet, count: number, boards: number): number {
    if (boards === 0 || count + this.draws.length - index < suit.needed) return 0;
    const draw = this.draws[index];
    if (draw === undefined) {
      for (let hand = 0; hand < suit.held.length; hand++) {
        const held = suit.held[hand] ?? NONE_SUITED;
        const suited = held.count + count;
        const flush = suited < 5 ? 0 : flushStrength(STANDARD_ORDER, held.ranks | ranks, suited);
        this.suited[hand] = Math.max(flush, this.unsuited[hand] ?? 0);
      }
      this.award(this.suited, boards);
      return boards;
    }
    const inSuit = (suit.undealt >> draw.rank) & 1;
    const offSuit = (this.undealtOfRank[draw.rank] ?? 0) - inSuit;
    const boardsWith = boards * inSuit * choose(offSuit, draw.count - 1);
    return (
      this.drawSuit(suit, index + 1, ranks | (1 << draw.rank), count + 1, boardsWith) +
      this.drawSuit(suit, index + 1, ranks, count, boards * choose(offSuit, draw.count))
    );
  }

  private award(strengths: readonly Strength[], boards: number): void {
    let best = 0;
    let winners = 0;
    for (const strength of strengths) {
      if (strength > best) winners = 0;
      best = Math.max(best, strength);
      if (strength === best) winners++;
    }
    for (let hand = 0; hand < strengths.length; hand++) {
      const tally = this.tallies[hand];
      if (tally === undefined || strengths[hand] !== best) continue;
      if (winners === 1) tally.wins += boards;
      else tally.ties += boards;
      tally.pots += boards / winners;
    }
  }
}

function assertDeal(hands: readonly (readonly Card[])[], board: readonly Card[]): void {
  const cards = [...hands.flat(), ...board];
  const stray = cards.findIndex((card) => !isCard(card));
  if (stray >= 0)
    throw new CardError('INVALID_CARD', `${String(cards[stray])} is not a card. Cards are 0 to 51.`);
  const odd = hands.find((hand) => hand.length !== 2);
  if (odd !== undefined) {
    throw new CardError(
      'WRONG_CARD_COUNT',
      `A Hold'em hand is two cards, and "${cardsText(odd)}" is ${odd.length}.`,
    );
  }
  if (hands.length < 2 || hands.length > HANDS_MAX) {
    throw new CardError('WRONG_CARD_COUNT', `Odds take 2 to ${HANDS_MAX} hands, not ${hands.length}.`);
  }
  if (board.length > BOARD_SIZE) {
    throw new CardError('WRONG_CARD_COUNT', `A board has at most five cards, not ${board.length}.`);
  }
  assertDistinct(cards);
}

/** How Hold'em hands fare over every way to complete the board. Throws a `CardError` for an impossible deal. */
export function exactOdds(hands: readonly (readonly Card[])[], board: readonly Card[] = []): Odds {
  assertDeal(hands, board);
  const toCome = BOARD_SIZE - board.length;
  const boards = choose(FULL_DECK.length - hands.length * 2 - board.length, toCome);
  const count = new BoardCount(hands, board);
  count.drawRanks(0, toCome, 1);
  return {
    boards,
    hands: count.tallies.map(({ wins, ties, pots }) => ({ wins, ties, equity: pots / boards })),
  };
}
