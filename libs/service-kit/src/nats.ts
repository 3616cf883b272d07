import { connect, type NatsConnection } from '@nats-io/transport-node';
import type { Logger } from 'pino';

/** Takes one URL or several between commas, with `user:password@` or `token@` in the first. */
export function connectNats(service: string, urls: string): Promise<NatsConnection> {
  const servers = urls.split(',').map((url) => new URL(url));
  const user = decodeURIComponent(servers[0]?.username ?? '');
  const pass = decodeURIComponent(servers[0]?.password ?? '');
  return connect({
    name: `cardroom-${service}`,
    // A service's login may listen only here, so that it cannot read the answers to others.
    inboxPrefix: `_INBOX.${service}`,
    servers: servers.map(({ host }) => host),
    ...(pass ? { user, pass } : user ? { token: user } : {}),
    ...(servers[0]?.protocol === 'tls:' ? { tls: {} } : {}),
    maxReconnectAttempts: -1,
    // By default a second refused login ends the connection for good, though NATS may only be changing passwords.
    ignoreAuthErrorAbort: true,
    reconnectTimeWait: 250,
    pingInterval: 5000,
    // A stack trace for every request costs more than the request.
    noAsyncTraces: true,
  });
}

/** Says when the connection is lost and found, and each reason that the server gives, once an outage. */
export async function logOutages(nats: NatsConnection, logger: Logger): Promise<void> {
  let lastReason: string | undefined;
  for await (const status of nats.status()) {
    if (status.type === 'disconnect') logger.warn('The connection to NATS was lost');
    if (status.type === 'reconnect') {
      logger.info('NATS is connected again');
      lastReason = undefined;
    }
    if (status.type === 'error' && status.error.message !== lastReason) {
      logger.error({ err: status.error }, 'NATS refused this service');
      lastReason = status.error.message;
    }
  }
}
