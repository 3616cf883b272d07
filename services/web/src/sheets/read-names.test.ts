import { type Choice, readSheet } from './read-sheet.js';
import { gridOf } from './rows.js';
import { ENTRANTS } from './uses.js';

const read = (text: string, entered: string[] = [], choice?: Choice) =>
  readSheet(gridOf(text), ENTRANTS, choice, entered);
const NAMES = ['Zoë Müller', 'José Núñez', "Pat O'Neil"];
const namesIn = (text: string, choice?: Choice) => read(text, [], choice).entries.map(({ name }) => name);
const doubtsIn = (text: string, entered: string[] = []) =>
  read(text, entered).doubtful.map(({ line, reason }) => `${line}: ${reason}`);

test.each([
  ['one name a line', "Zoë Müller\nJosé Núñez\nPat O'Neil"],
  ['a numbered list', "1. Zoë Müller\n2) José Núñez\n- Pat O'Neil\n"],
  ['blank rows and stray spaces', "\n  Zoë   Müller \n\n\tJosé\u00A0Núñez\n\u200BPat O'Neil\n\n"],
  ['accents as a Mac decomposes them', NAMES.join('\r').normalize('NFD')],
  [
    'commas, with a byte-order mark',
    "\uFEFFName,Chips\r\nZoë Müller,100\r\nJosé Núñez,\r\n,\r\nPat O'Neil,5\r\n",
  ],
  [
    'semicolons and decimal commas',
    "Nr;Spieler;Betrag\n1;Zoë Müller;1,5\n2;José Núñez;2,5\n3;Pat O'Neil;3,5",
  ],
  [
    'cells pasted from a sheet',
    "1\tZoë Müller\tz@example.com\n2\tJosé Núñez\tj@example.com\n3\tPat O'Neil\tp@example.com",
  ],
  ['bars', "Player name | Club\nZoë Müller | North\nJosé Núñez | South\nPat O'Neil | East"],
  ['a stated separator', "sep=;\nName;Note\nZoë Müller;a, b\nJosé Núñez;c, d\nPat O'Neil;e, f"],
  ['every cell quoted', '"Note","Name"\n"two\nlines","Zoë Müller"\n"a ""b""","José Núñez"\n"","Pat O\'Neil"'],
  ['last name before first', "Surname,First name\nMüller,Zoë\nNúñez,José\nO'Neil,Pat"],
  ['French headings', "Nom;Prénom\nMüller;Zoë\nNúñez;José\nO'Neil;Pat"],
  ['Spanish headings', "Nombre;Apellido\nZoë;Müller\nJosé;Núñez\nPat;O'Neil"],
  ['a player number beside the name', "Player,Name\n7,Zoë Müller\n8,José Núñez\n9,Pat O'Neil"],
  ['unknown headings over numbers', "Kto;Żetony\nZoë Müller;100\nJosé Núñez;100\nPat O'Neil;100"],
  ['empty columns on both sides', ",Name,,\n,Zoë Müller,,\n,José Núñez,,\n,Pat O'Neil,,"],
  ['one column of a wider sheet', "Zoë Müller;;\nJosé Núñez;;\n;;\nPat O'Neil;;"],
])('%s: the names are read, and nothing is in doubt', (_, text) => {
  expect(namesIn(text)).toEqual(NAMES);
  expect(doubtsIn(text)).toEqual([]);
});

test('a quoted name keeps its comma', () => {
  expect(namesIn('Name\n"Smith, Jo"\n"Lee, Al"\nBo')).toEqual(['Smith, Jo', 'Lee, Al', 'Bo']);
});

