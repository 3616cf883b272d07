import { networkInterfaces } from 'node:os';
import { LaunchError } from '../launch-error.js';
import { freePort, LOOPBACK, whyNotListen } from '../ports.js';
import type { StartSettings } from './settings.js';

const DEFAULT_PORT = 3000;
const EVERY_INTERFACE = ['0.0.0.0', '::'];

export async function gatewayPort({ host, port }: Pick<StartSettings, 'host' | 'port'>): Promise<number> {
  const fault = await whyNotListen(port ?? DEFAULT_PORT, host);
  if (fault === undefined) return port === 0 ? freePort(host) : (port ?? DEFAULT_PORT);
  if (fault !== 'EADDRINUSE' && fault !== 'EACCES') {
    throw new LaunchError(
      `Cannot listen on ${host} (${fault}). Give --host one of this machine's addresses, or 0.0.0.0.`,
    );
  }
  if (port === undefined) return freePort(host);
  const why = fault === 'EACCES' ? 'needs privileges' : 'is already in use';
  throw new LaunchError(`Port ${port} ${why}. Choose another with --port, or --port 0 for any free one.`);
}

/** Where the gateway is reached: first from this machine, then from others on its networks. */
export function gatewayUrls(host: string, port: number): [string, ...string[]] {
  const url = (address: string): string =>
    `http://${address.includes(':') ? `[${address}]` : address}:${port}`;
  if (!EVERY_INTERFACE.includes(host)) return [url(host)];
  const outward = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return [url(LOOPBACK), ...outward.map(({ address }) => url(address))];
}
