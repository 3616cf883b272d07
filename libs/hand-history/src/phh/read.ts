import { parse, TomlError } from 'smol-toml';
import { PhhError, quoted } from './error.js';
import type { Fields } from './fields.js';
import type { PhhHand } from './hand.js';
import { readHand } from './read-hand.js';

/** About 100,000 hands. */
export const PHH_LENGTH_MAX = 64 * 1024 * 1024;

const NESTING_MAX = 16;
const EXCERPT_LENGTH = 30;
const LONE_HAND = '1';
const TABLE_HEADER = /^[ \t]*\[[ \t]*["']?([^\]"'\n \t]{1,64})["']?[ \t]*\]/gm;

/** How the other two formats that Cardroom writes begin. */
const EXPORT_ONLY = {
  'PokerStars text': /^[ \t]*PokerStars [A-Z ]{0,30}#\d/im,
  "Cardroom's JSON": /^[\s[]*\{\s*"formatVersion"/,
};

/** One hand of a file, or why it cannot be read. `name` is its table's name in a `.phhs`, and otherwise "1". */
type PhhEntry =
  | { readonly name: string; readonly ok: true; readonly hand: PhhHand }
  | { readonly name: string; readonly ok: false; readonly error: PhhError };

function isTable(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function codePoint(character: string): string {
  return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
}

function parseToml(text: string): Fields {
  try {
    return parse(text, { maxDepth: NESTING_MAX, integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [format] = Object.entries(EXPORT_ONLY).find(([, opening]) => opening.test(text)) ?? [];
    if (format !== undefined) {
      throw new PhhError(
        'EXPORT_ONLY_FORMAT',
        `This is ${format}, and that format is export-only. To replay a hand, export it as PHH.`,
      );
    }
    const reason = (error.message.split('\n', 1)[0] ?? '').replace('Invalid TOML document: ', '');
    const line = text.split('\n', error.line).at(-1) ?? '';
    // Editors and web pages slip in spaces and quotes that look like the plain ones.
    const there = line
      .slice(Math.max(0, error.column - 1), error.column + EXCERPT_LENGTH)
      .replace(/[^ -~]/gu, codePoint);
    throw new PhhError(
      'INVALID_TOML',
      `PHH is TOML, and this is not: ${reason} at line ${error.line}, column ${error.column}: ${quoted(there)}.`,
    );
  }
}

/** Objects list numbered keys in ascending order, whatever the file's order was. */
function inFileOrder(tables: [string, Fields][], text: string): [string, Fields][] {
  const places = new Map(Array.from(text.matchAll(TABLE_HEADER), (header) => [header[1], header.index]));
  return tables.every(([name]) => places.has(name))
    ? tables.toSorted(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
    : tables;
}

function handsIn(file: string): [string, Fields][] {
  if (file.length > PHH_LENGTH_MAX) {
    throw new PhhError('FILE_TOO_LARGE', `A PHH file has at most ${PHH_LENGTH_MAX} characters. Split it.`);
  }
  // Files that were joined together can have a byte-order mark at the start of any line.
  const text = file.replace(/\r\n?/g, '\n').replace(/^\uFEFF/gm, '');
  const document = parseToml(text);
  const tables = Object.entries(document).filter((entry): entry is [string, Fields] => isTable(entry[1]));
  if (['variant', 'actions', 'starting_stacks'].some((field) => field in document)) {
    // A lone hand may keep fields of its own in a table, but a hand that follows it must not go unread.
    return [[LONE_HAND, document], ...tables.filter(([, fields]) => 'actions' in fields)];
  }
  if (tables.length === 0) {
    throw new PhhError(
      'NO_HANDS',
      'There is no hand here. A hand has a variant, starting_stacks and actions.',
    );
  }
  return inFileOrder(tables, text);
}

function unread(name: string, error: unknown): PhhEntry {
  if (!(error instanceof PhhError)) throw error;
  return { name, ok: false, error };
}

/** Reads the text of a `.phh` or `.phhs` file. A fault in one hand's fields or actions spares the other hands. */
export function readPhh(text: string): PhhEntry[] {
  try {
    return handsIn(text).map(([name, fields]) => {
      try {
        return { name, ok: true, hand: readHand(fields) };
      } catch (error) {
        return unread(name, error);
      }
    });
  } catch (error) {
    return [unread(LONE_HAND, error)];
  }
}
