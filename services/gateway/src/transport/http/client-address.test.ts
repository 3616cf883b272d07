import type { IncomingMessage } from 'node:http';
import { addressOf } from './client-address.js';

const [MADE_UP, CLIENT, PROXY] = ['192.0.2.1', '198.51.100.2', '203.0.113.3'];

test.each([
  [undefined, '127.0.0.1', `${MADE_UP}, ${CLIENT}`, CLIENT],
  [undefined, '::1', CLIENT, CLIENT],
  [undefined, '::ffff:127.0.0.1', `${CLIENT}:51234`, CLIENT],
  [undefined, '127.0.0.1', '[2001:db8::1]:443', '2001:db8::1'],
  [undefined, '127.0.0.1', '2001:db8::1', '2001:db8::1'],
  [undefined, '127.0.0.1', '127.words', 'unknown'],
  [undefined, '127.0.0.1', undefined, '127.0.0.1'],
  [undefined, CLIENT, MADE_UP, CLIENT],
  [0, '127.0.0.1', MADE_UP, '127.0.0.1'],
  [1, PROXY, `${MADE_UP}, ${CLIENT}`, CLIENT],
  [2, PROXY, `${MADE_UP},${CLIENT}, ${PROXY}`, CLIENT],
  [3, PROXY, CLIENT, CLIENT],
])('with %s proxy hops, peer %s forwarding for "%s" is counted as %s', (hops, peer, forwarded, address) => {
  const request = { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: peer } };
  expect(addressOf(request as unknown as IncomingMessage, hops)).toBe(address);
});
