import { foreignOriginOf } from './foreign-origin.js';

const proxied = { 'x-forwarded-for': '198.18.0.1' };

test.each([
  ['a program', { host: 'room.example' }],
  ["the room's page", { host: '127.0.0.1:3000', origin: 'http://127.0.0.1:3000' }],
  ['a proxy that keeps the host', { ...proxied, host: 'Room.example:443', origin: 'https://room.example' }],
  ['a proxy that drops the port', { ...proxied, host: 'room.example', origin: 'https://room.example:8443' }],
  ['a proxy that hides the host', { ...proxied, host: 'gateway:3000', origin: 'https://room.example' }],
  [
    'a proxy that forwards the host',
    { ...proxied, host: 'gateway:3000', 'x-forwarded-host': 'room.example', origin: 'https://room.example' },
  ],
])('%s is no other site', (_, headers) => expect(foreignOriginOf(headers)).toBeUndefined());

test.each([
  ['another host', { ...proxied, host: 'room.example', origin: 'https://club.example' }],
  ['another port', { host: '127.0.0.1:3000', origin: 'http://127.0.0.1:4000' }],
  ['a sandboxed page', { host: 'room.example', origin: 'null' }],
  ['a local file', { host: 'room.example', origin: 'file://' }],
  [
    'another host than the forwarded one',
    { ...proxied, host: 'gateway:3000', 'x-forwarded-host': 'room.example', origin: 'https://club.example' },
  ],
])('%s is another site', (_, headers) => expect(foreignOriginOf(headers)).toBe(headers.origin));

test("a page at the room's public address is its own, whatever a proxy calls the host", () => {
  const headers = { ...proxied, host: 'gateway.poker.svc', origin: 'https://room.example' };
  expect(foreignOriginOf(headers)).toBe(headers.origin);
  expect(foreignOriginOf(headers, 'https://room.example')).toBeUndefined();
});
