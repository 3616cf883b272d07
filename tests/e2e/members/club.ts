import { Guest, Room } from '../fixtures/room.js';
import { startGateway } from '../operations/logins.js';

export const PASSWORD = 'a long password';

interface Request {
  body?: unknown;
  token?: string;
  /** The first gateway's, unless this is given. */
  url?: string;
  /** The client's address, as a proxy on this machine gives it. */
  from?: string;
  headers?: Record<string, string>;
}

/** A room with two gateways. */
export class Club extends Room {
  #other: Awaited<ReturnType<typeof startGateway>> | undefined;
  #clients: Guest[] = [];
  #count = 0;

  constructor() {
    super();
    beforeAll(async () => {
      this.#other = await startGateway(this.platform);
    }, 330_000);
    afterEach(() => {
      for (const client of this.#clients.splice(0)) client.close();
    });
    afterAll(() => this.#other?.stop());
  }

  get urls(): [string, string] {
    return [this.platform.url, this.#other!.url];
  }

  /** A client of the second gateway that has not signed in. */
  strangerAtOther(): Guest {
    const client = new Guest(this.urls[1]);
    this.#clients.push(client);
    return client;
  }

  /** A registered player, whose password is `PASSWORD`. */
  async member(name = `Member ${++this.#count}`): Promise<Guest> {
    const member = this.stranger();
    await member.register(name, PASSWORD);
    return member;
  }

  /** An address that no other test has, for a test that spends a limit. */
  newAddress(): string {
    const count = ++this.#count;
    return `198.18.${count >> 8}.${count & 255}`;
  }

  /** What each gateway answers to a request with this token. */
  statusesFor(token: string): Promise<number[]> {
    return Promise.all(this.urls.map(async (url) => (await this.ask('GET /me', { token, url })).status));
  }

  /** A request without the SDK, such as `ask('GET /me', { token })`. */
  async ask(route: string, { body, token, url = this.platform.url, from, headers }: Request = {}) {
    const [method, path] = route.split(' ');
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(from && { 'x-forwarded-for': from }),
        ...headers,
      },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
}
