/** How a row of sums is labelled, as in "Total", "Totals (12)" and "Total chips:". */
export const TOTAL =
  /^((grand |sub-?)?totals?|sum|summe|gesamt(summe|betrag)?|totaal|totale)( (chips|amount|deposits|général|general))?(?!\p{L})\P{L}*$/iu;

const DOUBTS: readonly [RegExp, string][] = [
  [/^$/, 'It has no name.'],
  [/\n/, 'The name runs over several lines.'],
  [/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u, 'The name has control characters.'],
  [/^[=#]|^\/\//, 'It looks like a formula, an error or a comment.'],
  [/^(true|false)$/i, 'It looks like a tick box.'],
  [/^\P{L}*$/u, 'The name has no letters.'],
  [/\S@\S+\.|:\/\//, 'It looks like an address.'],
  [/[\uFFFD?]|[ÃÂ][\u00A0-\u00BF]|â€/, 'Some letters were lost or garbled when it was saved.'],
  [TOTAL, 'It looks like a total.'],
  [/^(n\/a|null|none|tbd|tba)$/i, 'It looks like a blank.'],
];

/** Why this may not be anyone's name. */
export function doubtAbout(name: string, lengthMax: number): string | undefined {
  const doubt = DOUBTS.find(([pattern]) => pattern.test(name))?.[1];
  return doubt ?? (name.length > lengthMax ? `A name has at most ${lengthMax} characters.` : undefined);
}

/** One spelling of accents and spaces, without the unseen marks that web pages leave in copied text. */
export function tidied(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]/g, '')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}

/** Equal for two names that people could not tell apart. */
export function sameness(name: string): string {
  return tidied(name).toLowerCase();
}
