import { type Card, cardText } from '@cardroom/cards';
import { type Outcome, refuse } from '@cardroom/contracts';
import { ActionKind, type CardsDrawn, type PlayerDrew } from '@cardroom/contracts/table';
import { type EventOf, type HandEvent, present } from '../event.js';
import { firstLeftOf } from './clockwise.js';
import {
  type Draw,
  type Hand,
  type HandDraft,
  type HandPlayer,
  liveCount,
  playerAt,
  UNSEEN,
} from './hand.js';

/** The whole deck in a fresh order, for a hand's first new stub, its second, and so on. */
type Reshuffle = (number: number) => readonly Card[];

export function startDraw({ round }: Hand): EventOf<'drawStarted'> {
  return { $case: 'drawStarted', value: { round: round + 1 } };
}

/** Every live player draws, all-in or not, from the button's left. Nobody, once they all have. */
export function nextToDraw(hand: Hand): HandPlayer | undefined {
  if (liveCount(hand) < 2) return undefined;
  return firstLeftOf(
    hand.players,
    hand.button,
    ({ folded, lastAction }) => !folded && lastAction !== ActionKind.DRAW,
  );
}

export function drawsBy({ draws = [] }: Hand, seat: number): Draw[] {
  return draws.filter((draw) => draw.seat === seat);
}

export function discardsOf(hand: Hand, seat: number): Card[] {
  return drawsBy(hand, seat).flatMap(({ discarded }) => discarded);
}

export function standPat({ seat }: HandPlayer, why?: 'timed_out' | 'absent'): EventOf<'playerDrew'> {
  const value = {
    seat,
    count: 0,
    timedOut: why === 'timed_out',
    unasked: why === 'absent',
    held: 0,
    passed: [],
  };
  return { $case: 'playerDrew', value };
}

/** A draw's two events: the public one with the count, and the secret one with the cards. */
export function exchange(
  { seat, playerId }: HandPlayer,
  discarded: readonly Card[],
  cards: readonly Card[],
  { held, passed }: Pick<PlayerDrew, 'held' | 'passed'> = { held: 0, passed: [] },
): HandEvent[] {
  const drew = { seat, count: cards.length, timedOut: false, unasked: false, held, passed };
  return [
    { $case: 'playerDrew', value: drew },
    { $case: 'cardsDrawn', value: { seat, playerId, discarded, cards } },
  ];
}

/**
 * Whether the stub has enough cards for this draw. A reshuffled stub may hold the player's own earlier discards, which
 * they cannot be dealt. Assuming that it holds them all keeps the decision to reshuffle free of secrets, so that every
 * player can check it.
 */
function stubSuffices({ deck, cardsDealt, draws = [] }: Hand, seat: number, count: number): boolean {
  const earlier = draws.slice(
    0,
    Math.max(
      0,
      draws.findLastIndex(({ held }) => held > 0),
    ),
  );
  const ownInStub = earlier.reduce((sum, draw) => sum + (draw.seat === seat ? draw.discarded.length : 0), 0);
  return deck.length - cardsDealt - ownInStub >= count;
}

/** Shuffles every card that is in nobody's hand. A folded hand stays out, since its owner may yet show it. */
function newStub({ players, draws = [] }: Hand, reshuffle: Reshuffle): { cards: Card[]; held: number } {
  const order = reshuffle(1 + draws.filter(({ held }) => held > 0).length);
  const inHands = new Set(players.flatMap(({ cards }) => cards));
  return {
    cards: order.filter((card) => !inHands.has(card)),
    held: order.reduce((bits, card, place) => bits + (inHands.has(card) ? 2 ** place : 0), 0),
  };
}

/**
 * Takes cards from the stub, skipping the player's own discards. A skipped card is set aside, or its owner would know
 * the next player's card.
 */
function takeFrom(
  stub: readonly Card[],
  count: number,
  own: readonly Card[],
): { cards: Card[]; passed: number[] } {
  const cards: Card[] = [];
  const passed: number[] = [];
  for (let place = 0; cards.length < count; place++) {
    const card = stub[place];
    if (card === undefined) throw new RangeError('There are too few cards to deal.');
    if (own.includes(card)) passed.push(place);
    else cards.push(card);
  }
  return { cards, passed };
}

/** The events of a player's draw, or why there can be none. No card may be named twice. */
export function draw(
  hand: Hand,
  seat: number,
  discards: readonly Card[],
  reshuffle: Reshuffle,
): Outcome<HandEvent[]> {
  const player = playerAt(hand, seat);
  const stranger = discards.find((card) => !player.cards.includes(card));
  if (stranger !== undefined)
    return refuse('CARD_NOT_IN_HAND', `${cardText(stranger)} is not in your hand.`, 'cards');
  if (discards.length === 0) return { ok: true, value: [standPat(player)] };
  const fresh = stubSuffices(hand, seat, discards.length) ? undefined : newStub(hand, reshuffle);
  const stub = fresh?.cards ?? hand.deck.slice(hand.cardsDealt);
  const { cards, passed } = takeFrom(stub, discards.length, discardsOf(hand, seat));
  const events = exchange(player, discards, cards, { held: fresh?.held ?? 0, passed });
  return { ok: true, value: fresh ? [{ $case: 'stubShuffled', value: { cards: stub } }, ...events] : events };
}

export function applyDraw(hand: HandDraft, { seat, count, held, passed }: PlayerDrew): void {
  const unseen = new Array<Card>(count).fill(UNSEEN);
  hand.draws = [
    ...(hand.draws ?? []),
    { round: hand.round, seat, held, passed, discarded: unseen, cards: unseen },
  ];
  hand.cardsDealt = (held > 0 ? 0 : hand.cardsDealt) + count + passed.length;
  playerAt(hand, seat).lastAction = ActionKind.DRAW;
  hand.turn = null;
}

/** The new cards go last. In a replayed PHH record, a discard may be a card that the record never named as dealt. */
export function applyDrawnCards(hand: HandDraft, { seat, discarded, cards }: CardsDrawn): void {
  const player = playerAt(hand, seat);
  const kept = discarded.reduce(
    (left, card) => left.toSpliced(left.indexOf(left.includes(card) ? card : UNSEEN), 1),
    player.cards,
  );
  player.cards = [...kept, ...cards];
  const draws = present(hand.draws, 'the draw');
  hand.draws = draws.with(-1, { ...present(draws.at(-1), 'the draw'), discarded, cards });
}
