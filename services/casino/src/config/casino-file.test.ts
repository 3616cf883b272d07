import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAMES } from '../games/games.js';
import { casinoFileOf, readCasinoFile } from './casino-file.js';

const folder = mkdtempSync(join(tmpdir(), 'casino-file-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes: Buffer) {
  writeFileSync(join(folder, 'casino.toml'), bytes);
  return readCasinoFile(GAMES, join(folder, 'casino.toml'));
}

test('without a file there is a table for each wheel, and HedgeEm at 97%', () => {
  expect(casinoFileOf(GAMES, '')).toMatchObject({
    value: {
      tables: [{ settings: { wheel: 'single', racetrack: true } }, { settings: { wheel: 'double' } }],
      house: { hedgeem: { rtp: 97, hands: 4 } },
    },
  });
  expect(casinoFileOf(GAMES, 'roulette = []')).toMatchObject({ value: { tables: [] } });
});

test("the manual's example is a good file", () => {
  const manual = readFileSync(join(__dirname, '../../../../docs/operators/casino.md'), 'utf8');
  expect(casinoFileOf(GAMES, /```toml\n([^`]+)```/.exec(manual)![1]!)).toMatchObject({
    value: { tables: [{ id: 'salon' }, { id: 'fast' }], house: { hedgeem: { bettingStages: ['flop'] } } },
  });
});

test.each([
  [
    '[[roulette]]\nid = "a"\nwheel = "double"\nracetrack = true',
    'number 1 ("a"), racetrack: Only a single-zero',
  ],
  ['[[roulette]]\nid = "a"\nminBet = 50\nmaxBet = 10', 'maxBet: It must be at least minBet'],
  ['[[roulette]]\nid = "a"\nmin_bet = 5', 'min_bet'],
  ['[[roulette]]\nid = "a"\nbettingMs = 15', 'bettingMs: Give a whole number of milliseconds'],
  ['[[roulette]]\nname = "a"', 'number 1, id'],
  ['[[roulette]]\nid = "a"\n[[roulette]]\nid = "a"', 'two tables have the id "a"'],
  ['[roulette]\nid = "a"', 'double brackets'],
  ['[hedgeem]\nrtp = 0.97', 'rtp: Give a percentage'],
  ['[hedgeem]\nbettingStages = ["river"]', 'bettingStages'],
  ['[blackjack]', '"blackjack" is not a game'],
  ['[hedgeem]\nrtp = 97,5', 'line 2'],
])('%j is refused, saying %j', (text, message) => {
  expect(casinoFileOf(GAMES, text)).toMatchObject({ refusal: { message: expect.stringContaining(message) } });
});

test("a file is read as Windows saves it, and refused in an encoding that can't be known", () => {
  const text = '[[roulette]]\r\nid = "a"\r\nname = "Café"\r\n';
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const plan = read(Buffer.from(`\uFEFF${text}`, encoding));
    expect(plan).toMatchObject({ value: { tables: [{ settings: { name: 'Café' } }] } });
  }
  expect(read(Buffer.from(text, 'latin1'))).toMatchObject({
    refusal: { message: expect.stringContaining('UTF-8') },
  });
  expect(readCasinoFile(GAMES, join(folder, 'none'))).toMatchObject({
    refusal: { message: 'it cannot be read (ENOENT)' },
  });
});
