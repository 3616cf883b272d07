import type { IncomingMessage } from 'node:http';
import type { GatewayConfig } from '../../base/config.js';
import { trustedHops } from '../../transport/http/client-address.js';

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?$/i;

/** Proxies in a row may each add a value. The first is from the one that the client reached. */
function firstOf(header: string | string[] | undefined): string | undefined {
  return header?.toString().split(',')[0]?.trim();
}

/** Where clients reach the room: as the operator says, or else as this one did, by a trusted proxy's word if there is one. */
export function publicOrigin(
  { headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>,
  { publicUrl, proxyHops }: Pick<GatewayConfig, 'publicUrl' | 'proxyHops'>,
): string {
  if (publicUrl !== undefined) return publicUrl;
  const forwarded = trustedHops(socket.remoteAddress ?? '', proxyHops) > 0 ? headers : {};
  const scheme = firstOf(forwarded['x-forwarded-proto']) === 'https' ? 'https' : 'http';
  const host = [firstOf(forwarded['x-forwarded-host']), headers.host].find(
    (each = '') => HOST.test(each) && URL.canParse(`http://${each}`),
  );
  return new URL(`${scheme}://${host ?? `localhost:${socket.localPort ?? 80}`}`).origin;
}
