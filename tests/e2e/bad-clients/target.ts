import { API_PREFIX, type Problem, type Role, type Route } from '@cardroom/contracts/api';
import { issueToken } from '@cardroom/service-kit/tokens';
import { Receiver } from '../../support/index.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { type Guest, Room } from '../fixtures/room.js';

const TOKEN_SECRET = 'a secret of at least thirty-two characters';
const HANG_MS = 60_000;

export const CALLERS = ['player', 'bot', 'floor', 'director', 'finance', 'admin'] as const;
export type Caller = (typeof CALLERS)[number];

/** Refused just after the caller is admitted, so that an admitted call does nothing. */
export const HARMLESS = { 'idempotency-key': 'k'.repeat(129) };

export interface Sent {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  /** Text and bytes go as they are. */
  body?: unknown;
  headers?: Record<string, string>;
}

export interface Answer extends Partial<Problem> {
  status: number;
  text: string;
  retryAfter: string | null;
}

function inUrl(value: unknown): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  // A lone surrogate has no encoding, so it goes as the bytes that a careless client would send.
  return text.split('\ud800').map(encodeURIComponent).join('%ED%A0%80');
}

export function tokenOf(guest: Guest): string {
  return guest.session.get()!.token;
}

/** A room that is asked without the SDK, by any kind of caller. */
export class Target extends Room {
  /** Where the webhooks that a case makes are sent. It outlives the platform. */
  receiver!: Receiver;

  constructor() {
    super({ env: { CARDROOM_TOKEN_SECRET: TOKEN_SECRET } });
    beforeAll(async () => void (this.receiver = await Receiver.start()));
    afterAll(() => this.receiver.stop());
  }

  /** A token for a new account, with chips and nothing else of its own. */
  async tokenFor(caller: Caller): Promise<string> {
    const { player } = (await this.guest()).session.get()!;
    const roles: Role[] = [caller === 'bot' ? 'player' : caller];
    const bearer = { player: { ...player, isBot: caller === 'bot' }, roles };
    return issueToken(TOKEN_SECRET, bearer, Date.now() + 86_400_000);
  }

  async clientFor(caller: Caller): Promise<Guest> {
    const client = this.stranger();
    await client.useToken(await this.tokenFor(caller));
    return client;
  }

  async socket(token: string): Promise<RawSocket> {
    const socket = await RawSocket.open(this.platform.url);
    expect(await socket.ask({ type: 'auth', token })).toMatchObject({ type: 'ack' });
    return socket;
  }

  async ask(route: Route, token: string | undefined, sent: Sent = {}): Promise<Answer> {
    const { params = {}, query = {}, body, headers } = sent;
    const path = route.path.replace(/:(\w+)/g, (_, name: string) => inUrl(params[name] ?? ''));
    const pairs = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : [value].flat().map((each) => `${name}=${inUrl(each)}`),
    );
    const response = await fetch(`${this.platform.url}${API_PREFIX}${path}?${pairs.join('&')}`, {
      method: route.method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(HANG_MS),
    });
    const text = await response.text();
    const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
    const retryAfter = response.headers.get('retry-after');
    return { ...(isProblem && JSON.parse(text)), status: response.status, text, retryAfter };
  }

  async pids(): Promise<Record<string, number>> {
    const { processes } = await this.platform.status();
    return Object.fromEntries(processes.map(({ name, pid }) => [name, pid]));
  }
}
