import type { IncomingMessage } from 'node:http';
import { addressOf, Doorway, STRANGERS_PER_ADDRESS } from './doorway.js';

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

test.each([
  [0, 'made-up, client', 'peer'],
  [1, 'made-up, client', 'client'],
  [2, 'made-up,client, proxy', 'client'],
  [3, 'client', 'client'],
  [1, undefined, 'peer'],
])('behind %i proxies, a socket forwarded for "%s" is from %s', (hops, forwarded, address) => {
  const request = { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: 'peer' } };
  expect(addressOf(request as unknown as IncomingMessage, hops)).toBe(address);
});
