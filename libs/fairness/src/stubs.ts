import { FULL_DECK } from '@cardroom/cards';
import type { Draw } from '@cardroom/contracts/api';

const SIZE = FULL_DECK.length;

/** Where one draw's cards came from. A deal index counts the deck's cards from 0, in the order that the seeds give. */
interface DrawSource {
  readonly seat: number;
  readonly dealIndexes: readonly number[];
  /** The deal indexes of the cards that were set aside, as the player's own discards. */
  readonly passed: readonly number[];
  /** If a new stub was made for this draw: the deal indexes that it left out, as cards in players' hands. */
  readonly held: readonly number[];
}

function indexesFrom(first: number, end: number): number[] {
  return Array.from({ length: end - first }, (_, at) => first + at);
}

export function discardedBy(seat: number, draws: readonly Draw[]): number {
  return draws.reduce((sum, draw) => sum + (draw.seat === seat ? draw.count : 0), 0);
}

/**
 * Follows a hand's draws through the stubs, from nothing but what everyone was told. `dealt` is how many cards the
 * players hold between them. Throws if the dealer made a stub when none was due, or none when one was.
 */
export function drawSourcesOf(draws: readonly Draw[], dealt: number): DrawSource[] {
  let stub = indexesFrom(Math.min(dealt, SIZE), SIZE);
  let top = 0;
  let stubAt = 0;
  return draws.map(({ seat, count, held: places, passed = [] }, at) => {
    const isDue = count > 0 && stub.length - discardedBy(seat, draws.slice(0, stubAt)) < count;
    if (isDue !== (places !== undefined)) throw new RangeError('A stub was made out of its time.');
    if (places) {
      top += SIZE;
      stub = indexesFrom(top, top + SIZE).filter((dealIndex) => !places.includes(dealIndex - top));
      stubAt = at;
      if (stub.length !== SIZE - dealt) throw new RangeError('A stub has the wrong number of cards.');
    }
    const setAside = draws
      .slice(stubAt, at + 1)
      .flatMap((draw) => (draw.seat === seat ? (draw.passed ?? []) : []));
    if (setAside.length > discardedBy(seat, draws.slice(0, stubAt)))
      throw new RangeError('More cards were set aside than the player had discards in the stub.');
    const taken = stub.splice(0, count + passed.length);
    const dealIndexes = taken.filter((_, place) => !passed.includes(place));
    if (dealIndexes.length !== count || dealIndexes.at(-1) !== taken.at(-1))
      throw new RangeError('A draw has the wrong cards.');
    const held = (places ?? []).map((place) => top + place);
    return { seat, dealIndexes, passed: taken.filter((dealIndex) => !dealIndexes.includes(dealIndex)), held };
  });
}

/** A card that a stub did not deal: it is one of these cards, at one of these deal indexes. */
export interface LeftOut {
  readonly cards: readonly string[];
  readonly dealIndexes: readonly number[];
}

/**
 * What one player can check of the stubs: that each left out every card that they held, and that each card set aside
 * for them was their own discard. When every player's check holds, each stub was just the cards in nobody's hand.
 * Throws if the player discarded a card that they did not hold, or was dealt one back.
 */
export function leftOutFor(
  seat: number,
  dealt: readonly string[],
  discarded: readonly string[],
  sources: readonly DrawSource[],
): LeftOut[] {
  const first = dealt.length - discarded.length;
  const leftOut: LeftOut[] = [];
  let drawn = 0;
  for (const source of sources) {
    const gone = discarded.slice(0, drawn);
    const hand = dealt.slice(0, first + drawn).filter((card) => !gone.includes(card));
    if (hand.length !== first) throw new RangeError('A discard was not in the hand.');
    if (source.held.length > 0)
      leftOut.push(...hand.map((card) => ({ cards: [card], dealIndexes: source.held })));
    if (source.seat !== seat) continue;
    leftOut.push(...source.passed.map((dealIndex) => ({ cards: gone, dealIndexes: [dealIndex] })));
    drawn += source.dealIndexes.length;
  }
  if (drawn !== discarded.length || new Set(dealt).size !== dealt.length)
    throw new RangeError('The discards do not match the draws.');
  return leftOut;
}
