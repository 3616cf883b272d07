import { PendingSockets, STRANGERS_PER_ADDRESS } from './pending-sockets.js';

test('an address that has filled the pending shuts out only itself, until one of its sockets leaves', () => {
  const pending = new PendingSockets();
  const [leave] = Array.from({ length: STRANGERS_PER_ADDRESS }, () => pending.enter('a', {}));
  expect([pending.isFullFor('a'), pending.isFullFor('b')]).toEqual([true, false]);
  leave!();
  expect(pending.isFullFor('a')).toBe(false);
  pending.enter('a', {});
  leave!();
  expect(pending.isFullFor('a')).toBe(true);
});

test('the addresses of one IPv6 /64 fill it together', () => {
  const pending = new PendingSockets();
  for (let host = 0; host < STRANGERS_PER_ADDRESS; host++) pending.enter(`2001:db8:1:2::${host}`, {});
  expect([pending.isFullFor('2001:db8:1:2:f::'), pending.isFullFor('2001:db8:1:3::')]).toEqual([true, false]);
});
