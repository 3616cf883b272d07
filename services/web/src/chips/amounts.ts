const FULL = new Intl.NumberFormat('en');
const SHORT = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumSignificantDigits: 4,
  roundingMode: 'trunc',
});

export function chips(amount: number): string {
  return FULL.format(amount);
}

/** For tight places: exact below `exactBelow`, then "1.25M", never rounded up. */
export function shortChips(amount: number, exactBelow = 1_000_000): string {
  return Math.abs(amount) < exactBelow ? chips(amount) : SHORT.format(amount);
}

/** What a player typed as a whole number of chips, with or without thousands separators. */
export function parseChips(text: string): number | null {
  const digits = /^\s*(\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4})\s*$/.exec(text)?.[1];
  return digits === undefined ? null : Number(digits.replace(/\D/g, ''));
}

export function percent(share: number, digits = 1): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** A number with its noun, as in "1 table" and "1,200 chips". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${chips(count)} ${count === 1 ? one : many}`;
}
