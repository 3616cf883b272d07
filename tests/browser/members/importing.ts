import { readFileSync } from 'node:fs';
import { writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import type { Visitor } from '../fixtures/visitor.js';

export interface SheetFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export interface MemberLink {
  name: string;
  email: string;
  chips: string;
  link: string;
}

export async function workbookOf(rows: (string | number | null)[][]): Promise<SheetFile> {
  const bytes = await writeXlsx({ sheets: [{ name: 'Sheet1', rows }] });
  return { name: 'club.xlsx', mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) };
}

/** A club's workbook, with a title and a total. Its members are "Zoë Family 1" and so on, each with `chips`. */
export function memberFile(count = 200, chips = 5000, family = 'Family'): Promise<SheetFile> {
  const members = Array.from({ length: count }, (_, at) => [
    'Zoë',
    `${family} ${at + 1}`,
    `member${at + 1}@example.com`,
    chips,
  ]);
  const headings = ['First name', 'Surname', 'Email', 'Opening chips'];
  return workbookOf([['Our members'], [], headings, ...members, ['Total', null, null, count * chips]]);
}

export function chooseFile(visitor: Visitor, file: SheetFile): Promise<void> {
  return visitor.field(/an xlsx, CSV or text file$/).setInputFiles(file);
}

/** From the admin's Players tab to the dialog of links. */
export async function importByPage(admin: Visitor, file: SheetFile, count: number): Promise<void> {
  await admin.link('Import members').click();
  await admin.button('Import a spreadsheet').click();
  await chooseFile(admin, file);
  await admin.confirm(`Import ${count} members`);
  await admin.field('Names and links').waitFor();
}

/** Downloads the CSV from the dialog of links. */
export async function readLinks(admin: Visitor): Promise<MemberLink[]> {
  const [file] = await Promise.all([
    admin.page.waitForEvent('download'),
    admin.button(/^Download .* as CSV$/).click(),
  ]);
  const text = readFileSync(await file.path(), 'utf8');
  return Papa.parse<MemberLink>(text, { header: true, skipEmptyLines: true }).data;
}
