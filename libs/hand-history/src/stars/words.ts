import type { Street } from '@cardroom/contracts/api';
import type { HandRecord, RecordedShow } from '../record.js';

/** The name that a seat's player goes by in the text. */
export type NameOf = (seat: number) => string;

const STUD_STREETS: Partial<Record<Street, string>> = {
  third: '3rd Street',
  fourth: '4th Street',
  fifth: '5th Street',
  sixth: '6th Street',
  seventh: 'River',
};

export function streetName(street: Street): string {
  return STUD_STREETS[street] ?? street.charAt(0).toUpperCase() + street.slice(1);
}

/** Pots count from 0, the main pot. Side pots are numbered when there are several. */
export function potName(index: number, count: number): string {
  if (index === 0) return count === 1 ? 'Pot' : 'Main pot';
  return count > 2 ? `Side pot-${index}` : 'Side pot';
}

/** The known ones among these cards, as `[As Kd]`. */
export function bracketed(cards: readonly (string | null)[]): string {
  return `[${cards.filter((card) => card !== null).join(' ')}]`;
}

export function handWords({ high, low }: RecordedShow): string | undefined {
  return low === null || high === null ? high?.name : `HI: ${high.name}; LO: ${low.name}`;
}

/** Each seat's last show, in the order of their first. In stud, an all-in hand may be shown twice. */
export function showsBySeat(record: HandRecord): Map<number, RecordedShow> {
  const shows = record.streets.flatMap(({ actions }) => actions.filter((action) => action.type === 'show'));
  return new Map(shows.map((show) => [show.seat, show]));
}

/** All the cards of a player who showed: one who did so before the run-out has had more since. */
export function cardsOf(record: HandRecord, seat: number): readonly (string | null)[] {
  return record.players.find((player) => player.seat === seat)?.cards ?? [];
}
