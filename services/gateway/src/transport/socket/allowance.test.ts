import { Allowance } from './allowance.js';

test('a steady 200 messages a second is never limited', () => {
  const allowance = new Allowance(0);
  const verdicts = Array.from({ length: 10_000 }, (_, i) => allowance.spend(100, i * 5));
  expect(new Set(verdicts)).toEqual(new Set(['allowed']));
});

test('a burst is limited after 400, and is a flood after 1,400', () => {
  const allowance = new Allowance(0);
  const verdicts = Array.from({ length: 1401 }, () => allowance.spend(100, 0));
  expect([verdicts.indexOf('limited'), verdicts.indexOf('flooding')]).toEqual([400, 1400]);
});

test('large frames cost by their size', () => {
  const allowance = new Allowance(0);
  expect([allowance.spend(1_000_000, 0), allowance.spend(1_000_000, 0)]).toEqual(['allowed', 'limited']);
});

test('actions that were taken cost nothing', () => {
  const allowance = new Allowance(0);
  for (let i = 0; i < 5000; i++) {
    expect(allowance.spend(100, 0)).toBe('allowed');
    allowance.refund();
  }
});
