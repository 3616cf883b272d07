import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ClientMessage, Session } from '@cardroom/contracts/api';
import { type WebSocket, WebSocketServer } from 'ws';
import { CardroomClient, type ClientOptions, memorySessionStore } from '../index.js';

const ADA = { id: 'ada', name: 'Ada', isBot: false };

export function sessionOf(token: string, lifeMs = 3_600_000): Session {
  return {
    player: ADA,
    kind: 'guest',
    roles: ['player'],
    token,
    refreshToken: `after-${token}`,
    expiresAt: Date.now() + lifeMs,
  };
}

interface Call {
  readonly route: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: unknown;
}

/** `cut` drops the connection, and `silence` leaves it open and says nothing. */
type Fault = 'cut' | 'silence';
type Answer = [status: number, body: unknown] | Fault;
type Refusal = { code: string; field?: string; retryAfterMs?: number };

/** A server on loopback that says what a test tells it to, for the faults that a real gateway shows only by chance. */
export class ScriptedGateway {
  readonly calls: Call[] = [];
  readonly messages: ClientMessage[] = [];
  onCall: (call: Call) => Answer | Promise<Answer> = () => [200, {}];
  /** Acknowledges unless it returns something else. */
  onMessage: (message: ClientMessage) => Refusal | Fault | undefined = () => undefined;
  clockAheadMs = 0;
  readonly #clients: CardroomClient[] = [];

  readonly #http = createServer(async (request, response) => {
    const body = await text(request);
    const call = {
      route: `${request.method} ${request.url}`,
      headers: request.headers,
      body: body && JSON.parse(body),
    };
    this.calls.push(call);
    const answer = await this.onCall(call);
    if (answer === 'cut') response.destroy();
    else if (answer !== 'silence') {
      response
        .writeHead(answer[0])
        .end(typeof answer[1] === 'string' ? answer[1] : JSON.stringify(answer[1]));
    }
  });

  readonly #sockets = new WebSocketServer({ server: this.#http }).on('connection', (socket) =>
    socket.on('message', (data) => this.#answer(socket, JSON.parse(String(data)))),
  );

  async start(): Promise<this> {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  /** A client that is signed in as Ada, and quick to retry. */
  client(options: Partial<ClientOptions> = {}): CardroomClient {
    const client = new CardroomClient({
      ...options,
      url: `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`,
      store: options.store ?? memorySessionStore(sessionOf('first')),
      timing: { backoffMinMs: 1, backoffMaxMs: 20, ...options.timing },
    });
    this.#clients.push(client);
    return client;
  }

  sent<Type extends ClientMessage['type']>(type: Type) {
    return this.messages.filter(
      (message): message is Extract<ClientMessage, { type: Type }> => message.type === type,
    );
  }

  push(...messages: object[]): undefined {
    for (const socket of this.#sockets.clients)
      for (const message of messages) socket.send(JSON.stringify(message));
  }

  cut(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  async stop(): Promise<void> {
    for (const client of this.#clients) client.close();
    this.cut();
    this.#http.close().closeAllConnections();
    await once(this.#http, 'close');
  }

  #answer(socket: WebSocket, message: ClientMessage): void {
    this.messages.push(message);
    const { id } = message;
    const answer = this.onMessage(message);
    if (answer === 'cut') socket.terminate();
    else if (!answer)
      socket.send(JSON.stringify({ type: 'ack', id, serverTime: Date.now() + this.clockAheadMs }));
    else if (answer !== 'silence') {
      socket.send(JSON.stringify({ type: 'error', id, message: 'No.', ...answer }));
      if (message.type === 'auth') socket.close(4401);
    }
  }
}

/** A new gateway for each test of a file. */
export function gatewayPerTest(use: (gateway: ScriptedGateway) => void): void {
  let gateway: ScriptedGateway;
  beforeEach(async () => use((gateway = await new ScriptedGateway().start())));
  afterEach(() => gateway.stop());
}
