import { networkOf } from '../../base/networks.js';

export const STRANGERS_PER_ADDRESS = 1000;

/** Counts each address's sockets that have not signed in, so that no one address can fill the gateway with them. */
export class PendingSockets {
  private readonly strangers = new Map<string, Set<object>>();

  isFullFor(address: string): boolean {
    return (this.strangers.get(networkOf(address))?.size ?? 0) >= STRANGERS_PER_ADDRESS;
  }

  /** Gives the way to stop counting the socket, which may be called more than once. */
  enter(address: string, socket: object): () => void {
    const network = networkOf(address);
    const waiting = this.strangers.get(network) ?? new Set();
    this.strangers.set(network, waiting.add(socket));
    return () => {
      if (waiting.delete(socket) && waiting.size === 0) this.strangers.delete(network);
    };
  }
}
