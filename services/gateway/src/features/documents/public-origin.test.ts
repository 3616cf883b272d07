import type { IncomingMessage } from 'node:http';
import { publicOrigin } from './public-origin.js';

const PROXIED = { host: '127.0.0.1:3000', 'x-forwarded-proto': 'https', 'x-forwarded-host': 'poker.example' };

test.each([
  ['the host that was asked for', '192.0.2.1', { host: 'den:3000' }, {}, 'http://den:3000'],
  ['the word of a proxy on this machine', '::1', PROXIED, {}, 'https://poker.example'],
  ['the word of a proxy that is trusted', '192.0.2.1', PROXIED, { proxyHops: 1 }, 'https://poker.example'],
  ['not the word of any other', '192.0.2.1', PROXIED, {}, 'http://127.0.0.1:3000'],
  [
    'the first of several',
    '::1',
    { ...PROXIED, 'x-forwarded-proto': 'https, http' },
    {},
    'https://poker.example',
  ],
  ["the operator's, over all", '::1', PROXIED, { publicUrl: 'https://club.example' }, 'https://club.example'],
  ['no host that is not one', '192.0.2.1', { host: 'a"><b>/c' }, {}, 'http://localhost:3000'],
  ['no port that is not one', '192.0.2.1', { host: 'den:99999' }, {}, 'http://localhost:3000'],
])("the room's origin is %s", (_, remoteAddress, headers, config, origin) => {
  const request = { headers, socket: { remoteAddress, localPort: 3000 } } as unknown as IncomingMessage;
  expect(publicOrigin(request, config)).toBe(origin);
});
