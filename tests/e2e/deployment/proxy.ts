import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { freePort } from '@cardroom/launcher';
import { type Caddy, startCaddy } from '../../support/caddy.js';
import { until } from '../../support/index.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import type { Room } from '../fixtures/room.js';

const PASSWORD = 'a long password';

interface Asking {
  /** The loopback address to connect from. */
  from?: string;
  headers?: Record<string, string>;
  body?: object;
}

async function ask({ url, ca }: Caddy, path: string, { from, headers, body }: Asking = {}) {
  const asked = request(url + path, {
    ca,
    agent: false,
    localAddress: from,
    method: body ? 'POST' : 'GET',
    headers: { ...(body && { 'content-type': 'application/json' }), ...headers },
  }).end(JSON.stringify(body));
  const [answer] = (await once(asked, 'response')) as [IncomingMessage];
  return { status: answer.statusCode, headers: answer.headers, text: await text(answer) };
}

export function proxyTests(room: Room): void {
  let caddy: Caddy;
  beforeAll(async () => {
    caddy = await startCaddy(Number(new URL(room.platform.url).port));
  });
  afterAll(() => caddy?.stop());

  test('pages and the API are served over HTTPS, and browsers are told to keep to it', async () => {
    expect(await ask(caddy, '/cashier')).toMatchObject({
      status: 200,
      headers: {
        'strict-transport-security': 'max-age=31536000',
        'content-security-policy': expect.any(String),
      },
      text: expect.stringContaining('<div id="root">'),
    });
    expect(JSON.parse((await ask(caddy, '/api/v1/room')).text)).toMatchObject({ name: 'Cardroom' });
    const plain = await fetch(`${caddy.plainUrl}/cashier`, { redirect: 'manual' });
    expect(plain.headers.get('location')).toMatch(/^https:\/\/127\.0\.0\.1(:\d+)?\/cashier$/);
  });

  test("the servers' health and the metrics stay on the machine", async () => {
    for (const path of ['/health', '/health/ready', '/%68ealth', '/metrics'])
      expect({ path, ...(await ask(caddy, path)) }).toMatchObject({ path, status: 404, text: '' });
    expect((await ask(caddy, '/health/live')).status).toBe(200);
  });

  test('a hand is played over wss', async () => {
    const game = await room.game([500, 500]);
    const sockets = await Promise.all(
      game.players.map((player) => RawSocket.open(caddy.url, player, { ca: caddy.ca })),
    );
    const tableId = game.id;
    try {
      for (const socket of sockets) await socket.ask({ type: 'watch_table', id: randomUUID(), tableId });
      await game.deal();
      const actor = sockets[game.players.indexOf(await game.actor())]!;
      const { turn } = await until(() => actor.messages.find((each) => each.type === 'action_required'));
      const fold = { type: 'action', id: randomUUID(), tableId, turn, action: 'fold' };
      expect(await actor.ask(fold)).toMatchObject({ type: 'ack' });
      for (const { messages } of sockets) {
        await until(() => messages.some(({ type }) => type === 'hand_result'));
        expect(messages.map(({ type }) => type)).toEqual(
          expect.arrayContaining(['hand_started', 'hole_cards', 'player_acted']),
        );
      }
    } finally {
      for (const socket of sockets) socket.close();
    }
  });

  test("the room sees the client's address, whatever the client says that it is", async () => {
    const { text: session } = await ask(caddy, '/api/v1/auth/register', {
      from: '127.0.0.2',
      headers: { 'x-forwarded-for': '198.18.0.1' },
      body: { name: 'Far away', password: PASSWORD },
    });
    const headers = { authorization: `Bearer ${JSON.parse(session).token}` };
    const { items } = JSON.parse((await ask(caddy, '/api/v1/me/sessions', { headers })).text);
    expect(items).toMatchObject([{ address: '127.0.0.2' }]);
  });

  test('a limit holds one client, and not all who come through the proxy', async () => {
    const name = 'Forgetful';
    await room.stranger().register(name, PASSWORD);
    const signIn = async (from: string, password: string, claimed: string) => {
      const asking = { from, headers: { 'x-forwarded-for': claimed }, body: { name, password } };
      return (await ask(caddy, '/api/v1/auth/login', asking)).status;
    };
    for (let tries = 1; tries <= 10; tries++)
      expect(await signIn('127.0.0.3', 'a wrong password', `198.18.0.${tries}`)).toBe(401);
    expect(await signIn('127.0.0.3', PASSWORD, '127.0.0.4')).toBe(429);
    expect(await signIn('127.0.0.4', PASSWORD, '127.0.0.3')).toBe(200);
  });

  test('while the room is away, the answer says to try again', async () => {
    const alone = await startCaddy(await freePort());
    try {
      expect(await ask(alone, '/')).toMatchObject({
        status: 503,
        headers: { 'retry-after': '5' },
        text: expect.stringContaining('Try again'),
      });
    } finally {
      await alone.stop();
    }
  });
}
