import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ServerMessage } from '@cardroom/contracts/api';
import { LOOPBACK } from '@cardroom/launcher';
import { decodeJwt } from 'jose';
import { WebSocket, WebSocketServer } from 'ws';

/** Once acknowledged, these have certainly changed something. */
const LOGGED_MESSAGES = ['action', 'join_table', 'rebuy', 'roulette_bet'];
const LOGGED_POSTS = /\/(tables|tournaments|registration|hedgeem\/games|bets)$/;

interface Sighting {
  readonly playerId: string;
  readonly message: ServerMessage;
}

/** A load balancer in front of the gateways, which notes all that they tell the clients. */
export class Witness {
  /** Command ids. */
  readonly acknowledged = new Set<string>();
  /** Emptied by whoever checks them. */
  readonly sightings: Sighting[] = [];
  readonly answers: { path: string; body: string }[] = [];
  /** For each poker table, when each action was first seen by anyone. */
  readonly actedAtMs = new Map<string, number[]>();
  private readonly lastSeq = new Map<string, number>();
  private readonly server = createServer((asked, answer) => this.passRequest(asked, answer));
  private readonly sockets = new WebSocketServer({ server: this.server });
  private readonly turns = { request: 0, socket: 0 };

  constructor(private readonly gatewayPorts: readonly number[]) {
    this.sockets.on('connection', (client) => this.passSocket(client));
  }

  async open(): Promise<string> {
    await once(this.server.listen(0, LOOPBACK), 'listening');
    return `http://${LOOPBACK}:${(this.server.address() as AddressInfo).port}`;
  }

  /** The clients come back, to each gateway in turn. */
  dropSockets(): void {
    for (const client of this.sockets.clients) client.terminate();
  }

  close(): void {
    this.dropSockets();
    this.server.close();
    this.server.closeAllConnections();
  }

  private nextPort(kind: 'request' | 'socket'): number {
    return this.gatewayPorts[this.turns[kind]++ % this.gatewayPorts.length]!;
  }

  private passRequest(asked: IncomingMessage, answer: ServerResponse): void {
    const { method, url: path = '', headers } = asked;
    const onward = request(
      { host: LOOPBACK, port: this.nextPort('request'), method, path, headers },
      (got) => {
        const chunks: Buffer[] = [];
        got.on('error', () => answer.destroy()).on('data', (chunk: Buffer) => chunks.push(chunk));
        got.on('end', () => {
          const body = Buffer.concat(chunks);
          if (got.statusCode! < 300) this.answers.push({ path, body: body.toString() });
          if (got.statusCode! < 300 && method === 'POST' && LOGGED_POSTS.test(path)) {
            const { sub } = decodeJwt(headers.authorization!.slice('Bearer '.length));
            this.acknowledged.add(`${sub}/rest/${headers['idempotency-key']}`);
          }
          answer.writeHead(got.statusCode!, got.headers).end(body);
        });
      },
    );
    asked.pipe(onward.on('error', () => answer.destroy()));
  }

  private passSocket(client: WebSocket): void {
    const gateway = new WebSocket(`ws://${LOOPBACK}:${this.nextPort('socket')}/ws`);
    const opened = once(gateway, 'open').catch(() => undefined);
    const logged = new Set<unknown>();
    let playerId = '';
    client.on('message', (frame) => {
      const { type, id, token } = JSON.parse(String(frame));
      if (type === 'auth') playerId = decodeJwt(token).sub!;
      if (LOGGED_MESSAGES.includes(type)) logged.add(id);
      void opened.then((isOpen) => isOpen && gateway.send(String(frame)));
    });
    gateway.on('message', (frame) => {
      const message = JSON.parse(String(frame)) as ServerMessage;
      if (message.type !== 'ack') this.note({ playerId, message });
      else if (logged.delete(message.id))
        this.acknowledged.add(`${playerId}/ws/${JSON.stringify(message.id)}`);
      client.send(String(frame));
    });
    gateway.on('error', () => undefined).on('close', () => client.close());
    client.on('error', () => undefined).on('close', () => gateway.terminate());
  }

  private note(sighting: Sighting): void {
    this.sightings.push(sighting);
    const { message } = sighting;
    if (message.type !== 'player_acted' || message._seq <= (this.lastSeq.get(message.tableId) ?? 0)) return;
    this.lastSeq.set(message.tableId, message._seq);
    if (!this.actedAtMs.has(message.tableId)) this.actedAtMs.set(message.tableId, []);
    this.actedAtMs.get(message.tableId)!.push(Date.now());
  }
}
