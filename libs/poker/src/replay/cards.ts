import { type Card, cardsText, cardText } from '@cardroom/cards';
import type { PhhAction, PhhHand } from '@cardroom/hand-history';
import {
  applyToHand,
  boardsOf,
  dealStreet,
  discardsOf,
  type Hand,
  type HandDraft,
  isLive,
  nextStreet,
  playerAt,
  UNSEEN,
  variantIn,
} from '../hand/index.js';
import { ReplayError, type Script, seatOf } from './script.js';

type WithCards = PhhAction & { readonly cards: readonly (Card | null)[] };

export function isSeen(card: Card): boolean {
  return card !== UNSEEN;
}

/**
 * Whether the draws may have used up the deck, so that cards come round again. A record has no burn cards, and a
 * dealer may burn one before each draw and keep back the last.
 */
function mayHaveReshuffled(hand: Hand): boolean {
  const burnt = hand.round - 1;
  return hand.draws !== undefined && hand.cardsDealt + burnt >= variantIn(hand).deck.length;
}

/** The cards that cannot be dealt. Other rooms shuffle the folded hands into a new stub with the discards. */
function cardsOut(hand: Hand): Card[] {
  if (mayHaveReshuffled(hand)) return hand.players.filter(isLive).flatMap(({ cards }) => cards);
  return [
    ...boardsOf(hand).flat(),
    ...hand.players.flatMap(({ seat, cards }) => [...cards, ...discardsOf(hand, seat)]),
  ];
}

/** Refuses a card that the game's deck lacks, or that is out already: in the hand, or among `others`. */
function assertUndealt(
  hand: Hand,
  cards: readonly Card[],
  others: readonly Card[],
  action?: PhhAction,
): void {
  const out = [...others, ...cardsOut(hand)];
  for (const card of cards.filter(isSeen)) {
    if (!variantIn(hand).deck.includes(card)) {
      throw new ReplayError('CARD_NOT_IN_DECK', `This game's deck has no ${cardText(card)}.`, action);
    }
    if (out.includes(card))
      throw new ReplayError('DUPLICATE_CARD', `${cardText(card)} is out already.`, action);
    out.push(card);
  }
}

/** Refuses cards that cannot have come to this player. */
export function assertDealable(hand: Hand, seat: number, cards: readonly Card[], action: PhhAction): void {
  const own = cards.filter(isSeen).find((card) => discardsOf(hand, seat).includes(card));
  if (own !== undefined) {
    const reason = `p${seat} has discarded ${cardText(own)}, and cannot get it back.`;
    throw new ReplayError('DUPLICATE_CARD', reason, action);
  }
  assertUndealt(hand, cards, [], action);
}

export function cardsOf({ cards }: Pick<WithCards, 'cards'>): Card[] {
  return cards.map((card) => card ?? UNSEEN);
}

/** The cards that a street owes to one player or to the board, and those that the record has given so far. */
interface Pile {
  /** Undefined for the board. */
  readonly seat?: number;
  readonly size: number;
  readonly cards: Card[];
}

export function owedTo({ seat, size }: Omit<Pile, 'cards'>): string {
  return `${seat === undefined ? 'the board' : `p${seat}`} is to be dealt ${size === 1 ? 'a card' : `${size} cards`}`;
}

type SecondBoard = PhhHand['secondBoard'];

/** The second board's cards for the street on which the first gets `first`. */
function nextOfSecondBoard(hand: Hand, recorded: SecondBoard, first: readonly Card[]): Card[] {
  if (hand.secondBoard === undefined || first.length === 0) return [];
  const dealt = hand.secondBoard.cards.length;
  const cards = cardsOf({ cards: recorded ?? [] }).slice(dealt, dealt + first.length);
  if (cards.length < first.length)
    throw new ReplayError(
      'WRONG_DEAL',
      'The field _second_board must have as many cards as the first board.',
    );
  assertUndealt(hand, cards, first);
  return cards;
}

/** Refuses a second board that is not the one which the hand came to. */
export function assertSecondBoard({ secondBoard }: Hand, recorded: SecondBoard): void {
  if (recorded === undefined || cardsOf({ cards: recorded }).join() === secondBoard?.cards.join()) return;
  throw new ReplayError(
    'WRONG_DEAL',
    secondBoard
      ? 'The field _second_board must begin with the cards that the boards share, and be as long as the first.'
      : 'There is a _second_board, but the hand is no two-board bomb pot, and had no run-out.',
  );
}

/** Deals the next street from the record, which may give it in any order and a card at a time. */
export function dealFromRecord(
  hand: HandDraft,
  script: Script,
  mucked: readonly number[],
  secondBoard: SecondBoard,
): void {
  const { down, up, board } = nextStreet(hand);
  const piles: Pile[] =
    board > 0
      ? [{ size: board, cards: [] }]
      : hand.players.filter(isLive).map(({ seat }) => ({
          seat,
          size: down + up,
          // A hand that was mucked before the run-out gets no more cards in the record.
          cards: mucked.includes(seat) ? new Array<Card>(down + up).fill(UNSEEN) : [],
        }));
  const isShort = (pile: Pile): boolean => pile.cards.length < pile.size;

  for (let short = piles.find(isShort); short; short = piles.find(isShort)) {
    const action = script.take('deal_hole', 'deal_board');
    if (action === undefined) throw script.mismatch(owedTo(short));
    const pile = piles.find(
      ({ seat }) => seat === (action.type === 'deal_hole' ? seatOf(action) : undefined),
    );
    if (pile === undefined || pile.cards.length + action.cards.length > pile.size) {
      throw new ReplayError('WRONG_DEAL', `On this street ${owedTo(pile ?? short)}.`, action);
    }
    assertUndealt(
      hand,
      cardsOf(action),
      piles.flatMap(({ cards }) => cards),
      action,
    );
    pile.cards.push(...cardsOf(action));
  }

  const given = piles.flatMap(({ cards }) => cards);
  const second = nextOfSecondBoard(hand, secondBoard, board > 0 ? given : []);
  const { open, secret } = dealStreet(hand, [...given, ...second]);
  for (const event of [open, ...secret]) applyToHand(hand, event);
}

/** Checks shown cards against those dealt, in whatever order they are shown, and learns the unknown ones. */
export function learnShownCards(hand: HandDraft, action: WithCards & { readonly player: number }): void {
  const player = playerAt(hand, seatOf(action));
  const shown = cardsOf(action);
  const newlyNamed = shown.filter(
    (card, at) => isSeen(card) && (!player.cards.includes(card) || shown.indexOf(card) < at),
  );
  const known = player.cards.filter(isSeen);
  if (shown.length > player.cards.length || known.length + newlyNamed.length > player.cards.length) {
    const dealt =
      known.length === player.cards.length ? cardsText(known, '') : `${player.cards.length} cards`;
    throw new ReplayError(
      'WRONG_CARDS_SHOWN',
      `p${player.seat} ${hand.draws ? 'holds' : 'was dealt'} ${dealt}, and these are not they.`,
      action,
    );
  }
  assertDealable(hand, player.seat, newlyNamed, action);
  player.cards = player.cards.map((card) => (isSeen(card) ? card : (newlyNamed.shift() ?? UNSEEN)));
}
