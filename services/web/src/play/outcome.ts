import type { HandResult, MadeHand, TableView } from '@cardroom/client';
import type { Mark } from '../cards/playing-card.js';

type Pots = HandResult['pots'];

/** What one player won with one hand, over all the pots. */
export interface Award {
  seat: number;
  name: string;
  half: 'high' | 'low';
  /** 1 or 2, where two boards were shown down. */
  board: number | undefined;
  amount: number;
  hand: MadeHand | null;
}

export const HI_LO_WORDS = { split: 'Split', scoop: 'Scoop', no_low: 'No low', tied_low: 'Tied low' };

/** The main pot, then each side pot. One that two boards decided is in the result as two halves. */
export function wholePotsOf({ result }: TableView): Pots[] {
  const pots = result?.pots ?? [];
  return pots.flatMap(({ board }, index) =>
    board === 2 ? [] : [pots.slice(index, index + (board === 1 ? 2 : 1))],
  );
}

function handOf(
  view: TableView,
  { seat, half, board }: Pick<Award, 'seat' | 'half' | 'board'>,
): MadeHand | null {
  // A pot that nobody else could win was decided by neither board.
  if (view.boards && board === undefined) return null;
  const shown = view.shown.find((hand) => hand.seat === seat);
  return (board === 2 ? shown?.second : shown)?.[half] ?? null;
}

/** Board by board: the highs, then the lows; in each, the main pot's winners first. */
export function awardsOf(view: TableView, pots = view.result?.pots ?? []): Award[] {
  return [...new Set(pots.map(({ board }) => board))].flatMap((board) =>
    (['high', 'low'] as const).flatMap((half) => {
      const amounts = new Map<number, number>();
      for (const { seat, amount } of pots.flatMap((pot) => (pot.board === board ? pot[half] : []))) {
        amounts.set(seat, (amounts.get(seat) ?? 0) + amount);
      }
      return [...amounts].map(([seat, amount]) => ({
        seat,
        name: view.result?.winners.find((winner) => winner.seat === seat)?.name ?? `Seat ${seat}`,
        half,
        board,
        amount,
        hand: handOf(view, { seat, half, board }),
      }));
    }),
  );
}

export function mainAwardsOf(view: TableView): Award[] {
  return awardsOf(view, wholePotsOf(view)[0] ?? []);
}

/** How the pots were divided, when it was not simply to one hand. */
export function divisionsOf({ pots }: HandResult): string[] {
  const words = pots.flatMap(({ hiLo, high }) => (hiLo ? HI_LO_WORDS[hiLo] : high.length > 1 ? 'Split' : []));
  return [...new Set(words)];
}

/** Marks each winner's five cards. A board is shared, so there only the main pot's winners count. */
export function marksOf(view: TableView): (card: string) => Mark | undefined {
  const awards = awardsOf(view);
  if (!awards.some(({ hand }) => hand)) return () => undefined;
  const mainAwards = mainAwardsOf(view);
  const onBoard = view.boards?.flat() ?? view.board;
  return (card) => {
    const using = (onBoard.includes(card) ? mainAwards : awards).filter(({ hand }) =>
      hand?.cards.includes(card),
    );
    const [half, otherHalf] = new Set(using.map((award) => award.half));
    return otherHalf ? 'both' : (half ?? 'unused');
  };
}

export function potName(index: number, count: number): string {
  if (count === 1) return 'pot';
  return index === 0 ? 'main pot' : count === 2 ? 'side pot' : `side pot ${index}`;
}
