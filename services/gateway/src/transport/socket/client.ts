import type { ServerMessage } from '@cardroom/contracts/api';
import type { Verified } from '@cardroom/service-kit/tokens';
import { Refusal } from '../../base/refusal.js';
import type { Viewer } from '../topics/viewer.js';
import { CloseCode, type ApiSocket } from './api-socket.js';

export const WATCHES_MAX = 128;

/** A socket whose player is known. */
export class Client implements Viewer {
  /** Each message that is pushed passes through this. */
  rewrite = (json: Buffer): Buffer => json;
  private readonly watches = new Map<string, () => void>();
  private readonly atRelease: (() => void)[] = [];
  private isGone = false;

  constructor(
    private readonly socket: ApiSocket,
    public bearer: Verified,
  ) {}

  get playerId(): string {
    return this.bearer.player.id;
  }

  send(message: ServerMessage): void {
    this.sendEncoded(Buffer.from(JSON.stringify(message)));
  }

  sendEncoded(json: Buffer, isForCrowd = false): void {
    this.socket.sendEncoded(this.rewrite(json), isForCrowd);
  }

  signOut(why: Refusal): void {
    this.socket.turnAway(null, why, CloseCode.unauthenticated);
  }

  /** Closes the socket as a restart does, so that its client comes back and asks for each watch afresh. */
  reconnect(): void {
    this.socket.close(CloseCode.restarting, 'RESTARTING');
  }

  isWatching(key: string): boolean {
    return this.watches.has(key);
  }

  /** Starts a watch, unless it has begun already. `begin` returns the function that ends it. */
  watch(key: string, begin: () => () => void): void {
    if (this.isGone || this.watches.has(key)) return;
    if (this.watches.size >= WATCHES_MAX) {
      throw new Refusal('TOO_MANY_WATCHES', `One socket may watch ${WATCHES_MAX} things. Unwatch one first.`);
    }
    this.watches.set(key, begin());
  }

  unwatch(key: string): void {
    this.watches.get(key)?.();
    this.watches.delete(key);
  }

  /** Calls `end` when the socket closes. It does not count against the limit on watches. */
  untilGone(end: () => void): void {
    this.atRelease.push(end);
  }

  release(): void {
    this.isGone = true;
    for (const end of this.atRelease.splice(0)) end();
    for (const key of this.watches.keys()) this.unwatch(key);
  }
}
