import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { WebhookEvent } from '@cardroom/contracts/api';
import { until } from './until.js';

export interface Received {
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: string;
  readonly event: WebhookEvent;
}

type OfType<Type> = Extract<WebhookEvent, { type: Type }>;

/** A webhook's receiver on loopback, which keeps every request. */
export class Receiver {
  readonly requests: Received[] = [];
  /** One that never ends the response holds the request. */
  answer: (response: ServerResponse, request: Received) => unknown = (response) =>
    response.writeHead(204).end();

  readonly #server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const headers = request.headers as Record<string, string>;
    const received = { path: request.url!, headers, body, event: JSON.parse(body || '{}') };
    this.requests.push(received);
    this.answer(response, received);
  });

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    await once(receiver.#server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/hook`;
  }

  /** In the order of their arrival, with repeats. */
  heard<Type extends WebhookEvent['type']>(type: Type): OfType<Type>[] {
    return this.requests
      .map(({ event }) => event)
      .filter((event): event is OfType<Type> => event.type === type);
  }

  hears<Type extends WebhookEvent['type']>(type: Type, test: (event: OfType<Type>) => unknown = () => true) {
    return until(() => this.heard(type).find(test), { what: `${type} where ${test}` });
  }

  async stop(): Promise<void> {
    const closed = once(this.#server.close(), 'close');
    this.#server.closeAllConnections();
    await closed;
  }
}
