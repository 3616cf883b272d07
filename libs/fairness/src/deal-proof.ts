import { cardText } from '@cardroom/cards';
import type { DeckCommitment, OpenedDeal, Opening } from '@cardroom/contracts/api';
import { exactly, HASH_BYTES, hexOf, SALT_BYTES } from './bytes.js';
import { cardsOf, type CommittedDeck, publicOrder } from './deck.js';
import {
  couldBeHeld,
  DEAL_SHAPES,
  fitsGame,
  type Game,
  type Layout,
  mapInDealOrder,
  secondBoardStart,
} from './layout.js';
import { leafOf, rootFrom, siblingsOf } from './merkle.js';
import { type LeftOut, leftOutFor, drawSourcesOf } from './stubs.js';

/** What one viewer saw of a deal. */
export interface SeenDeal extends Layout<string> {
  /** `discarded` is for a hand of a draw game whose every card they saw. */
  readonly hands: readonly (Layout<string>['hands'][number] & { readonly discarded?: readonly string[] })[];
  /** Without the cards that it shares with the first. */
  readonly secondBoard?: readonly string[];
}

export function openingAt({ slots }: CommittedDeck, position: number | undefined): Opening {
  const slot = position === undefined ? undefined : slots[position];
  if (!slot || position === undefined) throw new RangeError('More cards were dealt than the deck has.');
  return { card: cardText(slot.card), position, salt: hexOf(slot.salt) };
}

function leftOutOf(
  game: Game,
  { hands, draws = [] }: Layout<unknown>,
  hand: SeenDeal['hands'][number],
): LeftOut[] {
  const dealt = hand.cards.filter((card) => card !== null);
  if (dealt.length < hand.cards.length) throw new RangeError('A hand with discards is opened whole.');
  return leftOutFor(
    hand.seat,
    dealt,
    hand.discarded ?? [],
    drawSourcesOf(draws, hands.length * DEAL_SHAPES[game].first),
  );
}

/**
 * All openings but a second board's. Those have Merkle siblings of their own, so that a verifier that knows of only one
 * board still works.
 */
function mainOpeningsIn({ hands, board }: Pick<OpenedDeal, 'hands' | 'board'>): Opening[] {
  return [
    ...hands.flatMap(({ cards, leftOut = [] }) => [
      ...cards.filter((opening) => opening !== null),
      ...leftOut,
    ]),
    ...board,
  ];
}

export function openingsIn(deal: Pick<OpenedDeal, 'hands' | 'board' | 'secondBoard'>): Opening[] {
  return [...mainOpeningsIn(deal), ...(deal.secondBoard?.cards ?? [])];
}

/** Opens the cards that were seen, and no other. Throws, naming no card, if the deck has another in that place. */
export function openDeal(
  game: Game,
  deck: CommittedDeck,
  seeds: readonly string[],
  seen: SeenDeal,
): OpenedDeal {
  const { commitment } = deck;
  const { digest, positions } = publicOrder(commitment, seeds);
  const openAny = ({ cards, dealIndexes }: LeftOut): Opening => {
    const opening = dealIndexes
      .map((dealIndex) => openingAt(deck, positions[dealIndex]))
      .find(({ card }) => cards.includes(card));
    if (!opening) throw new Error(`Card ${(dealIndexes[0] ?? 0) + 1} of the deal is not the committed one.`);
    return opening;
  };
  const open = (card: string, dealIndex: number): Opening =>
    openAny({ cards: [card], dealIndexes: [dealIndex] });
  const siblingsFor = (openings: readonly Opening[]): string[] =>
    siblingsOf(
      deck.tree,
      openings.map(({ position }) => position),
    ).map((node) => hexOf(node));

  const { hands: dealt, board } = mapInDealOrder(game, seen, open);
  const hands = dealt.map((hand, at) => {
    const own = seen.hands[at];
    return own?.discarded
      ? { ...hand, discarded: [...own.discarded], leftOut: leftOutOf(game, seen, own).map(openAny) }
      : hand;
  });
  const second = seen.secondBoard?.map((card, at) => open(card, secondBoardStart(game, seen) + at)) ?? [];
  return {
    version: 1,
    commitment,
    seeds: [...seeds],
    digest: hexOf(digest),
    hands,
    board,
    ...(seen.draws && { draws: [...seen.draws] }),
    siblings: siblingsFor(mainOpeningsIn({ hands, board })),
    ...(second.length > 0 && { secondBoard: { cards: second, siblings: siblingsFor(second) } }),
  };
}

