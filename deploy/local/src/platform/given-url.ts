import { connect } from 'node:net';
import { LaunchError } from '../launch-error.js';
import type { Server } from '../servers/server.js';

const CONNECT_TIMEOUT_MS = 5000;

/** The URL of a server that the user runs, once it is known to answer. No message quotes its password. */
export async function givenUrl(server: Server, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const setting = env[server.urlSetting];
  if (!setting) return undefined;
  const urls = setting.split(/,(?=\w+:\/\/)/).map((text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url && server.urlSchemes.includes(url.protocol.slice(0, -1))) return url;
    throw new LaunchError(
      `${server.urlSetting} must be a URL that starts with ${server.urlSchemes.map((scheme) => `${scheme}://`).join(' or ')}.`,
    );
  });
  for (const url of urls) {
    const viaSocketFile = url.hostname === '' || url.hostname.startsWith('%') || url.searchParams.has('host');
    if (viaSocketFile || (await accepts(url.hostname, Number(url.port || server.defaultPort))))
      return setting;
  }
  const hosts = urls.map((url) => url.host).join(', ');
  throw new LaunchError(
    `${server.title} does not answer at ${hosts}. Start it, or unset ${server.urlSetting}.`,
  );
}

function accepts(hostname: string, port: number): Promise<boolean> {
  const socket = connect({ host: hostname.replace(/^\[|\]$/g, ''), port, timeout: CONNECT_TIMEOUT_MS });
  return new Promise<boolean>((resolve) => {
    socket.once('connect', () => resolve(true));
    for (const failure of ['error', 'timeout']) socket.once(failure, () => resolve(false));
  }).finally(() => socket.destroy());
}
