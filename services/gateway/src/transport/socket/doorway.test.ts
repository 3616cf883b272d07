import { Doorway, STRANGERS_PER_ADDRESS } from './doorway.js';

test('an address that has filled the doorway shuts out only itself, until one of its sockets leaves', () => {
  const doorway = new Doorway();
  const [leave] = Array.from({ length: STRANGERS_PER_ADDRESS }, () => doorway.enter('a', {}));
  expect([doorway.isFullFor('a'), doorway.isFullFor('b')]).toEqual([true, false]);
  leave!();
  expect(doorway.isFullFor('a')).toBe(false);
  doorway.enter('a', {});
  leave!();
  expect(doorway.isFullFor('a')).toBe(true);
});
