import { amountOf } from './amounts.js';
import type { Wanted } from './columns.js';
import { tidied } from './names.js';
import type { Source } from './open-file.js';
import { type Choice, type Doubt, type Entry, type Reading, readSheet } from './read-sheet.js';
import { type Grid, gridOf } from './rows.js';

/** What the user typed beside a doubtful row. */
export interface Correction {
  name?: string;
  chips?: string;
}

/** A sheet, and all that the user has said about it. */
export interface Draft {
  source: Source;
  /** Which of a workbook's sheets, where they have chosen one. */
  tab?: number | undefined;
  choice: Choice;
  /** By line. */
  corrections: Readonly<Partial<Record<number, Correction>>>;
}

export function draftOf(source: Source): Draft {
  return { source, choice: {}, corrections: {} };
}

/** The one sheet in view that is a list. Undefined if there are several, since the others would be passed over. */
export function plainTab(source: Source, wanted: Wanted): number | undefined {
  if (!('tabs' in source)) return undefined;
  const shown = source.tabs.filter(({ isHidden }) => !isHidden);
  const lists = shown.filter((tab) => {
    const { hasHeading, columns, entries } = readSheet(tab, wanted);
    // A line or two with no heading is a note about the other sheets.
    return hasHeading || columns.length > 1 || entries.length > 2;
  });
  const [only, ...others] = shown.length === 1 ? shown : lists;
  return only && others.length === 0 ? source.tabs.indexOf(only) : undefined;
}

export function gridIn(source: Source, tab: number | undefined): Grid {
  return 'tabs' in source ? (source.tabs[tab ?? -1] ?? { rows: [] }) : gridOf(source.text);
}

/** A doubtful row as the user has corrected it, or why that is not yet an entry. Undefined if it is untouched. */
function corrected(doubt: Doubt, correction: Correction = {}): Entry | string | undefined {
  const [name, typed] = [tidied(correction.name ?? ''), correction.chips?.trim() ?? ''];
  if (name === '' && typed === '') return undefined;
  if (name === '' && !doubt.isNameSound) return 'Type its name too.';
  // The room itself writes a thousand as 1,000.
  const amount = typed === '' ? undefined : amountOf(typed, typed.includes(','));
  if (amount && 'doubt' in amount) return amount.doubt;
  const chips = amount?.chips ?? doubt.chips;
  if (chips === undefined) return 'Type its chips too.';
  return { line: doubt.line, name: name || doubt.name, chips, texts: doubt.texts };
}

export interface CorrectedRows {
  /** In the order of the sheet. */
  entries: Entry[];
  /** The rows to show with their corrections. One that has been put right stays, so that it can be changed again. */
  doubtful: (Doubt & { isLeftOut: boolean })[];
}

/** Applies the user's corrections, and the server's refusals by line. */
export function applyCorrections(
  reading: Reading,
  grid: Grid,
  corrections: Draft['corrections'],
  refused: ReadonlyMap<number, string> = new Map(),
): CorrectedRows {
  const isQuestioned = ({ line }: Entry): boolean => refused.has(line) || line in corrections;
  const written = new Map(grid.rows.map(({ line, text }) => [line, text]));
  const questioned = reading.entries.filter(isQuestioned).map((entry) => ({
    doubt: { ...entry, text: written.get(entry.line) ?? '', reason: '', isNameSound: true, isAside: false },
    asRead: entry,
  }));
  const result: CorrectedRows = {
    entries: reading.entries.filter((entry) => !isQuestioned(entry)),
    doubtful: [],
  };
  for (const { doubt, asRead } of [
    ...reading.doubtful.map((each) => ({ doubt: each, asRead: undefined })),
    ...questioned,
  ]) {
    const entry = corrected(doubt, corrections[doubt.line]) ?? asRead;
    const fault = typeof entry === 'string' ? entry : refused.get(doubt.line);
    const isLeftOut = typeof entry !== 'object' || fault !== undefined;
    if (!isLeftOut) result.entries.push(entry);
    result.doubtful.push({ ...doubt, reason: fault ?? doubt.reason, isLeftOut });
  }
  result.entries.sort((a, b) => a.line - b.line);
  result.doubtful.sort((a, b) => a.line - b.line);
  return result;
}
