import { issueToken, operator } from '@cardroom/service-kit/tokens';
import { until } from '../support/index.js';
import { RawSocket } from './fixtures/raw-socket.js';
import { FREE_CHIPS, Room } from './fixtures/room.js';

const TOKEN_SECRET = 'a secret of at least thirty-two characters';
const room = new Room({ env: { CARDROOM_TOKEN_SECRET: TOKEN_SECRET } });

test('a socket is closed when its token expires, unless it has sent a fresh one', async () => {
  const tokenFor = (ms: number) => issueToken(TOKEN_SECRET, operator('player'), Date.now() + ms);
  const [lapsing, renewing] = await Promise.all([1, 2].map(() => RawSocket.open(room.platform.url)));
  const [brief, fresh] = [await tokenFor(4000), await tokenFor(600_000)];
  renewing!.send({ type: 'auth', token: brief });
  renewing!.send({ type: 'auth', token: fresh });
  lapsing!.send({ type: 'auth', token: brief });

  expect(await lapsing!.closed).toBe(4401);
  expect(lapsing!.messages.at(-1)).toMatchObject({ code: 'TOKEN_EXPIRED' });
  expect(await renewing!.ask({ type: 'ping', id: 1 })).toMatchObject({ type: 'ack', id: 1 });
  renewing!.close();
});

test('a flooding socket is slowed and then closed, and its player can come back', async () => {
  const player = await room.guest();
  const socket = await RawSocket.open(room.platform.url, player);
  for (let id = 0; id < 4000; id++) socket.send({ type: 'ping', id });
  await socket.closed;
  expect(socket.messages.some((message) => 'code' in message && message.code === 'RATE_LIMITED')).toBe(true);
  (await RawSocket.open(room.platform.url, player)).close();
});

test("a player's sockets share one allowance, and using it up does not cost them their turn", async () => {
  const game = await room.game([500, 500]);
  await game.deal();
  const player = await game.actor();
  const sockets = await Promise.all(
    Array.from({ length: 20 }, () => RawSocket.open(room.platform.url, player)),
  );
  // Each socket stays within its own burst.
  for (const socket of sockets)
    for (let id = 0; id < 350; id++) socket.send({ type: 'unwatch_table', id, tableId: game.id });
  const { turn } = player.table(game.id).state.get().prompt!;
  for (const socket of sockets) await until(() => socket.messages.some((each) => each.id === 349));
  const fold = { type: 'action', id: 'fold', tableId: game.id, turn, action: 'fold' };
  expect(await sockets[0]!.ask(fold)).toMatchObject({ type: 'ack', id: 'fold' });
  expect(sockets.flatMap(({ messages }) => messages)).toContainEqual(
    expect.objectContaining({ code: 'RATE_LIMITED', retryAfterMs: 1000 }),
  );
  for (const socket of sockets) socket.close();
});

describe('signing in', () => {
  const PASSWORD = 'the right password';
  /** As through a proxy on this machine, if there is a `forwardedFor`. */
  const post = (path: string, body: object, forwardedFor?: string) =>
    fetch(`${room.platform.url}/api/v1/auth/${path}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(forwardedFor && { 'x-forwarded-for': forwardedFor }),
      },
      body: JSON.stringify(body),
    });
  const atOnce = async (count: number, ask: (at: number) => Promise<Response>) => {
    const tally: Record<number, number> = {};
    for (const { status } of await Promise.all(Array.from({ length: count }, (_, at) => ask(at))))
      tally[status] = (tally[status] ?? 0) + 1;
    return tally;
  };
  const login = (name: string, password: string, from?: string) => post('login', { name, password }, from);

  test('guessing a password is stopped after ten tries, with a time to come back', async () => {
    await room.stranger().register('Guessed', PASSWORD);
    expect(await atOnce(30, (at) => login('guessed', `guess ${at}`))).toEqual({ 401: 10, 429: 20 });
    const { status, headers } = await login('Guessed', PASSWORD);
    expect([status, Number(headers.get('retry-after')) > 0]).toEqual([429, true]);
  });

  test('right passwords count for nothing, however many come at once', async () => {
    await room.stranger().register('Regular', PASSWORD);
    expect(await atOnce(9, (at) => login('Regular', `slip ${at}`))).toEqual({ 401: 9 });
    expect(await atOnce(200, () => login('Regular', PASSWORD))).toEqual({ 200: 200 });
    expect((await login('Regular', 'one more slip')).status).toBe(401);
  }, 120_000);

  test('behind a proxy on this machine, a guesser locks out only the last forwarded address', async () => {
    await room.stranger().register('Member', PASSWORD);
    const guess = (at: number) => login(`Name ${at}`, 'a guess', `192.0.2.${at}, 198.51.100.1`);
    expect(await atOnce(310, guess)).toEqual({ 401: 300, 429: 10 });
    const froms = ['198.51.100.1', '198.51.100.2', undefined];
    const answers = await Promise.all(froms.map((from) => login('Member', PASSWORD, from)));
    expect(answers.map(({ status }) => status)).toEqual([429, 200, 200]);
  }, 120_000);

  test('a guesser gets no more tries from the other addresses of their IPv6 /64', async () => {
    await room.stranger().register('Sixth', PASSWORD);
    const guess = (at: number) => login('Sixth', 'a guess', `2001:db8:0:1::${at}`);
    expect(await atOnce(12, guess)).toEqual({ 401: 10, 429: 2 });
    expect((await login('Sixth', PASSWORD, '2001:db8:0:2::1')).status).toBe(200);
  });
});

test('tokens made under two names are two players, and under one name the same', async () => {
  const [ann, bob, again] = await Promise.all(
    ['Ann', 'Bob', 'ANN'].map(async (name) => {
      const client = room.stranger();
      await client.useToken(
        (await room.platform.cli('token', '--role', 'player', '--name', name)).stdout.trim(),
      );
      return client;
    }),
  );
  await ann!.api.topUp();
  expect([await ann!.chips(), await bob!.chips(), await again!.chips()]).toEqual([FREE_CHIPS, 0, FREE_CHIPS]);
});

test.each([
  ['/api/v1/openapi.json', 200, 'application/json'],
  ['/api/v1/asyncapi.json', 200, 'application/json'],
  ['/api/v1/docs', 200, 'text/html'],
  ['/any/page', 200, 'text/html'],
  ['/api/v1/nothing', 404, 'application/problem+json'],
  ['/assets/nothing.js', 404, 'application/problem+json'],
  ['/api/v1/%E0%A4%A', 400, 'application/problem+json'],
])('GET %s is %i, %s', async (path, status, type) => {
  const response = await fetch(room.platform.url + path);
  await response.arrayBuffer();
  expect([response.status, response.headers.get('content-type')?.split(';')[0]]).toEqual([status, type]);
});
