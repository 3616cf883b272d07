import { Receipts } from './receipts.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const receipt = (commandId: string, selfGuarded: boolean, atMs = 0) => ({
  commandId,
  commandDigest: 0,
  version: 1,
  atMs,
  selfGuarded,
});

test("no number of actions or refusals pushes out a buy-in's receipt", () => {
  const receipts = new Receipts([receipt('buy-in', false)]);
  for (let i = 0; i < 60_000; i++) {
    receipts.addLogged(receipt(`action-${i}`, true));
    receipts.addUnlogged(receipt(`refused-${i}`, false));
  }
  expect(receipts.find('buy-in')).toBeDefined();
  expect(receipts.logged()).toHaveLength(1 + 5000);
});

test('the first of a field of 10,000 is remembered after each of them has been entered, seated and busted', () => {
  const receipts = new Receipts(
    Array.from({ length: 30_000 }, (_, i) => receipt(`entry-${i}`, false, i * 1000)),
  );
  expect(new Receipts(receipts.logged()).find('entry-0')).toBeDefined();
});

test('an action or a refusal outlasts a rush of others by five minutes, and a quiet spell by a day', () => {
  const receipts = new Receipts();
  const add = (name: string, atMs: number) => {
    receipts.addLogged(receipt(`action-${name}`, true, atMs));
    receipts.addUnlogged(receipt(`refused-${name}`, false, atMs));
  };
  const kept = (name: string) =>
    [`action-${name}`, `refused-${name}`].filter((id) => receipts.find(id)).length;
  for (let i = 0; i < 3000; i++) add(`${i}`, i * 100);
  expect(kept('0')).toBe(2);
  add('late', DAY_MS);
  expect([kept('0'), kept('2999'), receipts.loggedCount]).toEqual([0, 2, 256]);
});

test('a receipt is kept for a day', () => {
  const receipts = new Receipts([receipt('old', false), receipt('next', false, DAY_MS)]);
  expect(receipts.find('old')).toBeDefined();
  receipts.addLogged(receipt('later', false, DAY_MS + 1));
  expect(receipts.find('old')).toBeUndefined();
});
