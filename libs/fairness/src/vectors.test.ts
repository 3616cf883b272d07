import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cardText } from '@cardroom/cards';
import { commitDeck, commitSpin, finalDeck, hexOf, publicOrder, spinOf } from './index.js';
import { drawsOf } from './stream.js';

const SECRET = Uint8Array.from({ length: 32 }, (_, at) => at);
const SEEDS = ['ff'.repeat(16), '000102030405060708090a0b0c0d0e0f'];

test("the docs' test vectors hold", () => {
  const page = readFileSync(join(__dirname, '../../../docs/integrators/proofs.md'), 'utf8');
  const lines = /```text\n(.*?)```/s.exec(page)![1]!.split('\n').filter(Boolean);
  const firstNine = (items: readonly unknown[]) => items.slice(0, 9).join(' ');
  const made: Record<string, string> = { 'spin commitment': hexOf(commitSpin(SECRET)) };
  for (const deck of ['full', 'short'] as const) {
    const { commitment, slots, tree } = commitDeck(deck, SECRET);
    const { digest, positions } = publicOrder(commitment, SEEDS);
    made[`${deck} shuffle`] = firstNine(slots.map(({ card }) => cardText(card)));
    made[`${deck} salt 0`] = hexOf(slots[0]!.salt);
    made[`${deck} leaf 0`] = hexOf(tree[0]![0]!);
    made[`${deck} root`] = commitment.root;
    made[`${deck} digest`] = hexOf(digest);
    made[`${deck} order`] = firstNine(positions);
    made[`${deck} dealt`] = firstNine(finalDeck(commitment, SECRET, SEEDS).map(cardText));
  }
  const { commitment } = commitDeck('draw', SECRET);
  made['draw root'] = commitment.root;
  for (const [number, name] of ['draw dealt', 'draw second'].entries())
    made[name] = firstNine(finalDeck(commitment, SECRET, SEEDS, number).map(cardText));
  for (const wheel of ['single', 'double'] as const) {
    const { digest, pocket } = spinOf(wheel, SECRET, SEEDS);
    made[`${wheel} digest`] = hexOf(digest);
    made[`${wheel} pocket`] = pocket;
  }
  expect(made).toEqual(Object.fromEntries(lines.map((line) => line.split(/ {2,}/))));
});

test('a draw skips the bytes that would bias it, and refuses a bound that a byte cannot reach', () => {
  const [bytes, draws] = [drawsOf('pocket', SECRET), drawsOf('pocket', SECRET)];
  const kept = Array.from({ length: 200 }, () => bytes(256)).filter((byte) => byte < 222);
  expect(kept.length).toBeLessThan(200);
  expect(kept.map(() => draws(37))).toEqual(kept.map((byte) => byte % 37));
  expect(() => draws(257)).toThrow(RangeError);
});
