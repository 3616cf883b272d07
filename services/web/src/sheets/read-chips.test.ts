import type { Wanted } from './columns.js';
import { applyCorrections } from './draft.js';
import { type Choice, readSheet } from './read-sheet.js';
import { gridOf } from './rows.js';
import { DEPOSITS, MEMBERS } from './uses.js';

const read = (text: string, choice?: Choice, wanted: Wanted = MEMBERS) =>
  readSheet(gridOf(text), wanted, choice);
const chipsIn = (text: string, choice?: Choice) => read(text, choice).entries.map(({ chips }) => chips);
const doubtsIn = (text: string, wanted?: Wanted) =>
  read(text, {}, wanted).doubtful.map(({ line, reason }) => `${line}: ${reason}`);
const column = (...cells: string[]) =>
  ['Name;Chips', ...cells.map((cell, at) => `P${at};${cell}`)].join('\n');

// prettier-ignore
test.each([
  '1000', ' 1000 ', '1 000', '1\u00A0000', '1\u202F000', "1'000", '1’000', '1000.00', '1000,0', '1,000.00', '1.000,00',
  '$1000', 'US$ 1,000.00', '1.000,00 €', 'CHF 1000', '1000 kr', '1000,-', '+1000', "'1000", '01000', '１０００', '1000 chips',
  '1.000E+03',
])('%j is a thousand', (cell) => {
  expect(chipsIn(column(cell))).toEqual([1000]);
});

test.each([
  ['12.5', 'not a whole number'],
  ['0,500', 'not a whole number'],
  ['1,000.50', 'not a whole number'],
  ['-5', 'negative'],
  ['−$5', 'negative'],
  ['(5)', 'negative'],
  ['5-', 'negative'],
  ['01.02.2024', 'a date'],
  ['2024-02-01', 'a date'],
  ['3-Mar', 'a date'],
  ['#N/A', 'an error'],
  ['=B2*2', 'a formula'],
  ['1.23E+11', 'rounded'],
  ['5k', 'not a number'],
  ['5 MIO', 'not a number'],
  ['10%', 'not a number'],
  ['10 20', 'not a number'],
  ['1,00,0', 'not a number'],
  ['1000000000001', 'The most is'],
])('%j is named, not guessed at', (cell, why) => {
  expect(chipsIn(column('7', cell))).toEqual([7]);
  expect(doubtsIn(column('7', cell))).toEqual([expect.stringMatching(new RegExp(`^3: .*${why}`))]);
});

test.each([
  [column('1.000', '750'), [1000, 750]],
  [column('1,125', '1,000,000'), [1125, 1_000_000]],
  [column('1.125', '20,00'), [1125, 20]],
  ['Name,Chips\nAnn,"1,125"', [1125]],
])('the rest of %j shows what groups its thousands', (text, chips) => {
  expect(chipsIn(text)).toEqual(chips);
});

test.each([column('1.000'), column('1.125', '7'), column('1.000', '7.00'), column('1.000', '2,000', '7')])(
  'in %j they are read only once the user has said so',
  (text) => {
    expect(doubtsIn(text)[0]).toMatch(/^2: The chips, 1\.\d+, may be 1\d{3} or 1/);
    expect(read(text).asksThousands).toBe(true);
    expect(chipsIn(text, { isThousands: true })[0]).toBeGreaterThanOrEqual(1000);
  },
);

test('an amount that an unquoted comma has split is not read as its first part', () => {
  expect(doubtsIn('Name,Chips,Note\nAnn,1,500,\nBo,20,late')).toEqual([
    '2: The chips may be 1,500, split in two at the comma.',
  ]);
});

test('a second currency is named', () => {
  expect(doubtsIn(column('$5', '6', '€7'))).toEqual(['4: The chips are in €, and those above in $.']);
});

test.each([
  'Name,Paid,Chips\nAnn,5,500',
  'Name,Phone\nAnn,5550100',
  'Name,\nAnn,500',
  '1,Ann\n2,Bo',
  'Ann,5,500\nBo,6,600',
])('nothing is read from %j until the user says where the chips are', (text) => {
  expect(read(text)).toMatchObject({ chipsColumn: undefined, entries: [] });
  expect(chipsIn(text, { chipsColumn: null })[0] ?? 0).toBe(0);
});

test('each use finds its own columns', () => {
  const text = 'No;Member;E-mail;Deposit date;Amount (€);Receipt\n1;Ann;a@example.com;1.2.2024;50;R1';
  expect(read(text).entries).toEqual([
    { line: 2, name: 'Ann', chips: 50, texts: { email: 'a@example.com' } },
  ]);
  expect(read(text, {}, DEPOSITS).entries).toEqual([
    { line: 2, name: 'Ann', chips: 50, texts: { reference: 'R1' } },
  ]);
});

test('a member may have no chips, and a deposit may not', () => {
  expect(chipsIn(column('', '0', '-', '5'))).toEqual([0, 0, 0, 5]);
  expect(chipsIn('Ann\nBo')).toEqual([0, 0]);
  expect(doubtsIn(column('', '5'), DEPOSITS)).toEqual(['2: It has no chips.']);
});

test('a player has two deposits only under two references', () => {
  expect(doubtsIn('Name,Chips,Ref\nAnn,5,a\nAnn,5,b\nann,5,b', DEPOSITS)).toEqual([
    '4: Line 3 has the same name.',
  ]);
});

test.each([
  ['Total;70', true, 'It looks like a total.'],
  [';70', true, 'It looks like a total.'],
  ['Total;75', false, 'It looks like a total, but the rows above come to 70.'],
  ['Razem;70', false, 'Its chips are the sum of those above, so it may be a total.'],
])('the last row %j pays nobody', (last, isAside, reason) => {
  expect(read(`${column('10', '20', '40')}\n${last}`).doubtful).toMatchObject([{ line: 5, isAside, reason }]);
});

test('a doubtful or refused row is left out until it has a name and chips', () => {
  const text = column('1.5', '2.5', '3', '4') + '\n#REF!;x';
  const corrections = { 2: { chips: '1,500' }, 3: { name: 'Bo' }, 5: { name: 'Di' }, 6: { chips: '9' } };
  const { entries, doubtful } = applyCorrections(
    read(text),
    gridOf(text),
    corrections,
    new Map([[4, 'Taken.']]),
  );
  expect(entries.map(({ name, chips }) => `${name} ${chips}`)).toEqual(['P0 1500', 'Di 4']);
  expect(
    doubtful.filter(({ isLeftOut }) => isLeftOut).map(({ line, reason }) => `${line}: ${reason}`),
  ).toEqual(['3: Type its chips too.', '4: Taken.', '6: Type its name too.']);
});
