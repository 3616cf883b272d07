import { type Card, DECKS, FULL_DECK, type Random, shuffle } from '@cardroom/cards';
import type { DeckCommitment, DeckName } from '@cardroom/contracts/api';
import { DRAW_SHUFFLES } from '@cardroom/contracts/variants';
import { exactly, HASH_BYTES, hexOf, SALT_BYTES, SECRET_BYTES } from './bytes.js';
import { leafOf, nodeAt, type Tree, treeOf } from './merkle.js';
import { blocksOf, digestOf, drawsOf } from './stream.js';

export function deckNamed(name: string): DeckName {
  if (name !== 'full' && name !== 'short' && name !== 'draw')
    throw new RangeError(`This version does not know the deck ${name}.`);
  return name;
}

export function cardsOf(deck: DeckName): readonly Card[] {
  return deck === 'draw' ? FULL_DECK : DECKS[deck];
}

/** A draw game's deck is several shuffles end to end: one for the deal, and the others for new stubs. */
function shufflesOf(deck: DeckName, items: readonly number[], random: Random): number[] {
  if (deck !== 'draw') return shuffle(items, random);
  return Array.from({ length: DRAW_SHUFFLES }, () => shuffle(items, random)).flat();
}

/** All that follows from a dealer's secret. Only the commitment may be shown as it is. */
export interface CommittedDeck {
  readonly commitment: DeckCommitment;
  /** By position. */
  readonly slots: readonly { readonly card: Card; readonly salt: Uint8Array }[];
  readonly tree: Tree;
}

/** The dealer's own shuffle: the card at each position. */
function privateShuffle(deck: DeckName, secret: Uint8Array): Card[] {
  if (secret.length !== SECRET_BYTES) throw new RangeError("The dealer's secret cannot be read.");
  return shufflesOf(deck, cardsOf(deck), drawsOf('shuffle', secret));
}

export function commitDeck(deck: DeckName, secret: Uint8Array): CommittedDeck {
  const nextBlock = blocksOf('salts', secret);
  let block: Uint8Array;
  const slots = privateShuffle(deck, secret).map((card, position) => {
    const start = (position * SALT_BYTES) % HASH_BYTES;
    if (start === 0) block = nextBlock();
    return { card, salt: block.slice(start, start + SALT_BYTES) };
  });
  const { length } = cardsOf(deck);
  const tree = treeOf(slots.map(({ card, salt }, position) => leafOf(position % length, card, salt)));
  return { commitment: { deck, root: hexOf(nodeAt(tree, -1, 0)) }, slots, tree };
}

interface PublicOrder {
  readonly digest: Uint8Array;
  /** The committed positions, in the order in which they are dealt. */
  readonly positions: readonly number[];
}

export function publicOrder({ deck, root }: DeckCommitment, seeds: readonly string[]): PublicOrder {
  const digest = digestOf(deck, exactly(HASH_BYTES, root), seeds);
  const { length } = cardsOf(deck);
  const shuffled = shufflesOf(deck, [...cardsOf(deck).keys()], drawsOf('order', digest));
  return {
    digest,
    positions: shuffled.map((position, dealIndex) => dealIndex - (dealIndex % length) + position),
  };
}

/** The cards of one of the deck's shuffles, in the order in which they are dealt. */
export function finalDeck(
  commitment: DeckCommitment,
  secret: Uint8Array,
  seeds: readonly string[],
  number = 0,
): Card[] {
  const cards = privateShuffle(commitment.deck, secret);
  const { length } = cardsOf(commitment.deck);
  const { positions } = publicOrder(commitment, seeds);
  return positions.slice(number * length, (number + 1) * length).map((position) => cards[position] as Card);
}
