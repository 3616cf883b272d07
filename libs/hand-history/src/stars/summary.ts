import type { Street } from '@cardroom/contracts/api';
import type { HandRecord, RecordedPlayer } from '../record.js';
import {
  boardWords,
  bracketed,
  handWords,
  isOnBoard,
  type NameOf,
  potName,
  showsBySeat,
  streetName,
  wasRunTwice,
  wholePots,
} from './words.js';

const FOLDED_WHEN: Partial<Record<Street, string>> = {
  preflop: 'before Flop',
  predraw: 'before the Draw',
  draw: 'after the Draw',
  first_draw: 'after the 1st Draw',
  second_draw: 'after the 2nd Draw',
  third_draw: 'after the 3rd Draw',
};

function potLine(record: HandRecord): string {
  const { totalPot, rakeThisHand } = record;
  const pots = wholePots(record).map((parts) =>
    parts.reduce((sum, { amount, rake }) => sum + amount - rake, 0),
  );
  const parts = pots.map((net, index) => ` ${potName(index, pots.length)} ${net}.`);
  return `Total pot ${totalPot}${pots.length > 1 ? parts.join('') : ''} | Rake ${rakeThisHand}`;
}

/** A seat's position label. Parsers expect at most one, so heads-up the button is not also called the small blind. */
function position({ button, forcedBets }: HandRecord, seat: number): string {
  const posted = (type: string): boolean =>
    forcedBets.some((bet) => bet.seat === seat && bet.type === type && !bet.dead);
  if (seat === button) return ' (button)';
  if (posted('small_blind')) return ' (small blind)';
  return posted('big_blind') ? ' (big blind)' : '';
}

function boardLines(record: HandRecord): string[] {
  if (record.board.length === 0) return [];
  const boards = record.boards ?? [record.board];
  return [
    ...(wasRunTwice(record) ? ['Hand was run twice'] : []),
    ...boardWords(record).map((word, place) => `${word}Board ${bracketed(boards[place] ?? [])}`),
  ];
}

function resultOn({ pots }: HandRecord, place: number, seat: number): string {
  const shares = pots
    .filter((pot) => isOnBoard(pot, place))
    .flatMap(({ high, low }) => [...high, ...low])
    .filter((share) => share.seat === seat);
  return shares.length === 0 ? 'lost' : `won (${shares.reduce((sum, { amount }) => sum + amount, 0)})`;
}

function fate(record: HandRecord, { seat, cards, invested, gross, won }: RecordedPlayer): string {
  const foldedOn = record.streets.find(({ actions }) =>
    actions.some((action) => action.type === 'fold' && action.seat === seat),
  )?.street;
  if (foldedOn !== undefined) {
    const when = FOLDED_WHEN[foldedOn] ?? `on the ${streetName(foldedOn)}`;
    return `folded ${when}${invested === 0 ? " (didn't bet)" : ''}`;
  }
  const show = showsBySeat(record).get(seat);
  if (show?.high) {
    const results = boardWords(record).map(
      (_, place) => `and ${resultOn(record, place, seat)} with ${handWords(record, show, place)}`,
    );
    return `showed ${bracketed(cards)} ${results.join(', ')}`;
  }
  // With no ante, a winner whose forced bet came back uncalled has won nothing.
  if (gross > 0 || record.totalPot === 0) return `collected (${won})`;
  return cards.includes(null) ? 'mucked' : `mucked ${bracketed(cards)}`;
}

export function summaryLines(record: HandRecord, nameOf: NameOf): string[] {
  return [
    '*** SUMMARY ***',
    potLine(record),
    ...boardLines(record),
    ...record.players.map(
      (player) =>
        `Seat ${player.seat}: ${nameOf(player.seat)}${position(record, player.seat)} ${fate(record, player)}`,
    ),
  ];
}
