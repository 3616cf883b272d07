import { DECIMALS_MAX, decimalsOf } from './amounts.js';
import { PhhError } from './error.js';

export type Fields = Readonly<Record<string, unknown>>;

/** What a field may hold, as a test and in words. */
interface Kind<Value> {
  readonly holds: (value: unknown) => value is Value;
  readonly words: string;
}

function numbers(words: string, test: (value: number) => boolean): Kind<number> {
  return { words, holds: (value): value is number => typeof value === 'number' && test(value) };
}

function amounts(words: string, test: (value: number) => boolean): Kind<number> {
  return numbers(
    `${words}, to at most ${DECIMALS_MAX} decimal places`,
    (value) => test(value) && decimalsOf(value) !== undefined,
  );
}

export const TEXT: Kind<string> = { words: 'a quoted string', holds: (value) => typeof value === 'string' };
export const FLAG: Kind<boolean> = { words: 'true or false', holds: (value) => typeof value === 'boolean' };
export const COUNT = numbers('a whole number above 0', (value) => Number.isSafeInteger(value) && value > 0);
export const PERCENT = numbers('a number from 0 to 100', (value) => value >= 0 && value <= 100);
export const AMOUNT = amounts('a number from 0 up', (value) => value >= 0 && value < Infinity);
export const BET = amounts('a number above 0', (value) => value > 0 && value < Infinity);
export const BLIND = amounts('a number (negative for a post)', Number.isFinite);
export const STACK = amounts('a number above 0 (or inf)', (value) => value > 0);
export const RESULT = numbers('a number from 0 up', (value) => value >= 0);

export function listOf<Item>(item: Kind<Item>, least: number, most = least): Kind<Item[]> {
  return {
    words: `a list of ${least === most ? most : `${least} to ${most}`} entries, each ${item.words}`,
    holds: (value): value is Item[] =>
      Array.isArray(value) && value.length >= least && value.length <= most && value.every(item.holds),
  };
}

export function optional<Value>(fields: Fields, name: string, kind: Kind<Value>): Value | undefined {
  const value = fields[name];
  if (value === undefined || kind.holds(value)) return value;
  throw new PhhError('INVALID_FIELD', `The field ${name} must be ${kind.words}.`);
}

export function required<Value>(fields: Fields, name: string, kind: Kind<Value>): Value {
  const value = optional(fields, name, kind);
  if (value !== undefined) return value;
  throw new PhhError('INVALID_FIELD', `The field ${name} is missing. It must be ${kind.words}.`);
}
