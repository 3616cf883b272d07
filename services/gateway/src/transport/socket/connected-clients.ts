import { Injectable } from '@nestjs/common';
import { Refusal } from '../../base/refusal.js';
import type { Client } from './client.js';

export const SOCKETS_PER_PLAYER = 64;

/** This gateway's sockets, by player. */
@Injectable()
export class ConnectedClients {
  private readonly clients = new Map<string, Set<Client>>();
  private readonly greeters: ((client: Client) => void)[] = [];

  *everyone(): Iterable<Client> {
    for (const own of this.clients.values()) yield* own;
  }

  onArrival(greet: (client: Client) => void): void {
    this.greeters.push(greet);
  }

  of(playerId: string): Iterable<Client> {
    return this.clients.get(playerId) ?? [];
  }

  add(client: Client): void {
    const own = this.clients.get(client.playerId) ?? new Set();
    if (own.size >= SOCKETS_PER_PLAYER) {
      const message = `A player may have ${SOCKETS_PER_PLAYER} sockets open. Close one first.`;
      throw new Refusal('TOO_MANY_SOCKETS', message, { retryAfterMs: 5000 });
    }
    this.clients.set(client.playerId, own.add(client));
    for (const greet of this.greeters) greet(client);
  }

  remove(client: Client): void {
    const own = this.clients.get(client.playerId);
    own?.delete(client);
    if (own?.size === 0) this.clients.delete(client.playerId);
  }
}
