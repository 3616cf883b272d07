import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

/** Some proxies add the client's port, which would give each connection its own limits. */
function withoutPort(forwarded: string): string {
  const address = isIP(forwarded) ? forwarded : forwarded.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  return isIP(address) ? address : 'unknown';
}

/** By default only a proxy on this machine is trusted. */
export function trustedHops(peer: string, proxyHops: number | undefined): number {
  return proxyHops ?? (isLoopback(peer) ? 1 : 0);
}

/**
 * The address that a request or a socket is counted under. Each trusted proxy adds its own peer to the end of
 * `X-Forwarded-For`; what comes before that is the client's own word.
 */
export function addressOf({ headers, socket }: IncomingMessage, proxyHops: number | undefined): string {
  const peer = socket.remoteAddress ?? '';
  const hops = trustedHops(peer, proxyHops);
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const client = hops === 0 ? undefined : forwarded.slice(-hops)[0];
  return client === undefined ? peer : withoutPort(client);
}