test('each doubtful row is named by its line, and the others are read', () => {
  const text = [
    ...['Friday list', 'Name,Chips', 'Ann,1', ',2', 'ANN,3', 'Smith, Jo,4', '"Big" Al,5', 'Bo,6', '#REF!,7'],
    ...[
      'ZoÃ«,8',
      'Name,Chips',
      '"Cy',
      'Di",9',
      'Ed,10',
      `${'x'.repeat(61)},11`,
      'Total,66',
      'Printed on Friday',
    ],
  ].join('\n');
  expect(read(text, ['ed']).entries).toMatchObject([
    { line: 3, name: 'Ann' },
    { line: 8, name: 'Bo' },
  ]);
  expect(doubtsIn(text, ['ed'])).toEqual([
    '1: It is above the headings.',
    '4: It has no name.',
    '5: Line 3 has the same name.',
    '6: It has more cells than the other rows.',
    '7: Its quotation marks do not pair up as CSV’s do.',
    '9: It looks like a formula, an error or a comment.',
    '10: Some letters were lost or garbled when it was saved.',
    '11: It repeats the headings.',
    '12: The name runs over several lines.',
    '14: This player is already entered.',
    '15: A name has at most 60 characters.',
    '16: It looks like a total.',
    '17: It is not in columns like the other rows.',
  ]);
});

test('a comma in a plain list is not guessed at', () => {
  expect(namesIn('Ann\nBo, Cy\nDi')).toEqual(['Ann', 'Di']);
  expect(doubtsIn('Ann\nBo, Cy\nDi')).toEqual(['2: It has a separator, so it may be more than a name.']);
});

test('with two columns of words and no heading, nobody is read until the director chooses', () => {
  const text = 'Smith, Jo\nLee, Al';
  expect(read(text)).toMatchObject({ columns: ['Smith', 'Jo'], nameColumns: [], entries: [] });
  expect(namesIn(text, { nameColumns: [1, 0] })).toEqual(['Jo Smith', 'Al Lee']);
  expect(namesIn(text, { nameColumns: 'line' })).toEqual(['Smith, Jo', 'Lee, Al']);
});

test('an empty column of names is not replaced by another column of words', () => {
  expect(read('Name,Club\n,North\n,South')).toMatchObject({ nameColumns: [], entries: [] });
});

test.each([
  'Club,Paid\nNorth,50\nSouth,75',
  'Club,Paid\nNorth,\nSouth,75\nEast,5',
  'Friday\nTeam name;Points\nRed Lions;5\nBlue Jays;7',
  'Paid,Home town\n50,New York\n75,Los Angeles',
  'Club,Email\nNorth,n@example.com\nSouth,s@example.com',
  'Miasto;Kwota\nKraków;50\nGdańsk;75',
  'Details,Values\nClub,Paid\nNorth,50\nSouth,75',
  'Club\nNorth\nSouth',
])('nobody is read from %j, whose headings show no names, until the director chooses', (text) => {
  expect(read(text)).toMatchObject({ hasHeading: true, nameColumns: [], entries: [] });
});

test('a heading over nothing but numbers is not a player', () => {
  expect(namesIn('Paid\n50\n75')).toEqual([]);
});

test('single names are read under a heading that means people, or once their column is chosen', () => {
  expect(namesIn('Nickname,Paid\nAnn,50\nBo,75')).toEqual(['Ann', 'Bo']);
  expect(namesIn('Kto,Kwota\nAnn,50\nBo,75', { nameColumns: [0] })).toEqual(['Ann', 'Bo']);
  expect(namesIn('Team Ann\nBo')).toEqual(['Team Ann', 'Bo']);
});

test('the director can overrule what was taken for a heading', () => {
  expect(namesIn('Nome\nAnn', { hasHeading: false })).toEqual(['Nome', 'Ann']);
  expect(namesIn('Who is coming\nAnn', { hasHeading: true })).toEqual(['Ann']);
});

test('text full of stray quotes is given up on, and says from where', () => {
  const { doubtful } = read('"a" b\n'.repeat(500));
  expect(doubtful).toHaveLength(101);
  expect(doubtful.at(-1)).toMatchObject({ line: 101, text: '"a" b (and every line after it)' });
});
