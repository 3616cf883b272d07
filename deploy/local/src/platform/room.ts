import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { passwordSetting } from '../access/logins.js';
import { POSTGRES_LOGINS, type PostgresLogin, ROOM_KEYS, type RoomKeys } from '../access/rights.js';
import { LaunchError, type Report } from '../launch-error.js';
import { assertRestoreFinished, guardMode, modeOf, restoreMark } from './data-folder.js';
import { type Fleet, withFleet } from './fleet.js';
import { logSettingsIn, type Stores, storesOf } from './logins.js';
import { liveRecord } from './run-record.js';
import { adoptKeys, ensureSecrets, keysIn, storedSecrets } from './secrets.js';
import type { Mode, RoomSettings } from './settings.js';
import { startServers } from './start-servers.js';

const UNREPORTED: Report = () => undefined;

/** All that a room is, apart from its processes. */
export interface Room {
  readonly stores: Stores;
  readonly keys: RoomKeys;
  readonly mode: Mode;
}

/** A room under Compose or Kubernetes, as the environment describes it. */
export function externalRoom(env: NodeJS.ProcessEnv): Room {
  const passwordNames = POSTGRES_LOGINS.map((login) => passwordSetting('postgres', login));
  const hasLogins = passwordNames.some((name) => env[name]);
  const needed = [
    'CARDROOM_NATS_URL',
    'CARDROOM_POSTGRES_URL',
    ...ROOM_KEYS,
    ...(hasLogins ? passwordNames : []),
  ];
  const missing = needed.filter((name) => !env[name]);
  if (missing.length > 0) throw new LaunchError(`Set ${missing.join(', ')}.`);
  const passwords = POSTGRES_LOGINS.map((login) => [login, env[passwordSetting('postgres', login)]]);
  return {
    stores: {
      natsUrl: env.CARDROOM_NATS_URL ?? '',
      postgresUrl: env.CARDROOM_POSTGRES_URL ?? '',
      postgresPasswords: hasLogins
        ? (Object.fromEntries(passwords) as Record<PostgresLogin, string>)
        : undefined,
      ...logSettingsIn(env),
    },
    keys: keysIn(env as RoomKeys),
    mode: env.CARDROOM_MODE === 'demo' ? 'demo' : 'production',
  };
}

/** Works on the room in a data folder. If it is stopped, its servers are run for just that long. */
export async function inLocalRoom<Result>(
  settings: RoomSettings,
  work: (room: Room) => Promise<Result>,
): Promise<Result> {
  const { data } = settings;
  const record = liveRecord(data);
  if (record) {
    if (record.state === 'running' && !record.logSettings)
      throw new LaunchError(
        `An earlier release is running the room in ${data}. Stop it first, or use that release's command.`,
      );
    if (!record.room || !record.keys || !record.logSettings || record.state !== 'running')
      throw new LaunchError(`Cardroom is still ${record.state}. Try again in a moment.`);
    const { natsUrl, postgresUrl, mode } = record.room;
    const stores = { natsUrl, postgresUrl, postgresPasswords: undefined, ...record.logSettings };
    return work({ stores, keys: record.keys, mode });
  }
  if (!storedSecrets(data))
    throw new LaunchError(`There is no room in ${data}. Name its folder with --data.`);
  assertRestoreFinished(data);
  return withFleet(data, UNREPORTED, (fleet) => onServers(fleet, settings, work));
}

/** Makes a room in an empty folder, for `fill` to fill. If that fails, the folder is left empty. */
export async function inNewRoom(
  settings: RoomSettings,
  { keys, mode }: Omit<Room, 'stores'>,
  fill: (room: Room) => Promise<void>,
): Promise<void> {
  const { data } = settings;
  if (existsSync(data) && !(statSync(data).isDirectory() && readdirSync(data).length === 0))
    throw new LaunchError(`${data} is not an empty folder. Name a new one with --data.`);
  const progress = { claimed: false };
  try {
    await withFleet(data, UNREPORTED, async (fleet) => {
      progress.claimed = true;
      writeFileSync(restoreMark(data), 'While this file exists, this room does not start.\n', {
        flush: true,
      });
      adoptKeys(data, keys);
      guardMode(data, mode);
      await onServers(fleet, settings, fill);
    });
    rmSync(restoreMark(data));
  } catch (error) {
    if (progress.claimed)
      for (const name of readdirSync(data)) rmSync(join(data, name), { recursive: true, force: true });
    throw error;
  }
}

async function onServers<Result>(
  fleet: Fleet,
  settings: RoomSettings,
  work: (room: Room) => Promise<Result>,
): Promise<Result> {
  const { data, env } = settings;
  const secrets = ensureSecrets(data, env);
  const servers = await startServers(fleet, settings, secrets, UNREPORTED);
  return work({ stores: storesOf(servers, secrets, settings), keys: keysIn(secrets), mode: modeOf(data) });
}