function isCommitted(
  { deck, root }: DeckCommitment,
  size: number,
  openings: readonly Opening[],
  siblings: readonly string[],
): boolean {
  const cards = cardsOf(deck);
  const leaves = new Map<number, Uint8Array>();
  for (const { card: text, position, salt } of openings) {
    const card = cards.find((each) => cardText(each) === text);
    if (card === undefined || leaves.has(position)) return false;
    leaves.set(position, leafOf(position % cards.length, card, exactly(SALT_BYTES, salt)));
  }
  const found = rootFrom(
    size,
    leaves,
    siblings.map((node) => exactly(HASH_BYTES, node)),
  );
  return found !== undefined && hexOf(found) === root;
}

/**
 * A card that is not in the deck, or is opened twice. A draw game's deck has each card once in each of its shuffles.
 */
function strayCardIn(deal: OpenedDeal): string | undefined {
  const cards = cardsOf(deal.commitment.deck).map(cardText);
  const opened = new Set<string>();
  return openingsIn(deal).find(({ card, position }) => {
    const key = `${Math.floor(position / cards.length)} ${card}`;
    return !cards.includes(card) || opened.size === opened.add(key).size;
  })?.card;
}

function areStubsSound(game: Game, deal: OpenedDeal, positions: readonly number[]): boolean {
  return deal.hands.every(({ seat, cards, discarded, leftOut = [] }) => {
    const due = discarded
      ? leftOutOf(game, deal, { seat, cards: cards.map((each) => each?.card ?? null), discarded })
      : [];
    const isDue = ({ card, position }: Opening, at: number): boolean =>
      due[at]?.cards.includes(card) === true &&
      due[at].dealIndexes.some((dealIndex) => positions[dealIndex] === position);
    return leftOut.length === due.length && leftOut.every(isDue);
  });
}

export function whyFalseDeal(game: Game, deal: OpenedDeal): string | undefined {
  const { commitment, seeds, secondBoard } = deal;
  if (commitment.deck !== DEAL_SHAPES[game].deck) return 'The commitment is to the wrong deck for this game.';
  if (!fitsGame(game, deal) || (secondBoard?.cards.length ?? 0) > deal.board.length)
    return 'This game does not deal those hands.';
  if (!deal.hands.every((hand) => hand.discarded ?? couldBeHeld(game, hand, deal.draws ?? [])))
    return 'A player shows cards that they had discarded.';
  if (seeds.length > (game === 'HEDGEEM' ? 1 : deal.hands.length))
    return 'There are more seeds than players.';
  const { digest, positions } = publicOrder(commitment, seeds);
  if (hexOf(digest) !== deal.digest) return 'The commitment and the seeds do not give the digest.';

  const misplaced: string[] = [];
  const check = ({ card, position }: Opening, dealIndex: number): unknown =>
    position === positions[dealIndex] || misplaced.push(card);
  mapInDealOrder(game, deal, check);
  secondBoard?.cards.forEach((opening, at) => check(opening, secondBoardStart(game, deal) + at));
  if (misplaced.length > 0) return `The seeds chose other positions than those of ${misplaced.join(', ')}.`;
  if (!areStubsSound(game, deal, positions)) return 'A new stub was not dealt by the rules.';

  const stray = strayCardIn(deal);
  if (stray !== undefined) return `${stray} is dealt twice, or is not in this deck.`;
  const isWhole =
    isCommitted(commitment, positions.length, mainOpeningsIn(deal), deal.siblings) &&
    (!secondBoard || isCommitted(commitment, positions.length, secondBoard.cards, secondBoard.siblings));
  return isWhole ? undefined : 'The cards are not those that were committed to.';
}
