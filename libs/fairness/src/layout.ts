import type { DeckName, Draw, VariantType } from '@cardroom/contracts/api';
import { byVariant, cardCountsOf, hasDraws, type VariantFacts } from '@cardroom/contracts/variants';
import { discardedBy, drawSourcesOf } from './stubs.js';

export type Game = VariantType | 'HEDGEEM';

interface DealShape {
  readonly deck: DeckName;
  /** How many cards each hand gets at first, and at most. */
  readonly first: number;
  readonly most: number;
  readonly boardMax: number;
  /** How many times each player may draw. */
  readonly draws: number;
}

function dealShapeOf(facts: VariantFacts): DealShape {
  const { own, board } = cardCountsOf(facts);
  const first = cardCountsOf({ streets: facts.streets.slice(0, 1) }).own;
  if (hasDraws(facts))
    return { deck: 'draw', first, most: own, boardMax: 0, draws: facts.streets.length - 1 };
  // Stud deals one shared card when too few are left to go round.
  return { deck: facts.deck, first, most: own, boardMax: Math.max(1, board), draws: 0 };
}

const POKER_DEAL_SHAPES = /* @__PURE__ */ byVariant(dealShapeOf);

/** A verifier's own knowledge of the games: it takes no dealer's word for who gets which card. */
export const DEAL_SHAPES: Readonly<Record<Game, DealShape>> = {
  ...POKER_DEAL_SHAPES,
  HEDGEEM: POKER_DEAL_SHAPES.TEXAS_HOLDEM,
};

/** Where a deal's cards lie. A null is one that the viewer did not see. */
export interface Layout<Item> {
  readonly hands: readonly { readonly seat: number; readonly cards: readonly (Item | null)[] }[];
  readonly board: readonly Item[];
  readonly draws?: readonly Draw[];
}

function fitsDraws({ first, draws: drawsMax }: DealShape, { hands, draws = [] }: Layout<unknown>): boolean {
  return draws.every(({ round, seat, count }, at) => {
    const isInTurn = draws
      .slice(0, at)
      .every((earlier) => earlier.round < round + Number(earlier.seat !== seat));
    return isInTurn && round - 1 <= drawsMax && count <= first && hands.some((hand) => hand.seat === seat);
  });
}

export function fitsGame(game: Game, layout: Layout<unknown>): boolean {
  const shape = DEAL_SHAPES[game];
  const { hands, board, draws = [] } = layout;
  const fits = hands.every(({ seat, cards }, at) => {
    const dealt = cards.length - discardedBy(seat, draws);
    return seat > (hands[at - 1]?.seat ?? 0) && dealt >= shape.first && dealt <= shape.most;
  });
  return fits && hands.length >= 2 && board.length <= shape.boardMax && fitsDraws(shape, layout);
}

/** Whether a player could have kept all the cards that were seen of theirs, through each of their draws. */
export function couldBeHeld(
  game: Game,
  { seat, cards }: Layout<unknown>['hands'][number],
  draws: readonly Draw[],
): boolean {
  const { first } = DEAL_SHAPES[game];
  return draws.every((draw, at) => {
    const earlier = cards.slice(0, first + discardedBy(seat, draws.slice(0, at)));
    return draw.seat !== seat || earlier.filter((card) => card !== null).length <= first - draw.count;
  });
}

/** A second board's own cards follow all that the first could have. */
export function secondBoardStart(game: Game, { hands }: Layout<unknown>): number {
  const { first, boardMax } = DEAL_SHAPES[game];
  return hands.length * first + boardMax;
}

/**
 * Replaces each seen card, given its index in the deal: every hand's first cards together, then one at a time to the
 * hands that got more, then the board or the draws. No card is burnt.
 */
export function mapInDealOrder<From, To>(
  game: Game,
  layout: Layout<From>,
  replace: (item: From, dealIndex: number) => To,
): { hands: { seat: number; cards: (To | null)[] }[]; board: To[] } {
  const { first, most } = DEAL_SHAPES[game];
  const hands = layout.hands.map(({ seat }) => ({ seat, cards: [] as (To | null)[] }));
  let dealIndex = 0;
  for (let from = 0, to = first; to <= most; from = to++) {
    layout.hands.forEach(({ cards }, at) => {
      for (const item of cards.slice(from, to)) {
        hands[at]?.cards.push(item === null ? null : replace(item, dealIndex));
        dealIndex++;
      }
    });
  }
  for (const { seat, dealIndexes } of drawSourcesOf(layout.draws ?? [], dealIndex)) {
    const at = hands.findIndex((hand) => hand.seat === seat);
    const replaced = hands[at]?.cards ?? [];
    for (const drawn of dealIndexes) {
      const item = layout.hands[at]?.cards[replaced.length] ?? null;
      replaced.push(item === null ? null : replace(item, drawn));
    }
  }
  return { hands, board: layout.board.map((item) => replace(item, dealIndex++)) };
}
