import { join } from 'node:path';
import { RIGHTS, type RoomKey, type ServiceName } from '../access/rights.js';
import { LOOPBACK } from '../ports.js';
import type { Command } from '../processes/child.js';
import {
  ARCHIVE_VARIABLES,
  archiveSettingsIn,
  type ArchiveVariable,
  archiveVariablesOf,
} from './archive-settings.js';
import { loginUrls, type ServerUrls } from './logins.js';
import type { Secrets } from './secrets.js';
import type { StartSettings } from './settings.js';

/** The settings that give access to something. A process gets one only by naming it. */
type Grant = RoomKey | ArchiveVariable | `CARDROOM_${'NATS' | 'POSTGRES' | 'REDIS'}_URL` | 'CARDROOM_URL';

export interface Service<Name = ServiceName | 'bots'> {
  /** It runs `services/NAME/dist/main.js`. */
  readonly name: Name;
  readonly grants: readonly Grant[];
}

export function serviceNamed(name: ServiceName): Service<ServiceName> {
  const { usesRedis, hasLog, keys } = RIGHTS[name];
  const redis = usesRedis ? (['CARDROOM_REDIS_URL'] as const) : [];
  const archive = hasLog ? ARCHIVE_VARIABLES : [];
  return { name, grants: ['CARDROOM_NATS_URL', 'CARDROOM_POSTGRES_URL', ...redis, ...archive, ...keys] };
}

/** They start together and stop from last to first, so that each outlives its callers. */
export const SERVICES = (['wallet', 'table', 'seating', 'casino', 'gateway'] as const).map(serviceNamed);

export const BOTS: Service = { name: 'bots', grants: ['CARDROOM_URL', 'CARDROOM_BOT_KEY'] };

const INHERITED =
  /^(CARDROOM_.*|OTEL_.*|NODE_.*|UV_.*|SSL_CERT_.*|PGSSL.*|LC_.*|LANG|TZ|PATH|HOME|TMPDIR|LD_LIBRARY_PATH)$/;

/** Secrets that no service may inherit. The backup passphrase opens every key of the room, in every backup. */
const WITHHELD = /^CARDROOM_(BACKUP_PASSPHRASE|ARCHIVE_READER)/;

export interface Wiring {
  readonly settings: StartSettings;
  readonly secrets: Secrets;
  readonly servers: ServerUrls;
  readonly url: string;
  readonly metricsPorts?: ReadonlyMap<string, number>;
  /** Settings that the environment may replace. */
  readonly defaults?: NodeJS.ProcessEnv;
}

export function mainFile({ name }: Service, root: string): string {
  return join(root, 'services', name, 'dist/main.js');
}

export function serviceCommand(service: Service, port: number | undefined, wiring: Wiring): Command {
  const { settings, secrets, url } = wiring;
  const servers: Partial<ServerUrls> =
    service.name === 'bots' ? {} : loginUrls(service.name, wiring.servers, secrets, settings.env);
  const guarded: Record<Grant, string | undefined> = {
    CARDROOM_NATS_URL: servers.natsUrl,
    CARDROOM_POSTGRES_URL: servers.postgresUrl,
    CARDROOM_REDIS_URL: servers.redisUrl,
    CARDROOM_TOKEN_SECRET: secrets.CARDROOM_TOKEN_SECRET,
    CARDROOM_DEALER_KEYS: secrets.CARDROOM_DEALER_KEYS,
    CARDROOM_HOLE_KEYS: secrets.CARDROOM_HOLE_KEYS,
    CARDROOM_BOT_KEY: settings.bots ? secrets.CARDROOM_BOT_KEY : undefined,
    CARDROOM_URL: url,
    ...archiveVariablesOf(archiveSettingsIn(settings.env, settings.data)),
  };
  const inherited = Object.entries(settings.env).filter(
    ([name]) => INHERITED.test(name) && !WITHHELD.test(name) && !(name in guarded),
  );
  const granted = service.grants.map((name) => [name, guarded[name]] as const);
  return {
    name: service.name,
    file: process.execPath,
    args: [mainFile(service, settings.root)],
    env: {
      ...wiring.defaults,
      ...Object.fromEntries([...inherited, ...granted].filter(([, value]) => value !== undefined)),
      CARDROOM_MODE: settings.mode,
      // `guardMode` has checked the data folder, which confirms the mode for the launcher's own database but not for
      // the user's.
      CARDROOM_CONFIRM_MODE: settings.env.CARDROOM_POSTGRES_URL
        ? settings.env.CARDROOM_CONFIRM_MODE
        : settings.mode,
      CARDROOM_HOST: service.name === 'gateway' ? settings.host : LOOPBACK,
      CARDROOM_PORT: port?.toString(),
      CARDROOM_METRICS_HOST: LOOPBACK,
      CARDROOM_METRICS_PORT: wiring.metricsPorts?.get(service.name)?.toString(),
    },
    ipc: true,
  };
}
