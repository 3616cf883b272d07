import { BaseConfig, readConfig, settingsNamed } from './config.js';

const env = { CARDROOM_PORT: '3000', CARDROOM_NATS_URL: 'nats://127.0.0.1:4222' };

test('a service that is not told otherwise runs in production mode, on loopback', () => {
  expect(readConfig(BaseConfig, { ...env, CARDROOM_MODE: '' })).toMatchObject({
    mode: 'production',
    host: '127.0.0.1',
    port: 3000,
  });
});

test.each([
  ['CARDROOM_TOKEN_SECRET', 'insecure-demo-0123456789abcdefghijklmnopq'],
  ['CARDROOM_TOKEN_SECRET', 'please-CHANGE_ME-0123456789abcdefghijklm'],
  ['CARDROOM_BOT_KEY', 'x'.repeat(40)],
  ['CARDROOM_HOLE_KEYS', `1:${'A'.repeat(43)}`],
  ['CARDROOM_POSTGRES_URL', 'postgres://postgres:postgres@db/cardroom'],
  ['CARDROOM_NATS_URL', 'nats://table:insecure-demo-table@one:4222,nats://two:4222'],
  ['CARDROOM_REDIS_URL', 'redis://:password@cache'],
])('production mode refuses a default %s, and demo mode takes it', (name, value) => {
  const read = (mode: string) => () => readConfig(BaseConfig, { ...env, CARDROOM_MODE: mode, [name]: value });
  expect(read('')).toThrow(`${name} has a default or guessable secret`);
  expect(read('')).not.toThrow(value);
  expect(read('demo')).not.toThrow();
});

test('a demo key may stay behind a fresh one, to open what it sealed', () => {
  const keys =
    'new:Zk3vQ9tLx0aB7cWm2eRy5uHs8dJn1pGo4iTq6fVb-_E,demo:insecure-demo-0123456789abcdefghijklmnopqrs';
  expect(
    readConfig(BaseConfig.extend(settingsNamed('holeKeys')), { ...env, CARDROOM_HOLE_KEYS: keys }),
  ).toMatchObject({ holeKeys: keys });
});

test('every bad setting is named in one line, without its value', () => {
  const read = () =>
    readConfig(BaseConfig.extend(settingsNamed('holeKeys')), {
      ...env,
      CARDROOM_PORT: 'eighty',
      CARDROOM_HOLE_KEYS: 'hunter2',
    });
  expect(read).toThrow(
    /^Bad setting: CARDROOM_PORT must be a number; CARDROOM_HOLE_KEYS must be id:key pairs.*\.$/,
  );
  expect(read).not.toThrow(/hunter2/);
});
