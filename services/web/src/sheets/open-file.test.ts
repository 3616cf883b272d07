import { strToU8, unzipSync, zipSync } from 'fflate';
import { type WriteSheet, writeXlsx } from 'hucre/xlsx';
import { gridIn, plainTab } from './draft.js';
import { openFile } from './open-file.js';
import { type Choice, readSheet } from './read-sheet.js';
import { MEMBERS } from './uses.js';

const HEADINGS = ['Name', 'Chips'];
const LIST = { name: 'Members', rows: [HEADINGS, ['Ann', 5]] };

const open = (bytes: Uint8Array | string) => openFile(new File([bytes as BlobPart], 'club'));
const tabOf = async (...sheets: WriteSheet[]) => plainTab(await open(await writeXlsx({ sheets })), MEMBERS);

async function read(sheet: Omit<WriteSheet, 'name'>, choice?: Choice) {
  const source = await open(await writeXlsx({ sheets: [{ name: 'Members', ...sheet }] }));
  const { entries, doubtful } = readSheet(gridIn(source, 0), MEMBERS, choice);
  return [
    ...entries.map(({ name, chips }) => `${name} ${chips}`),
    ...doubtful.map(({ line, reason }) => `${line}: ${reason}`),
  ];
}

test("a workbook's cells are read by their values, and doubts are named by the sheet's own rows", async () => {
  const rows = [
    ...[[], [null, 'Our club'], [], [null, ...HEADINGS]],
    [null, 'Ann ', 1.1 * 1000, 'a note'],
    [null, 'Bo', '2 000'],
    [null, 'Cy', 1.125],
    [null, 'Di', new Date('2024-03-01')],
    [null, 'Ed', '#DIV/0!'],
    [null, 'ann', 1],
  ];
  expect(await read({ rows }, { isThousands: true })).toEqual([
    ...['Ann 1100', 'Bo 2000', '2: It is above the headings.'],
    '7: The chips, 1.125, are not a whole number.',
    '8: The chips, 2024-03-01, look like a date or a time.',
    '9: The chips, #DIV/0!, are an error or a formula without its result.',
    '10: Row 5 has the same name.',
  ]);
});

test.each([
  [{ formula: '2*3', formulaResult: 6 }, 'Ann 6'],
  [{ formula: '2*3' }, '2: The chips, =2*3, are an error or a formula without its result.'],
  [{ formula: '2*3', formulaResult: 0 }, '2: The chips, =2*3, are an error or a formula without its result.'],
  [{ value: 1, style: { numFmt: '0%' } }, '2: The chips, 100%, are not a number.'],
])('the cell %j gives %j', async (cell, result) => {
  expect(await read({ rows: [HEADINGS, ['Ann', null]], cells: new Map([['1,1', cell]]) })).toEqual([result]);
});

test('a hidden row is named, and read only when asked for', async () => {
  const sheet = { rows: [HEADINGS, ['Ann', 5], ['Bo', 6]], rowDefs: new Map([[1, { hidden: true }]]) };
  expect(await read(sheet)).toEqual(['Bo 6', '2: It is hidden in the sheet.']);
  expect(await read(sheet, { readsHidden: true })).toEqual(['Ann 5', 'Bo 6']);
});

test('a row under a merged amount is not read as having none', async () => {
  const merges = [{ startRow: 1, endRow: 2, startCol: 1, endCol: 1 }];
  expect(await read({ rows: [HEADINGS, ['Ann', 5], ['Bo']], merges })).toEqual([
    'Ann 5',
    expect.stringMatching(/^3: The chips, #MERGED/),
  ]);
});

test('the one list in view is read, and between two the user chooses', async () => {
  const notes = { name: 'Notes', rows: [['Ask the treasurer']] };
  expect(await tabOf(notes, { ...LIST, name: 'Old', hidden: true }, LIST)).toBe(2);
  expect(await tabOf(LIST, { ...LIST, name: 'Juniors' })).toBeUndefined();
});

test.each([
  ['has a password, or is an old .xls', Uint8Array.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1])],
  ['is an OpenDocument file', zipSync({ 'content.xml': strToU8('<x/>') })],
  ['is a Numbers file', zipSync({ 'Index/Document.iwa': strToU8('x') })],
  ['is not a spreadsheet', zipSync({ 'word/document.xml': strToU8('<x/>') })],
  ['cannot be read, and may be damaged', zipSync({ 'xl/workbook.xml': strToU8('<x/>') }).slice(0, 40)],
  ['is neither CSV nor .xlsx', '<html><table><tr><td>Ann'],
  ['is over 2 MB', 'Ann\n'.repeat(600_000)],
  ['is empty', '\r\n'],
])('a file that %s says so', async (why, bytes) => {
  await expect(open(bytes)).rejects.toThrow(`club ${why}`);
});

test('a workbook is never unpacked past the limit, whatever size it states', async () => {
  const parts = unzipSync(await writeXlsx({ sheets: [LIST] }));
  const name = 'xl/worksheets/sheet1.xml';
  const zip = Buffer.from(zipSync({ ...parts, [name]: new Uint8Array(65 * 2 ** 20) }, { level: 1 }));
  await expect(open(zip)).rejects.toThrow('unpacks to over 64 MB');
  // In the zip's directory, a part's size stands 22 bytes before its name.
  zip.writeUInt32LE(0, zip.lastIndexOf(name) - 22);
  await expect(open(zip)).rejects.toThrow('unpacks to over 64 MB');
  zip.writeUInt32LE(1000, zip.lastIndexOf(name) - 22);
  await expect(open(zip)).rejects.toMatchObject({ message: expect.stringContaining('cannot be read') });
});

test('a list that begins as a zip does is still a list', async () => {
  expect(await open('PK Subban\n')).toEqual({ text: 'PK Subban\n' });
});
