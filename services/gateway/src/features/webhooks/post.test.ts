import { Receiver, until } from '../../../../../tests/support/index.js';
import { post } from './post.js';

let receiver: Receiver;
beforeEach(async () => void (receiver = await Receiver.start()));
afterEach(() => receiver.stop());

const send = (changes: object = {}) =>
  post({
    url: receiver.url,
    headers: {},
    body: '{"name":"Zoë"}',
    signal: new AbortController().signal,
    ...changes,
  });

test('a body goes whole, with its length', async () => {
  expect(await send()).toEqual({ status: 204, failure: null });
  expect(receiver.requests).toMatchObject([{ body: '{"name":"Zoë"}', headers: { 'content-length': '15' } }]);
});

test('a receiver that never answers is a timeout', async () => {
  receiver.answer = () => undefined;
  expect(await send({ timeoutMs: 50 })).toEqual({ status: null, failure: 'timeout' });
});

test('an answer counts by its status, and is cut off once it is long', async () => {
  let isClosed = false;
  receiver.answer = (response) => response.on('close', () => (isClosed = true)).write('x'.repeat(100_000));
  expect(await send({ timeoutMs: 600_000 })).toEqual({ status: 200, failure: null });
  await until(() => isClosed);
});

test('https to a server without it is a failure of TLS', async () => {
  expect(await send({ url: receiver.url.replace('http', 'https') })).toEqual({
    status: null,
    failure: 'tls',
  });
});

test('a request ends with its lease', async () => {
  const lease = new AbortController();
  receiver.answer = () => lease.abort();
  expect(await send({ signal: lease.signal, timeoutMs: 600_000 })).toMatchObject({ status: null });
  expect(await send({ signal: lease.signal, timeoutMs: 600_000 })).toMatchObject({ status: null });
});
