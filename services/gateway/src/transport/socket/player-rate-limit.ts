import type { ClientMessage } from '@cardroom/contracts/api';
import { TokenBucket } from './token-bucket.js';

/** Room for many sockets that come back at once and ask for all their watches. */
export const PLAYER_BURST = 1000;

type MessageType = ClientMessage['type'];

export function isInTurn(type: MessageType): boolean {
  return type === 'action' || type === 'time_bank';
}

/** What one player may ask of the services, over all their sockets on this gateway. */
export class PlayerRateLimit {
  /** Counted apart, so that nothing else that the player sends can cost them a turn. */
  private readonly turns: TokenBucket;
  private readonly commands: TokenBucket;

  constructor(nowMs: number) {
    this.turns = new TokenBucket(nowMs, PLAYER_BURST);
    this.commands = new TokenBucket(nowMs, PLAYER_BURST);
  }

  spend(type: MessageType, nowMs: number): boolean {
    return (isInTurn(type) ? this.turns : this.commands).spend(0, nowMs) === 'allowed';
  }

  accepted(type: MessageType): void {
    if (isInTurn(type)) this.turns.refund();
  }
}
