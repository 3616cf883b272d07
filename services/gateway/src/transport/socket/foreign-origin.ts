import type { IncomingHttpHeaders } from 'node:http';

/** A name with no dot, or an IP address, as a proxy calls the gateway behind it. */
const INNER_HOST = /^([\w-]+|[\d.]+|\[.*\])(:\d+)?$/;

/** The site of the page that opens a socket. It is undefined for the room's own pages, and for a program. */
export function foreignOriginOf(headers: IncomingHttpHeaders, publicUrl?: string): string | undefined {
  const { origin, host = '', 'x-forwarded-host': forwardedHost } = headers;
  if (origin === undefined || origin === publicUrl) return undefined;
  if (!URL.canParse(origin)) return origin;

  // This proxy hides the room's address, so its own pages cannot be told from others. They must not be shut out,
  // and a socket can do nothing until it is given a token.
  if ('x-forwarded-for' in headers && forwardedHost === undefined && INNER_HOST.test(host)) return undefined;

  const page = new URL(origin);
  const ownHosts = `${host},${String(forwardedHost ?? '')}`.toLowerCase().match(/[^\s,]+/g) ?? [];
  // Some proxies drop the port, and some write out the usual one.
  const isOwn = ownHosts.some((own) => [page.host, page.hostname].includes(own.replace(/:(80|443)$/, '')));
  return isOwn ? undefined : origin;
}
