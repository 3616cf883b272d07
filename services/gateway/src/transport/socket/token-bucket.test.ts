import { TokenBucket } from './token-bucket.js';

test('a steady 200 messages a second is never limited', () => {
  const bucket = new TokenBucket(0);
  const verdicts = Array.from({ length: 10_000 }, (_, i) => bucket.spend(100, i * 5));
  expect(new Set(verdicts)).toEqual(new Set(['allowed']));
});

test('a burst is limited after 400, and is a flood after 1,400', () => {
  const bucket = new TokenBucket(0);
  const verdicts = Array.from({ length: 1401 }, () => bucket.spend(100, 0));
  expect([verdicts.indexOf('limited'), verdicts.indexOf('flooding')]).toEqual([400, 1400]);
});

test('large frames cost by their size', () => {
  const bucket = new TokenBucket(0);
  expect([bucket.spend(1_000_000, 0), bucket.spend(1_000_000, 0)]).toEqual(['allowed', 'limited']);
});

test('actions that were taken cost nothing', () => {
  const bucket = new TokenBucket(0);
  for (let i = 0; i < 5000; i++) {
    expect(bucket.spend(100, 0)).toBe('allowed');
    bucket.refund();
  }
});
