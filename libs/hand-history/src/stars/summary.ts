import type { HandRecord, RecordedPlayer } from '../record.js';
import { bracketed, handWords, type NameOf, potName, showsBySeat, streetName } from './words.js';

function potLine({ pots, totalPot, rakeThisHand }: HandRecord): string {
  const parts = pots.map(({ amount, rake }, index) => ` ${potName(index, pots.length)} ${amount - rake}.`);
  return `Total pot ${totalPot}${pots.length > 1 ? parts.join('') : ''} | Rake ${rakeThisHand}`;
}

/** Parsers expect one at most, so heads-up the button's blind goes unsaid. */
function position({ button, forcedBets }: HandRecord, seat: number): string {
  const posted = (type: string): boolean =>
    forcedBets.some((bet) => bet.seat === seat && bet.type === type && !bet.dead);
  if (seat === button) return ' (button)';
  if (posted('small_blind')) return ' (small blind)';
  return posted('big_blind') ? ' (big blind)' : '';
}

function fate(record: HandRecord, { seat, cards, invested, gross, won }: RecordedPlayer): string {
  const foldedOn = record.streets.find(({ actions }) =>
    actions.some((action) => action.type === 'fold' && action.seat === seat),
  )?.street;
  if (foldedOn !== undefined) {
    const when = foldedOn === 'preflop' ? 'before Flop' : `on the ${streetName(foldedOn)}`;
    return `folded ${when}${invested === 0 ? " (didn't bet)" : ''}`;
  }
  const show = showsBySeat(record).get(seat);
  const hand = show && handWords(show);
  if (hand !== undefined) {
    return `showed ${bracketed(cards)} and ${gross > 0 ? `won (${won})` : 'lost'} with ${hand}`;
  }
  // With no ante, a winner whose forced bet came back uncalled has won nothing.
  if (gross > 0 || record.totalPot === 0) return `collected (${won})`;
  return cards.includes(null) ? 'mucked' : `mucked ${bracketed(cards)}`;
}

export function summaryLines(record: HandRecord, nameOf: NameOf): string[] {
  return [
    '*** SUMMARY ***',
    potLine(record),
    ...(record.board.length === 0 ? [] : [`Board ${bracketed(record.board)}`]),
    ...record.players.map(
      (player) =>
        `Seat ${player.seat}: ${nameOf(player.seat)}${position(record, player.seat)} ${fate(record, player)}`,
    ),
  ];
}
