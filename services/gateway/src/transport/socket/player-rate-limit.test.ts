import { PlayerRateLimit } from './player-rate-limit.js';

test('a player who has used up their commands can still act, for as long as the table takes their actions', () => {
  const limit = new PlayerRateLimit(0);
  const verdicts = Array.from({ length: 1001 }, () => limit.spend('sit_out', 0));
  expect(verdicts.indexOf(false)).toBe(1000);
  for (let i = 0; i < 5000; i++) {
    expect(limit.spend('action', 0)).toBe(true);
    limit.accepted('action');
  }
  expect([limit.spend('sit_in', 0), limit.spend('sit_in', 5)]).toEqual([false, true]);
});

test('actions that are refused are limited too', () => {
  const limit = new PlayerRateLimit(0);
  expect(Array.from({ length: 1001 }, () => limit.spend('action', 0)).indexOf(false)).toBe(1000);
});
