import { parseCards } from '@cardroom/cards';
import { Limit, VariantType } from '@cardroom/contracts/api';
import { PHH_LENGTH_MAX, readPhh } from './read.js';
import { readVariantCode, variantCode } from './variant-codes.js';

const FIELDS = {
  variant: "'NT'",
  antes: '[0, 3]',
  blinds_or_straddles: '[1, 2]',
  min_bet: '2',
  starting_stacks: '[100, 200]',
  actions: "['d dh p1 AsKd', 'd dh p2 ????', 'p2 cbr 6', 'p1 f']",
};

function phh(changes: Record<string, string | undefined> = {}): string {
  return Object.entries({ ...FIELDS, ...changes } as Record<string, string | undefined>)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${value}\n`))
    .join('');
}

function handIn(text: string) {
  const [entry] = readPhh(text);
  if (!entry?.ok) throw entry?.error;
  return entry.hand;
}

test('heads-up, the antes and blinds are reversed and the stacks are not', () => {
  expect(handIn(phh()).players).toMatchObject([
    { stack: 100, ante: 3, blind: 2 },
    { stack: 200, ante: 0, blind: 1 },
  ]);
});

test('actions keep their place in the file, without commentary', () => {
  const actions = `['', '# the deal', ' d  dh p1 As??  # Ann', 'p2 sm -', 'p2 sm ??10d', 'P1 SM#mucks', 'p1 pb']`;
  expect(handIn(phh({ actions })).actions).toMatchObject([
    { number: 3, type: 'deal_hole', player: 0, cards: [...parseCards('As'), null] },
    { number: 4, type: 'show', player: 1, cards: [] },
    { number: 5, type: 'show', player: 1, cards: [null, ...parseCards('Td')] },
    { number: 6, type: 'muck', player: 0 },
    { number: 7, type: 'bring_in', player: 0 },
  ]);
});

test.each([
  ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
  ['bare CR', (text: string) => text.replaceAll('\n', '\r')],
  ['a byte-order mark', (text: string) => `\uFEFF${text}`],
  ['double quotes', (text: string) => text.replaceAll("'", '"')],
  ['comments in lists of many lines', (text: string) => text.replaceAll(', ', ', # next\n\t')],
  ['whole amounts with a point', (text: string) => text.replace('100', '100.00').replace('= 2', '= 2.0')],
  [
    'more fields',
    (text: string) => `${text}time = 01:02:03\nhand = 99999999999999999999\n[_notes]\nby = 'me'\n`,
  ],
])('a file with %s reads the same', (_, rewrite) => {
  expect(handIn(rewrite(phh()))).toEqual(handIn(phh()));
});

describe('decimal amounts', () => {
  const cents = { blinds_or_straddles: '[0.07, 0.29]', min_bet: '0.29', actions: "['p2 cbr 1.15']" };

  test('become whole chips exactly', () => {
    expect(handIn(phh({ ...cents, starting_stacks: '[19.99, 0.30000000000000004]' }))).toMatchObject({
      decimals: 2,
      smallBet: 29,
      players: [
        { stack: 1999, blind: 29, ante: 300 },
        { stack: 30, blind: 7 },
      ],
      actions: [{ amount: 115 }],
    });
  });

  test('are as fine as the finishing stacks, or cents if there are none', () => {
    expect(handIn(phh({ finishing_stacks: '[100.5, 199.5]' })).decimals).toBe(1);
    expect(handIn(phh({ min_bet: '0.5' })).decimals).toBe(2);
  });
});

test('an unknown stack is infinite, and a negative blind is a post', () => {
  const fields = { starting_stacks: '[inf, 9, 9]', antes: '[0, 0, 0]', blinds_or_straddles: '[1, 2, -2]' };
  expect(handIn(phh(fields)).players).toMatchObject([{ stack: Infinity }, {}, { blind: 0, post: 2 }]);
});

test("a .phhs gives its hands by name in the file's order, and one bad hand spares the rest", () => {
  const text = `[10]\n${phh()}\uFEFF[final]\n${phh({ min_bet: undefined })}['2']\n${phh()}`;
  expect(readPhh(text).map(({ name, ok }) => [name, ok])).toEqual([
    ['10', true],
    ['final', false],
    ['2', true],
  ]);
});

test('every variant and limit has a code of its own, and those that PHH defines are kept', () => {
  const games = VariantType.options.flatMap((gameType) =>
    Limit.options.map((limit) => ({ gameType, limit })),
  );
  const codes = games.map(({ gameType, limit }) => variantCode(gameType, limit));
  expect(codes.map(readVariantCode)).toEqual(games);
  expect(codes).toEqual(expect.arrayContaining(['NT', 'FT', 'NS', 'PO', 'FO/8', 'F7S', 'F7S/8', 'PO5']));
});

test.each([
  [{ _straddler: '9' }, 'INVALID_FIELD', '_straddler must be the number of a player'],
  [{ _straddler: '1' }, 'INVALID_FIELD', '_straddler must be the number of a player'],
  [{ _bomb_pot_boards: '2' }, 'INVALID_FIELD', 'in a hand with no blinds'],
  [{ variant: "'N5D'", _second_board: "'As'" }, 'INVALID_FIELD', 'only for a game with a board'],
  [{ variant: "'constructor'" }, 'UNSUPPORTED_VARIANT', '"constructor" is not supported'],
  [{ variant: undefined }, 'INVALID_FIELD', 'variant is missing'],
  [{ variant: "'FT'" }, 'INVALID_FIELD', 'small_bet is missing'],
  [{ antes: '[0, 0, 0]' }, 'INVALID_FIELD', 'antes must be a list of 2 entries'],
  [{ antes: '[0, -1]' }, 'INVALID_FIELD', 'antes must be'],
  [{ starting_stacks: '[100]' }, 'INVALID_FIELD', 'starting_stacks must be a list of 2 to 10'],
  [{ starting_stacks: '[100, 0]' }, 'INVALID_FIELD', 'each a number above 0'],
  [{ starting_stacks: '[100, nan]' }, 'INVALID_FIELD', 'starting_stacks must be'],
  [{ starting_stacks: '[100, 1e300]' }, 'INVALID_FIELD', 'too large to count exactly'],
  [{ min_bet: '0.000000001' }, 'INVALID_FIELD', 'at most 8 decimal places'],
  [{ actions: `[${"'',".repeat(10_001)}]` }, 'INVALID_FIELD', 'actions must be a list of 0 to 10000'],
  [{ actions: "['p1 f', 'p3 f']" }, 'INVALID_ACTION', 'Action 2, "p3 f": "p3" is not a player'],
  [{ actions: "['p1 cbr 1,000']" }, 'INVALID_ACTION', '"1,000" is not an amount'],
  [{ actions: "['p1 cbr -5']" }, 'INVALID_ACTION', '"-5" is not an amount'],
  [{ actions: "['p1 cc 5']" }, 'INVALID_ACTION', "A player's action is"],
  [{ actions: "['p1 draws']" }, 'INVALID_ACTION', "A player's action is"],
  [{ actions: "['d db As1sKd']" }, 'INVALID_ACTION', '"1s" is not a card'],
  [{ actions: "['d db']" }, 'INVALID_ACTION', 'The cards are missing'],
  [{ min_bet: '\u00A02' }, 'INVALID_TOML', 'line 4, column 11: "<U+00A0>2"'],
  [{ min_bet: '2 2' }, 'INVALID_TOML', 'line 4'],
  [{ antes: '['.repeat(5000) }, 'INVALID_TOML', 'line 2'],
])('a faulty hand is refused with its cause: %#', (changes, code, words) => {
  expect(readPhh(phh(changes))).toMatchObject([
    { name: '1', error: { code, message: expect.stringContaining(words) } },
  ]);
});

test('a file with no hand, or beyond the size limit, is refused', () => {
  expect(readPhh('# nothing yet\n')).toMatchObject([{ error: { code: 'NO_HANDS' } }]);
  expect(readPhh(' '.repeat(PHH_LENGTH_MAX + 1))).toMatchObject([{ error: { code: 'FILE_TOO_LARGE' } }]);
});
