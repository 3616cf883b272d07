import { VARIANT_TYPES } from '@cardroom/contracts/variants';
import { writePhh } from '@cardroom/hand-history';
import fc from 'fast-check';
import { playRandomTable } from '../testing/random-table.js';
import { recordOf } from '../view/hand-record.js';
import { EVERY_CARD } from '../view/hand-story.js';
import { replayPhh } from './index.js';

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 300 * Number(process.env.FUZZ_SIZE ?? 10) };
const ODD_WORDS = [
  '0',
  '1',
  '0.5',
  'inf',
  '9007199254740991',
  '??',
  '????',
  'p9',
  'f',
  'cc',
  'sm',
  'pb',
  'sd',
  'As',
  '',
];

test('a file whose words are changed replays or is refused with a code, and never throws', () => {
  const files = VARIANT_TYPES.flatMap((gameType, seed) =>
    playRandomTable({ seed, hands: 3, table: { gameType, maxPlayers: 4 } }).hands.map((events) =>
      writePhh(recordOf('table', events, EVERY_CARD)),
    ),
  );
  const place = fc.noBias(fc.nat());
  // Most of these leave the TOML sound, and so reach the rules.
  const damage = fc.array(fc.tuple(place, fc.oneof(place, fc.constantFrom(...ODD_WORDS))), {
    minLength: 1,
    maxLength: 3,
  });
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(fc.constantFrom(...files), damage, (file, changes) => {
      const pieces = file.split(/(?<=[ "'[])([\w.?]+)(?=[ "',\]\n])/);
      const wordAt = (at: number) => 1 + 2 * (at % (pieces.length >> 1));
      for (const [at, word] of changes)
        pieces[wordAt(at)] = typeof word === 'number' ? pieces[wordAt(word)]! : word;
      for (const replay of replayPhh(pieces.join('')))
        outcomes.add(replay.ok ? 'replayed' : replay.refusal.code);
    }),
    RUNS,
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['replayed', 'NOT_YOUR_TURN', 'WRONG_DEAL']));
  expect(outcomes.size).toBeGreaterThan(8);
});
