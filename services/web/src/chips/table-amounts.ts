import type { Stakes } from '@cardroom/client';
import { chips, parseChips, shortChips } from './amounts.js';

/** How the stacks, bets and pots of a table are written and typed. Every number given or returned is in chips. */
export interface TableAmounts {
  /** What follows a typed amount, if anything. */
  unit: 'BB' | null;
  full: (amount: number) => string;
  /** For tight places. `exactBelow` is in chips, and is for amounts that are written in chips. */
  short: (amount: number, exactBelow?: number) => string;
  /** The amount as a player would type it. */
  typed: (amount: number) => string;
  parse: (text: string) => number | null;
}

export const IN_CHIPS: TableAmounts = {
  unit: null,
  full: chips,
  short: shortChips,
  typed: String,
  parse: parseChips,
};

// Cut, not rounded: a stack that is shown as 10 BB can pay 10 big blinds.
const decimals = (most: number, useGrouping = true): Intl.NumberFormat =>
  new Intl.NumberFormat('en', { maximumFractionDigits: most, roundingMode: 'trunc', useGrouping });
const HUNDREDTHS = decimals(2);
const TENTHS = decimals(1);
const TYPED = decimals(2, false);

function fullBlinds(blinds: number): string {
  return blinds > 0 && blinds < 0.01 ? '<0.01' : HUNDREDTHS.format(blinds);
}

function shortBlinds(blinds: number): string {
  if (blinds < 10) return fullBlinds(blinds);
  return blinds < 1000 ? TENTHS.format(blinds) : shortChips(Math.floor(blinds), 10_000);
}

/** Stud has no big blind, so it is counted in small bets. */
export function inBigBlinds({ bigBlind, smallBet }: Pick<Stakes, 'bigBlind' | 'smallBet'>): TableAmounts {
  const blind = bigBlind || smallBet;
  return {
    unit: 'BB',
    full: (amount) => `${fullBlinds(amount / blind)} BB`,
    short: (amount) => `${shortBlinds(amount / blind)} BB`,
    typed: (amount) => TYPED.format(amount / blind),
    parse: (text) => {
      // Some phones offer only a comma for the decimal point. "1,000" is not guessed at.
      const blinds = /^\s*(\d{1,15}(?:[.,]\d{0,2})?|[.,]\d{1,2})\s*(?:bb)?\s*$/i.exec(text)?.[1];
      return blinds === undefined ? null : Math.round(Number(blinds.replace(',', '.')) * blind);
    },
  };
}
