import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { ServerMessage } from '@cardroom/contracts/api';
import { WebSocket } from 'ws';
import { SEATS, Turns } from './turns.js';

const SEATED_AT_ONCE = 20;

interface Table {
  readonly id: string;
  sentAtMs: number;
  seenBy: number;
}

/** Six-seat Hold'em tables whose players check or call, each on a bare socket that parses every message and seeds every deal. */
export class Crowd {
  readonly turns = new Turns();
  /** From each action's sending until the last of six players has it. */
  readonly latenciesMs: number[] = [];
  /** Refusals, gaps in a table's events and closed sockets. */
  readonly faults: string[] = [];
  readonly tableIds: string[] = [];
  acknowledged = 0;
  private readonly sockets: WebSocket[] = [];

  constructor(
    /** With several gateways, each table has players on all of them. */
    private readonly urls: readonly string[],
    private readonly thinkMs = 0,
  ) {}

  async seat(tables: number): Promise<this> {
    let next = 0;
    const seatTheRest = async () => {
      while (next < tables) await this.fill(next++);
    };
    await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatTheRest));
    return this;
  }

  leave(): void {
    for (const socket of this.sockets) socket.removeAllListeners('close').terminate();
  }

  private async post(path: string, body: object, token = ''): Promise<{ id: string; token: string }> {
    const response = await fetch(`${this.urls[0]}/api/v1${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    // A fast machine signs players up faster than one address may.
    if (response.status === 429) {
      await delay(((await response.json()) as { retryAfterMs: number }).retryAfterMs);
      return this.post(path, body, token);
    }
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as { id: string; token: string };
  }

  private async fill(number: number): Promise<void> {
    const names = Array.from({ length: SEATS }, (_, seat) => `player ${number}-${seat}`);
    const tokens = await Promise.all(
      names.map(async (name) => (await this.post('/auth/guest', { name })).token),
    );
    const stakes = { smallBlind: 1, bigBlind: 2, maxBuyIn: 10_000, maxPlayers: SEATS };
    const pace = { actionSeconds: 300, nextHandMs: 0 };
    const settings = { name: `Table ${number}`, gameType: 'TEXAS_HOLDEM', ...stakes, ...pace };
    const { id } = await this.post('/tables', settings, tokens[0]);
    this.tableIds.push(id);
    const table = { id, sentAtMs: 0, seenBy: 0 };
    await Promise.all(
      tokens.map((token, seat) => this.sit(table, token, this.urls[seat % this.urls.length]!)),
    );
  }

  private async sit(table: Table, token: string, url: string): Promise<void> {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`);
    this.sockets.push(socket);
    await once(socket, 'open');
    const send = (message: object) => socket.send(JSON.stringify(message));
    let [lastSeq, lastTurn] = [0, 0];
    let seed: string | undefined;
    const hear = (message: ServerMessage) => {
      if (message.type === 'table_state') lastSeq = message._seq;
      if ('_ts' in message && message._seq !== ++lastSeq) this.faults.push(`A gap at table ${table.id}.`);
      if (message.type === 'hand_started') seed = randomBytes(16).toString('hex');
      if (message.type === 'error') this.faults.push(message.code);
      if (message.type === 'ack' && typeof message.id === 'number') this.acknowledged++;
      if (message.type === 'ack' && message.id === 'join') socket.emit('seated');
      if (message.type === 'player_acted') {
        this.turns.sighted();
        if (++table.seenBy % SEATS === 0) this.latenciesMs.push(performance.now() - table.sentAtMs);
      }
      // A prompt comes again when its deadline is extended.
      if (message.type !== 'action_required' || message.turn === lastTurn) return;
      const { turn, legal } = message;
      const act = () => {
        table.sentAtMs = performance.now();
        send({ type: 'action', id: turn, tableId: table.id, turn, action: legal[1]!.action, seed });
        seed = undefined;
      };
      lastTurn = turn;
      if (this.thinkMs === 0) this.turns.offer(act);
      else setTimeout(() => this.turns.offer(act), this.thinkMs);
    };
    socket.on('message', (frame) => hear(JSON.parse(String(frame))));
    socket.on('close', (code) => this.faults.push(`A socket closed with ${code}.`));
    send({ type: 'auth', id: 'auth', token });
    send({ type: 'join_table', id: 'join', tableId: table.id, buyIn: 10_000 });
    await once(socket, 'seated', { signal: AbortSignal.timeout(60_000) });
  }
}
