import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { until } from '../../support/index.js';
import type { Target } from './target.js';

/** The gateway's own megabyte, with room for what the kernel holds at both ends. */
const UNREAD_BYTES_MAX = 48 * 1024 * 1024;

export function unrulySockets(room: Target): void {
  async function open(token?: string) {
    const socket = new WebSocket(`${room.platform.url.replace('http', 'ws')}/ws`);
    socket.on('error', () => undefined);
    const closed = new Promise<number>((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    if (token) {
      socket.send(JSON.stringify({ type: 'auth', token }));
      await once(socket, 'message');
    }
    return { socket, closed };
  }

  async function flood(send: (socket: WebSocket) => void, times: number): Promise<number> {
    const { socket, closed } = await open(await room.tokenFor('player'));
    for (let count = 0; count < times && socket.readyState === socket.OPEN; count++) {
      send(socket);
      if (count % 1000 === 0) await setImmediate();
    }
    return until(() => socket.readyState === socket.CLOSED && closed);
  }

  /** Keeps within its allowance and seems alive, so that only its backlog can be the reason to drop it. */
  async function neverRead(): Promise<number> {
    const levels = Array.from({ length: 200 }, () => ({ seconds: 60, bigBlind: 1000 }));
    const { api } = await room.clientFor('director');
    const tournament = await api.createTournament({ name: 'Long', mode: 'live', levels });
    const { socket } = await open(await room.tokenFor('player'));
    socket.pause();
    let asked = 0;
    await until(
      () => {
        if (socket.readyState !== socket.OPEN) return true;
        socket.pong();
        for (let count = 0; count < 10; count++)
          socket.send(JSON.stringify({ type: 'watch_tournament', id: asked++, tournamentId: tournament.id }));
        return false;
      },
      { intervalMs: 100, what: 'the socket to be dropped' },
    );
    socket.terminate();
    return asked * JSON.stringify(tournament).length;
  }

  test("an address's thousand-and-first stranger is told to come back, and let in once one signs in", async () => {
    const token = await room.tokenFor('player');
    const strangers = [];
    for (let count = 0; count < 10; count++)
      strangers.push(...(await Promise.all(Array.from({ length: 100 }, () => open()))));
    await expect(open()).rejects.toThrow('503');
    const last = strangers.at(-1)!.socket;
    last.send(JSON.stringify({ type: 'auth', token }));
    await once(last, 'message');
    strangers.push(await open());
    for (const { socket } of strangers) socket.close();
    await Promise.all(strangers.map(({ closed }) => closed));
  });

  test('a socket that has not signed in may not park a large frame in the gateway', async () => {
    const { socket, closed } = await open();
    const told = once(socket, 'message');
    socket.send('x'.repeat(70_000), { fin: false });
    expect(JSON.parse(String((await told)[0])).code).toBe('MESSAGE_TOO_LARGE');
    expect(await closed).toBe(1009);
  });

  test('sockets that flood, never sign in or never read are dropped while a table plays on', async () => {
    const game = await room.game([500, 500]);
    const large = 'x'.repeat(1_000_000);
    const [silent, dribbling] = [await open(), await open()];
    dribbling.socket.send('{"type":', { fin: false });

    let isOver = false;
    const ends = Promise.all([
      silent.closed,
      dribbling.closed,
      flood((socket) => socket.send('not json'), 8000),
      flood((socket) => socket.send(large), 20),
      flood((socket) => socket.ping(), 8000),
      flood((socket) => socket.pong(), 8000),
      neverRead().then((bytes) => bytes < UNREAD_BYTES_MAX || bytes),
    ]).finally(() => (isOver = true));
    const play = async () => {
      for (let hands = 0; hands < 20 && (hands < 2 || !isOver); hands++) {
        await game.deal();
        await game.finish();
      }
    };

    const [codes] = await Promise.all([ends, play()]);
    // A flooder that is slow to read is cut off before it comes to the closing frame.
    const flooded = expect.stringMatching(/^(4429|1006)$/);
    expect(codes.map(String)).toEqual(['4401', '4401', flooded, flooded, flooded, flooded, 'true']);
    await game.agreed();
  });
}
