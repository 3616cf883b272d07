import { DECKS, type Random, shuffle } from '@cardroom/cards';
import type { Wheel } from '@cardroom/contracts/api';
import { newSecret, newSeed } from '../bytes.js';
import { commitDeck, finalDeck, publicOrder } from '../deck.js';
import { DOUBLE_ZERO, POCKET_COUNTS, spinOf } from '../spin.js';

/** Three orders of a deck's cards, each card as its place in the unshuffled deck. */
interface Dealt {
  readonly final: readonly number[];
  readonly private: readonly number[];
  readonly public: readonly number[];
}

/** A way to shuffle and spin, for the statistical tests to examine. */
export interface Dealer {
  deal(deck: keyof typeof DECKS, random: Random): Dealt;
  /** The pocket's number, or 37 for the double zero. */
  spin(wheel: Wheel, random: Random): number;
}

/** From none to two, since a player need not send one. */
function someSeeds(random: Random): string[] {
  return Array.from({ length: random(3) }, () => newSeed(random));
}

/** The functions that the tables and the casino call, from the secret to the outcome. */
export const ROOM_DEALER: Dealer = {
  deal(deck, random) {
    const [secret, seeds] = [newSecret(random), someSeeds(random)];
    const { commitment, slots } = commitDeck(deck, secret);
    const lowest = DECKS[deck][0] ?? 0;
    return {
      final: finalDeck(commitment, secret, seeds).map((card) => card - lowest),
      private: slots.map(({ card }) => card - lowest),
      public: publicOrder(commitment, seeds).positions,
    };
  },
  spin(wheel, random) {
    const { pocket } = spinOf(wheel, newSecret(random), someSeeds(random));
    return pocket === '00' ? DOUBLE_ZERO : Number(pocket);
  },
};

function dealsBy(mix: (cards: number[], random: Random) => number[]): Dealer['deal'] {
  return (deck, random) => {
    const [first, second] = [mix([...DECKS[deck].keys()], random), mix([...DECKS[deck].keys()], random)];
    return { final: second.map((position) => first[position] ?? 0), private: first, public: second };
  };
}

/** Takes a byte's remainder and rejects none, which favours the low values. */
function byRemainder(random: Random): Random {
  return (bound) => random(256) % bound;
}

/** Swaps each card with any card, and not only with those still to be placed. */
function naiveShuffle(cards: number[], random: Random): number[] {
  for (const [place, card] of cards.entries()) {
    const other = random(cards.length);
    cards[place] = cards[other] ?? card;
    cards[other] = card;
  }
  return cards;
}

/** The room's two shuffles and its spin, each with one classic fault, to show that the tests can fail. */
export const PLANTED = {
  'modulo-bias': {
    deal: dealsBy((cards, random) => shuffle(cards, byRemainder(random))),
    spin: (wheel, random) => byRemainder(random)(POCKET_COUNTS[wheel]),
  },
  'naive-shuffle': { deal: dealsBy(naiveShuffle), spin: (wheel, random) => ROOM_DEALER.spin(wheel, random) },
} as const satisfies Record<string, Dealer>;
