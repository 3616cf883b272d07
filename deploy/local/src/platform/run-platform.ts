import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FINANCE } from '../access/rights.js';
import { LaunchError, type Report } from '../launch-error.js';
import { freePort, LOOPBACK } from '../ports.js';
import { assertRestoreFinished, guardMode } from './data-folder.js';
import { type Fleet, type LauncherTask, type LauncherTaskTools, withFleet } from './fleet.js';
import { gatewayPort, gatewayUrls } from './gateway-address.js';
import { logSettingsIn, postgresUrlOf, type Stores, storesOf } from './logins.js';
import { metricsPorts, writeScrapeConfig } from './scraping.js';
import { ensureSecrets, keysIn } from './secrets.js';
import { BOTS, mainFile, serviceCommand, SERVICES, type Wiring } from './services.js';
import type { StartSettings } from './settings.js';
import { startServers } from './start-servers.js';
import { storeSettings } from './store-size.js';

const READY_TIMEOUT_MS = 300_000;
const HEALTH_TIMEOUT_MS = 5000;
const HEALTH_POLL_MS = 100;

/** The parts of a start that need the services' own code. */
interface Steps {
  /** Makes the streams, roles and schemas that the services expect to find. */
  readonly provision: (stores: Stores) => Promise<void>;
  /** Lines to print with the room's addresses, once it answers. They go to no log file. */
  readonly notice: (urls: readonly string[]) => Promise<string[]>;
  /** Keeps the daily schedule of the archive and the backup. */
  readonly upkeep: (stores: Stores, tools: LauncherTaskTools) => LauncherTask;
}

/** Runs the whole platform until `stop` settles, and leaves no process behind. */
export async function runPlatform(
  settings: StartSettings,
  report: Report,
  stop: Promise<unknown>,
  steps: Steps,
): Promise<void> {
  const { data, root } = settings;
  const unbuilt = [...SERVICES, ...(settings.bots ? [BOTS] : [])].find(
    (service) => !existsSync(mainFile(service, root)),
  );
  if (unbuilt) throw new LaunchError(`The ${unbuilt.name} service is not built. Run "npm run build".`);

  await withFleet(data, report, async (fleet) => {
    const started = bringUp(fleet, settings, report, steps).then(() => stop);
    await Promise.race([stop, started, fleet.failure.then((error) => Promise.reject(error))]);
    report('Stopping');
  });
  report('Cardroom has stopped');
}

async function bringUp(
  fleet: Fleet,
  settings: StartSettings,
  report: Report,
  { provision, notice, upkeep }: Steps,
): Promise<void> {
  const { data, mode, host } = settings;
  // The port is checked now to fail early, and again below because a first start may spend a while fetching servers.
  await gatewayPort(settings);
  const logSettings = logSettingsIn(settings.env, data);
  assertRestoreFinished(data);
  guardMode(data, mode);
  const secrets = ensureSecrets(data, settings.env);
  const servers = await startServers(fleet, settings, secrets, report);
  const stores = storesOf(servers, secrets, settings);
  await provision(stores);

  const publicPort = await gatewayPort(settings);
  const [url, ...outwardUrls] = gatewayUrls(host, publicPort);
  const scraped = await metricsPorts(settings.metricsPort);
  const scrapeConfig = writeScrapeConfig(settings, scraped);
  const wiring: Wiring = {
    settings,
    secrets,
    servers,
    url,
    metricsPorts: scraped,
    defaults: storeSettings(settings),
  };
  const financeUrl = stores.postgresPasswords && postgresUrlOf(FINANCE, stores);
  fleet.update({ room: { url, mode, ...servers, financeUrl }, keys: keysIn(secrets), logSettings });

  report(`Starting the services: ${SERVICES.map(({ name }) => name).join(', ')}`);
  const origins = new Map<string, string>();
  for (const service of SERVICES) {
    const isPublic = service.name === 'gateway';
    const port = isPublic ? publicPort : await freePort();
    fleet.add(serviceCommand(service, port, wiring), port);
    origins.set(service.name, isPublic ? url : `http://${LOOPBACK}:${port}`);
  }
  for (const [name, origin] of origins) await untilHealthy(fleet, name, origin, data, url);

  if (settings.bots) fleet.add(serviceCommand(BOTS, undefined, wiring));
  fleet.update({ state: 'running' });
  fleet.addTask('upkeep', (tools) => upkeep(stores, tools));
  const lines = await notice([url, ...outwardUrls]);
  report(`\nCardroom is ready at ${url}`);
  for (const outward of outwardUrls) report(`On your network: ${outward}`);
  if (scrapeConfig) report(`To scrape its metrics: prometheus --config.file=${scrapeConfig}`);
  report(`It is in ${mode} mode, with its data in ${data}. Ctrl-C stops it.\n`);
  if (lines.length > 0) report(`${lines.join('\n')}\n`);
}

/** False while the gateway does not answer. */
function isHalted(url: string): Promise<boolean> {
  return fetch(`${url}/api/v1/room`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) })
    .then(async (answer) => ((await answer.json()) as { halted?: boolean }).halted === true)
    .catch(() => false);
}

/** A halted room is never healthy, but it must be up for an admin to look into it. */
async function untilHealthy(
  fleet: Fleet,
  name: string,
  origin: string,
  data: string,
  url: string,
): Promise<void> {
  const deadline = Date.now() + READY_TIMEOUT_MS;
  while (!fleet.stopping && Date.now() < deadline) {
    const answer = await fetch(`${origin}/health`, { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) }).catch(
      () => undefined,
    );
    await answer?.body?.cancel();
    if (answer?.ok || (answer && (await isHalted(url)))) return;
    await sleep(HEALTH_POLL_MS);
  }
  throw new LaunchError(`${name} did not become ready. See ${join(data, 'logs', `${name}.log`)}.`);
}
