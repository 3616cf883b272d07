import type { ImportLinks } from '@cardroom/client';
import Papa from 'papaparse';
import { resetLinkOf } from '../../account/reset-link.js';
import { sameness } from '../../sheets/names.js';
import type { Entry } from '../../sheets/read-sheet.js';

/** Text that begins so gets an apostrophe, or a spreadsheet would run it. */
const escapeFormulae = /^[=+\-@＝＋－＠]/;

/** An import's links, and the sheet's rows while the page still has them. */
export interface LinkList extends ImportLinks {
  entries?: readonly Entry[] | undefined;
}

/** A name and a link on each line, to paste into a message or a spreadsheet. */
export function linesOf(links: ImportLinks['links']): string {
  const cells = links.map(({ player, code }) => [player.name, resetLinkOf(code)]);
  return Papa.unparse(cells, { delimiter: '\t', newline: '\n', escapeFormulae });
}

/** For a mail merge. The byte order mark keeps a spreadsheet from reading it in its own code page. */
export function csvOf({ links, entries = [] }: LinkList): string {
  // Of two rows with one name, the first is the one that was imported.
  const emails = new Map(entries.toReversed().map(({ name, texts }) => [sameness(name), texts.email]));
  const data = links.map(({ player, chips, code, expiresAt }) => ({
    name: player.name,
    ...(entries.some(({ texts }) => texts.email) && { email: emails.get(sameness(player.name)) ?? '' }),
    chips,
    link: resetLinkOf(code),
    expires: new Date(expiresAt).toISOString().slice(0, 10),
  }));
  return `\uFEFF${Papa.unparse(data, { escapeFormulae })}\r\n`;
}
