import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { eventually } from '../fixtures/eventually.js';
import type { Club } from './club.js';
import { restoringSettings } from './room-changes.js';

const SITE = 'https://club.example';
const OTHER = 'https://club.example.org';

const headersOf = async (url: string, init?: RequestInit) => {
  const response = await fetch(url, init);
  await response.arrayBuffer();
  return { status: response.status, ...Object.fromEntries(response.headers) } as Record<string, unknown>;
};
const preflight = (url: string, origin: string) =>
  headersOf(`${url}/api/v1/me`, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'PATCH',
      'access-control-request-headers': 'authorization,content-type,idempotency-key',
    },
  });
const ancestorsOf = async (url: string) =>
  /frame-ancestors ([^;]*)/.exec(String((await headersOf(url))['content-security-policy']))?.[1];

export function origins(club: Club): void {
  const desk = restoringSettings(club);
  const sockets: WebSocket[] = [];
  afterEach(() => sockets.splice(0).forEach((socket) => socket.terminate()));

  /** Gives the open socket, or the refusal's body. */
  const connect = (url: string, origin?: string) =>
    new Promise<WebSocket>((resolve, reject) => {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, { origin });
      sockets.push(socket);
      socket.on('open', () => resolve(socket)).on('error', reject);
      socket.on('unexpected-response', (_, response) => text(response).then(JSON.parse).then(reject));
    });
  const list = async (...listed: string[]) => {
    await desk.set({ origins: listed });
    await eventually(async () => expect(await ancestorsOf(club.urls[1])).toBe(listed.join(' ') || "'none'"));
  };

  test('by default no site may call, connect or frame', async () => {
    const [url] = club.urls;
    expect((await desk.admin.api.roomSettings()).origins).toEqual([]);
    expect(await preflight(url, SITE)).not.toHaveProperty('access-control-allow-origin');
    await expect(connect(url, SITE)).rejects.toMatchObject({ status: 403, code: 'ORIGIN_NOT_ALLOWED' });
    expect(await ancestorsOf(url)).toBe("'none'");
  });

  test('an origin is kept once, as a browser spells it', async () => {
    const pasted = [' HTTPS://Club.Example:443/ ', SITE, 'http://localhost:5173/', 'https://bücher.example'];
    expect((await desk.set({ origins: pasted })).origins).toEqual([
      SITE,
      'http://localhost:5173',
      'https://xn--bcher-kva.example',
    ]);
  });

  test.each([
    ['https://club.example/poker', 'Give https://club.example.'],
    ['https://club.example?a', 'no path, query'],
    ['https://ann@club.example', 'user name'],
    ['https://*.club.example', 'no wildcards'],
    ['*', 'no wildcards'],
    ['null', 'sandboxed'],
    ['club.example', 'starts with https://'],
    ['ftp://club.example', 'starts with https://'],
    ['https://a.example https://b.example', 'starts with https://'],
    ['https://club.example;sandbox', 'letters, digits and hyphens'],
    ['http://[::1]:3000', 'IPv4'],
  ])('%s is refused, and the list stays', async (origin, words) => {
    await expect(desk.set({ origins: [SITE, origin] })).rejects.toMatchObject({
      code: 'INVALID_INPUT',
      field: 'origins.1',
      message: expect.stringContaining(words),
    });
    expect((await desk.admin.api.roomSettings()).origins).toEqual([]);
  });

  test('the list is bounded in number and in length', async () => {
    const sites = (count: number, name: string) =>
      Array.from({ length: count }, (_, at) => `https://${name}-${at}.club.example`);
    await list(...sites(50, 'preview-of-a-branch'));
    for (const tooMuch of [sites(51, 'a'), sites(50, 'a'.repeat(50))])
      await expect(desk.set({ origins: tooMuch })).rejects.toMatchObject({ field: 'origins' });
  });

  test('every gateway lets a listed site call it, read its refusals and frame it', async () => {
    await list(SITE);
    for (const url of club.urls) {
      expect(await preflight(url, SITE)).toMatchObject({
        status: 204,
        'access-control-allow-origin': SITE,
        'access-control-allow-methods': expect.stringContaining('PATCH'),
        'access-control-allow-headers': 'authorization,content-type,idempotency-key',
      });
      for (const [path, status] of Object.entries({ room: 200, me: 401, nothing: 404 })) {
        const from = (origin: string) => headersOf(`${url}/api/v1/${path}`, { headers: { origin } });
        expect(await from(SITE)).toMatchObject({
          status,
          vary: 'Origin',
          'access-control-allow-origin': SITE,
          'access-control-expose-headers': expect.stringMatching(/Disposition.*Replayed.*Retry-After/),
        });
        expect(await from(OTHER)).not.toHaveProperty('access-control-allow-origin');
      }
      expect(await preflight(url, OTHER)).not.toHaveProperty('access-control-allow-origin');
      expect(await headersOf(`${url}/api/v1/room`)).toMatchObject({ vary: 'Origin' });
      expect(await ancestorsOf(`${url}/table/any`)).toBe(SITE);
    }
  });

  test("removing a site closes its sockets on every gateway, and nobody else's", async () => {
    await list(SITE, OTHER);
    const url = club.urls[1];
    const removed = await Promise.all(club.urls.map((each) => connect(each, SITE)));
    const kept = await Promise.all([connect(url, OTHER), connect(url, url), connect(url)]);
    const closings = removed.map(async (socket) => String((await once(socket, 'close'))[1]));
    await list(OTHER);
    expect(await Promise.all(closings)).toEqual(['ORIGIN_NOT_ALLOWED', 'ORIGIN_NOT_ALLOWED']);
    for (const socket of kept) expect(socket.readyState).toBe(WebSocket.OPEN);
    await expect(connect(url, SITE)).rejects.toMatchObject({ code: 'ORIGIN_NOT_ALLOWED' });
    expect(await preflight(url, SITE)).not.toHaveProperty('access-control-allow-origin');
  });
}
