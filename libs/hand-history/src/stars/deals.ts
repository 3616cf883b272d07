import type { Street } from '@cardroom/contracts/api';
import type { HandRecord, RecordedDraw, RecordedStreet } from '../record.js';
import { bracketed, type NameOf, oldAndNew, streetName } from './words.js';

const TITLES: Partial<Record<Street, string>> = { preflop: 'HOLE CARDS', predraw: 'DEALING HANDS' };

function titleOf({ street }: RecordedStreet): string {
  const name = streetName(street).replace('_', ' ').toUpperCase();
  return TITLES[street] ?? name.replace(/\d../, (ordinal) => ordinal.toLowerCase());
}

function streetsBefore({ streets }: HandRecord, street: RecordedStreet): readonly RecordedStreet[] {
  return streets.slice(0, streets.indexOf(street));
}

function dealtTo(seat: number, streets: readonly RecordedStreet[]): (string | null)[] {
  return streets
    .flatMap(({ deals }) => deals.filter((deal) => deal.seat === seat))
    .flatMap(({ cards }) => cards.map(({ card }) => card));
}

/** A street's title and cards, with the first board's if there are two. The format gives a lone draw no title. */
export function dealLines(record: HandRecord, street: RecordedStreet, nameOf: NameOf): string[] {
  if (street.street === 'draw') return [];
  const earlier = streetsBefore(record, street);
  const oldBoard = earlier.flatMap(({ board }) => board);
  return [
    `*** ${street.secondBoard ? 'FIRST ' : ''}${titleOf(street)} *** ${oldAndNew(oldBoard, street.board)}`.trim(),
    ...street.deals
      .filter(({ cards }) => cards.some(({ card }) => card !== null))
      .map(
        ({ seat }) =>
          `Dealt to ${nameOf(seat)} ${oldAndNew(dealtTo(seat, earlier), dealtTo(seat, [street]))}`,
      ),
  ];
}

export function secondBoardLines(record: HandRecord, street: RecordedStreet): string[] {
  if (street.secondBoard === undefined) return [];
  const old = streetsBefore(record, street).flatMap(({ board, secondBoard }) => secondBoard ?? board);
  return [`*** SECOND ${titleOf(street)} *** ${oldAndNew(old, street.secondBoard)}`];
}

/** What a player holds once this draw's discards are gone, and before its new cards come. */
function keptIn({ streets }: HandRecord, draw: RecordedDraw): (string | null)[] {
  let held = dealtTo(draw.seat, streets);
  for (const action of streets.flatMap(({ actions }) => actions)) {
    if (action.type !== 'draw' || action.seat !== draw.seat) continue;
    held = held.filter((card) => !action.discarded.includes(card));
    if (action === draw) break;
    held.push(...action.cards);
  }
  return held;
}

export function drawLines(record: HandRecord, draw: RecordedDraw, name: string): string[] {
  const { discarded, cards } = draw;
  const kept = keptIn(record, draw);
  const isSeen = !dealtTo(draw.seat, record.streets).includes(null);
  if (cards.length === 0) return [`${name}: stands pat${isSeen ? ` on ${bracketed(kept)}` : ''}`];
  const discards = `${name}: discards ${cards.length} ${cards.length === 1 ? 'card' : 'cards'}`;
  if (!isSeen) return [discards];
  return [`${discards} ${bracketed(discarded)}`, `Dealt to ${name} ${oldAndNew(kept, cards)}`];
}
