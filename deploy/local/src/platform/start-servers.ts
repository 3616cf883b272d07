import { basename, join } from 'node:path';
import { derivedPassword, withLogin } from '../access/logins.js';
import { natsUsers } from '../access/nats-users.js';
import { type NatsLogin, OPERATOR } from '../access/rights.js';
import type { Report } from '../launch-error.js';
import { freePort } from '../ports.js';
import { servers } from '../servers/catalogue.js';
import { COMPOSE_CHECKS, prepareContainer } from '../servers/compose.js';
import { containerFolder, locateServers } from '../servers/locator.js';
import { type Placement, SERVER_NAMES, type ServerName } from '../servers/server.js';
import type { Fleet } from './fleet.js';
import { givenUrl } from './given-url.js';
import type { Secrets } from './secrets.js';
import type { ServerUrls } from './logins.js';
import type { RoomSettings } from './settings.js';
import { natsStoreBytes } from './store-size.js';

/** Takes the servers that the environment names, and finds and starts the others. */
export async function startServers(
  fleet: Fleet,
  settings: RoomSettings,
  secrets: Secrets,
  report: Report,
): Promise<ServerUrls> {
  const { data, env } = settings;
  const passwords = { nats: '', postgres: secrets.postgresPassword, redis: secrets.redisPassword };
  const natsPassword = (login: NatsLogin): string => derivedPassword(secrets.natsPassword, login);
  const urls: Record<ServerName, string> = { nats: '', postgres: '', redis: '' };
  for (const name of SERVER_NAMES) {
    urls[name] = (await givenUrl(servers[name], env)) ?? '';
    if (urls[name]) report(`Using the ${servers[name].title} at ${servers[name].urlSetting}`);
  }

  const ours = SERVER_NAMES.filter((name) => !urls[name]);
  const sources = await locateServers(ours, { env, report, data, dockerChecks: COMPOSE_CHECKS });
  const starts = [...sources].map(async ([name, source]) => {
    const server = servers[name];
    const place: Placement = {
      folder: source === 'container' ? containerFolder(data, name) : join(data, name),
      port: await freePort(),
      password: passwords[name],
      natsUsers: natsUsers((login) => `"${natsPassword(login)}"`),
      natsStoreBytes: natsStoreBytes(settings),
      reaper: fleet.reaper,
    };
    if (source === 'container') {
      report(`Starting ${server.title} in a container`);
      const { up, down } = await prepareContainer(name, place, settings);
      await fleet.add(up, place.port, down).ready();
    } else {
      report(`Starting ${server.title} (${basename(source.file)} ${source.version})`);
      await fleet.add(await server.prepare(source, place), place.port).ready();
    }
    const url = server.url(place);
    urls[name] = name === 'nats' ? withLogin(url, OPERATOR, natsPassword(OPERATOR)) : url;
  });
  await Promise.all(starts);
  return { natsUrl: urls.nats, postgresUrl: urls.postgres, redisUrl: urls.redis };
}
