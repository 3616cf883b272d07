import type { Street } from '@cardroom/contracts/api';
import { VARIANT_FACTS } from '@cardroom/contracts/variants';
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

/** What goes before the titles of each board's streets and showdown. */
export function boardWords({ boards }: HandRecord): string[] {
  return boards ? ['FIRST ', 'SECOND '] : [''];
}

export function wasRunTwice({ boards, bombPot }: HandRecord): boolean {
  return boards !== undefined && bombPot?.boards !== 2;
}

/** Each pot's entries in the record: a half for each board where two decided it, and otherwise one. */
export function wholePots({ pots }: HandRecord): HandRecord['pots'][] {
  return pots.flatMap(({ board }, at) => (board === 2 ? [] : [pots.slice(at, at + (board === 1 ? 2 : 1))]));
}

/** Boards count from 0 here. A pot that no board decided goes with the first. */
export function isOnBoard({ board = 1 }: HandRecord['pots'][number], place: number): boolean {
  return board === place + 1;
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

/** The earlier cards, if there are any, and then the new ones. */
export function oldAndNew(old: readonly (string | null)[], fresh: readonly (string | null)[]): string {
  return [old, fresh]
    .map(bracketed)
    .filter((cards) => cards !== '[]')
    .join(' ');
}

/** What a shown hand made, on the board at that place. */
export function handWords({ gameType }: HandRecord, show: RecordedShow, place: number): string | undefined {
  const { high, low } = place === 0 ? show : (show.second ?? show);
  if (high === null) return undefined;
  const ranking = VARIANT_FACTS[gameType].high;
  if (ranking === 'badugi') {
    const ranks = high.cards.map((card) => card.charAt(0));
    return `${ranks.length === 4 ? 'Badugi' : `${ranks.length}-card`}: ${ranks.join()}`;
  }
  if (ranking === 'ace_to_five' || ranking === 'deuce_to_seven')
    return `Lo: ${high.name.replace(/(?<=\b[\dTJQKA])-/g, ',')}`;
  return low === null ? high.name : `HI: ${high.name}; LO: ${low.name}`;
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
