import { handStrength, type Selection } from './best-hand.js';
import type { Card } from './card.js';
import { choose, eachChoice } from './choices.js';
import type { Random } from './random.js';
import { NO_HAND, type Ranking, type Strength } from './ranking.js';

/** How a game decides a pot. */
interface PotRules {
  readonly high: Ranking;
  /** Takes half, if a hand qualifies. */
  readonly low: Ranking | undefined;
  readonly selection: Selection;
}

/** A hand with no more choices in it: the hands and the board are filled from the unseen cards, and shown down. */
export interface RunOut {
  readonly hands: readonly (readonly Card[])[];
  readonly handSize: number;
  readonly board: readonly Card[];
  readonly boardSize: number;
  readonly unseen: readonly Card[];
}

/** Adds up each hand's share of the pot over many showdowns. */
export class ShareTally {
  readonly #rules: PotRules;
  readonly #pots: number[];
  readonly #strengths: Strength[] = [];
  #showdowns = 0;

  constructor(rules: PotRules, handCount: number) {
    this.#rules = rules;
    this.#pots = new Array<number>(handCount).fill(0);
  }

  /** From 0 to 1, in the order of the hands. */
  get shares(): number[] {
    return this.#pots.map((pots) => pots / this.#showdowns);
  }

  showDown(hands: readonly (readonly Card[])[], board: readonly Card[]): void {
    const { high, low } = this.#rules;
    const isSplit = low !== undefined && this.#award(low, 0.5, hands, board);
    this.#award(high, isSplit ? 0.5 : 1, hands, board);
    this.#showdowns++;
  }

  /** Shares `part` of the pot among the best hands. Returns false if no hand qualifies. */
  #award(
    ranking: Ranking,
    part: number,
    hands: readonly (readonly Card[])[],
    board: readonly Card[],
  ): boolean {
    const strengths = this.#strengths;
    let best = NO_HAND;
    let winners = 0;
    for (let hand = 0; hand < hands.length; hand++) {
      const strength = handStrength(ranking, this.#rules.selection, hands[hand] ?? [], board);
      strengths[hand] = strength;
      if (strength > best) winners = 0;
      best = Math.max(best, strength);
      if (strength === best) winners++;
    }
    if (best === NO_HAND) return false;
    for (let hand = 0; hand < hands.length; hand++)
      if (strengths[hand] === best) this.#pots[hand] = (this.#pots[hand] ?? 0) + part / winners;
    return true;
  }
}

/** The board or a hand, as a copy to deal to. */
interface Pile {
  readonly cards: Card[];
  readonly toCome: number;
}

function layOut(runOut: RunOut): { hands: Card[][]; board: Card[]; unfinished: Pile[] } {
  const hands = runOut.hands.map((hand) => hand.slice());
  const board = runOut.board.slice();
  const piles = [
    { cards: board, toCome: runOut.boardSize - board.length },
    ...hands.map((cards) => ({ cards, toCome: runOut.handSize - cards.length })),
  ];
  const needed = piles.reduce((sum, { toCome }) => sum + Math.max(0, toCome), 0);
  if (needed > runOut.unseen.length)
    throw new RangeError(`${needed} cards are to come, and only ${runOut.unseen.length} are left.`);
  return { hands, board, unfinished: piles.filter(({ toCome }) => toCome > 0) };
}

/** How many different ways the rest can be dealt. 1 if nothing is to come. */
export function waysToFinish(runOut: RunOut): number {
  let left = runOut.unseen.length;
  let ways = 1;
  for (const { toCome } of layOut(runOut).unfinished) {
    ways *= choose(left, toCome);
    left -= toCome;
  }
  return ways;
}

/** Each hand's share of the pot over every way to deal the rest. Ask `waysToFinish` first: they can be billions. */
export function exactShares(rules: PotRules, runOut: RunOut): number[] {
  const { hands, board, unfinished } = layOut(runOut);
  const tally = new ShareTally(rules, hands.length);
  const dealFrom = (index: number, deck: readonly Card[]): void => {
    const pile = unfinished[index];
    if (pile === undefined) return tally.showDown(hands, board);
    const isLast = index === unfinished.length - 1;
    eachChoice(deck, pile.toCome, pile.cards, () =>
      dealFrom(index + 1, isLast ? deck : deck.filter((card) => !pile.cards.includes(card))),
    );
  };
  dealFrom(0, runOut.unseen);
  return tally.shares;
}

/** Each hand's share of the pot over so many random ways to deal the rest. */
export function sampledShares(rules: PotRules, runOut: RunOut, random: Random, deals: number): number[] {
  const { hands, board, unfinished } = layOut(runOut);
  const tally = new ShareTally(rules, hands.length);
  const deck = runOut.unseen.slice();
  for (let deal = 0; deal < deals; deal++) {
    let dealt = 0;
    for (const { cards, toCome } of unfinished) {
      if (deal > 0) cards.length -= toCome;
      for (let count = 0; count < toCome; count++) cards.push(pickNext(deck, dealt++, random));
    }
    tally.showDown(hands, board);
  }
  return tally.shares;
}

/** One step of a shuffle in place: moves any card from `place` on to `place`, and gives it. */
function pickNext(deck: Card[], place: number, random: Random): Card {
  const chosen = place + random(deck.length - place);
  const card = deck[chosen] as Card;
  deck[chosen] = deck[place] as Card;
  deck[place] = card;
  return card;
}
