import { fnv1a } from '@cardroom/decider';
import type { HandRecord } from './record.js';

/** PokerStars text has numbers for ids, so each of ours becomes nine digits of a hash. */
export function digitsOf(id: string): number {
  return 100_000_000 + (fnv1a(id) % 900_000_000);
}

/** A hand's number in PokerStars text. Trackers drop a hand whose number they have seen, so each table's are set apart. */
export function exportNumberOf({ tableId, handNumber }: Pick<HandRecord, 'tableId' | 'handNumber'>): string {
  return `${digitsOf(tableId)}${String(handNumber).padStart(7, '0')}`;
}

/** What a number in an export tells of its hand. Two tables may have the same digits. */
interface SoughtHand {
  readonly handNumber: number;
  readonly tableDigits?: number;
  readonly tableId?: string;
}

/** Reads the number in PokerStars text, alone or with its whole first line; JSON's `handId`; or PHH's `hand`. */
export function readExportNumber(text: string): SoughtHand | undefined {
  const stars = /^(?:(?:PokerStars )?Hand )?#?(\d{9})(\d{7,15})(?::.*)?$/i.exec(text);
  if (stars) return { tableDigits: Number(stars[1]), handNumber: Number(stars[2]) };
  const json = /^([\w-]{1,64})-(\d{1,15})$/.exec(text);
  if (json) return { tableId: json[1], handNumber: Number(json[2]) };
  const phh = /^(?:hand\s*=?\s*)?#?(\d{1,15})$/i.exec(text);
  return phh ? { handNumber: Number(phh[1]) } : undefined;
}
