import { derivedPassword, postgresRoleOf, withLogin } from '../access/logins.js';
import { POSTGRES_LOGINS, type PostgresLogin, type ServiceName } from '../access/rights.js';
import { LaunchError } from '../launch-error.js';
import { type ArchiveSettings, archiveSettingsIn } from './archive-settings.js';
import type { Secrets } from './secrets.js';
import type { RoomSettings } from './settings.js';

export interface ServerUrls {
  readonly natsUrl: string;
  readonly postgresUrl: string;
  readonly redisUrl: string;
}

/** How a room keeps its logs. */
export interface LogSettings {
  readonly natsReplicas: number;
  /** The table log's shards. It counts only when the room is made. */
  readonly logShards: number;
  readonly archive: ArchiveSettings;
}

/** The servers as their operator reaches them, and the logins that the services have there. */
export interface Stores extends LogSettings {
  readonly natsUrl: string;
  readonly postgresUrl: string;
  /** Absent where Postgres is the user's own, and every service shares the login in its URL. */
  readonly postgresPasswords: Readonly<Record<PostgresLogin, string>> | undefined;
}

type PostgresLogins = Pick<Stores, 'postgresUrl' | 'postgresPasswords'>;

export function storesOf(
  servers: ServerUrls,
  secrets: Secrets,
  { data, env }: Pick<RoomSettings, 'data' | 'env'>,
): Stores {
  return { natsUrl: servers.natsUrl, ...postgresLogins(servers, secrets, env), ...logSettingsIn(env, data) };
}

function postgresLogins(servers: ServerUrls, secrets: Secrets, env: NodeJS.ProcessEnv): PostgresLogins {
  const passwords = POSTGRES_LOGINS.map((login) => [login, derivedPassword(secrets.postgresPassword, login)]);
  return {
    postgresUrl: servers.postgresUrl,
    postgresPasswords: env.CARDROOM_POSTGRES_URL
      ? undefined
      : (Object.fromEntries(passwords) as Record<PostgresLogin, string>),
  };
}

export const LOG_SHARDS_DEFAULT = 4;

export function logSettingsIn(env: NodeJS.ProcessEnv, data?: string): LogSettings {
  const replicas = env.CARDROOM_NATS_REPLICAS || '1';
  if (!/^[1-5]$/.test(replicas)) throw new LaunchError('CARDROOM_NATS_REPLICAS must be from 1 to 5.');
  const shards = env.CARDROOM_LOG_SHARDS || String(LOG_SHARDS_DEFAULT);
  if (!/^(1|2|4|8|16)$/.test(shards)) throw new LaunchError('CARDROOM_LOG_SHARDS must be 1, 2, 4, 8 or 16.');
  return { natsReplicas: Number(replicas), logShards: Number(shards), archive: archiveSettingsIn(env, data) };
}

export function postgresUrlOf(
  login: PostgresLogin,
  { postgresUrl, postgresPasswords }: PostgresLogins,
): string {
  return postgresPasswords
    ? withLogin(postgresUrl, postgresRoleOf(login), postgresPasswords[login])
    : postgresUrl;
}

/** A service's URLs, with its own logins. A URL from the environment is used unchanged. */
export function loginUrls(
  name: ServiceName,
  servers: ServerUrls,
  secrets: Secrets,
  env: NodeJS.ProcessEnv,
): ServerUrls {
  return {
    natsUrl: env.CARDROOM_NATS_URL
      ? servers.natsUrl
      : withLogin(servers.natsUrl, name, derivedPassword(secrets.natsPassword, name)),
    postgresUrl: postgresUrlOf(name, postgresLogins(servers, secrets, env)),
    redisUrl: servers.redisUrl,
  };
}
