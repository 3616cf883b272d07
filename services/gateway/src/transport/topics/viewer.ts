import type { ServerMessage } from '@cardroom/contracts/api';

/** One socket that is watching something. */
export interface Viewer {
  readonly playerId: string;
  send(message: ServerMessage): void;
  sendEncoded(json: Buffer): void;
}

/** Serialises the message once for all. */
export function broadcast(viewers: Iterable<Viewer>, message: ServerMessage): void {
  let json: Buffer | undefined;
  for (const viewer of viewers) viewer.sendEncoded((json ??= Buffer.from(JSON.stringify(message))));
}
