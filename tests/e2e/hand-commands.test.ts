import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardroom, scratch } from '../support/index.js';

const HAND = `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.25, 0.5]
min_bet = 0.5
starting_stacks = [50, 40.1]
actions = ['d dh p1 AsKd', 'd dh p2 ????', 'p2 cbr 1.5', 'p1 cbr 5', 'p2 f']
players = ['Zoë', 'Bo']
`;

const { folder, reaper } = scratch();
afterAll(() => reaper.reap());

function saved(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const linesOf = (stdout: string) => stdout.trim().split('\n');

describe('cardroom replay', () => {
  test('gives one JSON line a hand, and exits 0 when all are right', async () => {
    const one = saved('one.phh', HAND);
    const many = saved('many.phhs', `[7]\n${HAND}finishing_stacks = [51.5, 38.6]\n[last]\n${HAND}`);
    const { code, stdout } = await cardroom(['replay', '--json', one, many]);
    const finishingStacks = [51.5, 38.6];
    expect(linesOf(stdout).map((line) => JSON.parse(line))).toEqual([
      { file: one, hand: '1', finishingStacks },
      { file: many, hand: '7', finishingStacks },
      { file: many, hand: 'last', finishingStacks },
    ]);
    expect(code).toBe(0);
  });

  test('exits 1 for a hand that differs from its record', async () => {
    const file = saved('differs.phh', `${HAND}finishing_stacks = [50, 40.1]\n`);
    const { code, stdout } = await cardroom(['replay', '--json', file]);
    expect(JSON.parse(stdout)).toEqual({
      file,
      hand: '1',
      finishingStacks: [51.5, 38.6],
      recordedStacks: [50, 40.1],
    });
    expect(code).toBe(1);
  });

  test('exits 1 for a refused hand or an unreadable file, and goes on to the rest', async () => {
    const files = [saved('short.phh', HAND.replace('cbr 5', 'cbr 2')), join(folder, 'none.phh'), folder];
    const { code, stdout } = await cardroom(['replay', '--json', ...files, saved('good.phh', HAND)]);
    expect(linesOf(stdout).map((line) => JSON.parse(line))).toMatchObject([
      { hand: '1', code: 'RAISE_TOO_SMALL', error: 'Action 4, "p1 cbr 2": The least raise is to 2.5.' },
      { code: 'UNREADABLE_FILE', error: 'There is no such file.' },
      { code: 'UNREADABLE_FILE', error: expect.stringContaining('folder') },
      { finishingStacks: [51.5, 38.6] },
    ]);
    expect(code).toBe(1);
  });

  test('reads files as Windows saves them, and tells each in one line of words', async () => {
    const windows = `\uFEFF${HAND.replaceAll('\n', '\r\n')}`;
    const files = [
      saved('utf8.phh', windows),
      saved('utf16.phh', Buffer.from(windows, 'utf16le')),
      saved('utf16be.phh', Buffer.from(windows, 'utf16le').swap16()),
      saved('unmarked.phh', Buffer.from(HAND, 'utf16le')),
      saved('ansi.phh', Buffer.from(HAND, 'latin1')),
      saved('late.phh', Buffer.from('# Nothing but ASCII.\n'.repeat(20_000) + HAND, 'latin1')),
    ];
    const forged = saved('forged.phh', HAND.replace("'Zoë'", '"Z\\n\\u001b"'));
    const { stdout, stderr } = await cardroom(['replay', ...files, forged]);
    expect(linesOf(stdout)).toEqual([
      ...files.map((file) => `${file}, hand 1: ends 51.5, 38.6 (Zoë +1.5)`),
      `${forged}, hand 1: ends 51.5, 38.6 (Z\uFFFD\uFFFD +1.5)`,
    ]);
    expect(stderr).toContain('7 replayed');
  });

  test("reads the letters that only Windows' code page has", async () => {
    const file = saved('quote.phh', Buffer.from(HAND.replace('Zoë', 'O\x92Neil'), 'latin1'));
    expect((await cardroom(['replay', file])).stdout).toContain('(O’Neil +1.5)');
  });
});

describe('cardroom odds', () => {
  const deal = ['5h2d', 'kh 6h', 'A♥5♦', 'Qd3h', '--board', '2h 10s 4s'];

  test('counts wins and ties', async () => {
    const { code, stdout } = await cardroom(['odds', '--json', ...deal]);
    expect(JSON.parse(stdout)).toEqual({
      boards: 820,
      hands: [
        { wins: 326, ties: 18 },
        { wins: 183, ties: 0 },
        { wins: 209, ties: 18 },
        { wins: 84, ties: 0 },
      ],
    });
    expect(code).toBe(0);
  });

  test("shows each hand's share of the pot", async () => {
    const { stdout } = await cardroom(['odds', ...deal]);
    expect(stdout).toMatch(/^On 2h Ts 4s, over 820 boards\n.*\n5h 2d +Pair of twos +40\.85% +326 +18\n/s);
  });

  test.each([
    [['AsKs', 'Tx2d'], '"Tx" is not a card'],
    [['AsKs', 'QhQd', '--board', '2c3cas'], 'As is there twice'],
  ])('refuses %j by name', async (args, words) => {
    expect(await cardroom(['odds', ...args])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });
});
