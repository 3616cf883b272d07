import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOM_KEYS, type RoomKeys } from '../access/rights.js';
import { LaunchError } from '../launch-error.js';
import { hasServerData, writePrivateJson } from './data-folder.js';

const randomText = (): string => randomBytes(32).toString('base64url');
const keyRing = (): string => `${randomBytes(3).toString('hex')}:${randomText()}`;

const generators = {
  CARDROOM_TOKEN_SECRET: randomText,
  CARDROOM_DEALER_KEYS: keyRing,
  CARDROOM_HOLE_KEYS: keyRing,
  CARDROOM_BOT_KEY: randomText,
  natsPassword: randomText,
  postgresPassword: randomText,
  redisPassword: randomText,
};

export type Secrets = Readonly<Record<keyof typeof generators, string>>;
const SECRET_NAMES = Object.keys(generators) as (keyof Secrets)[];

/** The room's secrets, generated on the first start. One that is set in the environment is used instead. */
export function ensureSecrets(data: string, env: NodeJS.ProcessEnv): Secrets {
  const file = secretsFile(data);
  const stored = storedSecrets(data);
  if (!stored && hasServerData(data)) {
    throw new LaunchError(
      `${file} is missing, and the data beside it cannot be opened without it. Put it back.`,
    );
  }
  const secrets = { ...stored };
  const missing = SECRET_NAMES.filter((name) => secrets[name] === undefined);
  for (const name of missing) secrets[name] = generators[name]();
  if (missing.length > 0) writePrivateJson(file, secrets, { sync: true });
  for (const name of SECRET_NAMES) if (name.startsWith('CARDROOM_') && env[name]) secrets[name] = env[name];
  return secrets as Secrets;
}

export function keysIn(secrets: RoomKeys): RoomKeys {
  return Object.fromEntries(ROOM_KEYS.map((name) => [name, secrets[name]])) as RoomKeys;
}

export function freshKeys(): RoomKeys {
  return Object.fromEntries(ROOM_KEYS.map((name) => [name, generators[name]()])) as RoomKeys;
}

/** Starts a new folder's secrets with a backup's keys. The servers' passwords are made afresh. */
export function adoptKeys(data: string, keys: RoomKeys): void {
  writePrivateJson(secretsFile(data), keysIn(keys), { sync: true });
}

export function storedSecrets(data: string): Partial<Secrets> | undefined {
  const file = secretsFile(data);
  if (!existsSync(file)) return undefined;
  const stored = parseJson(readFileSync(file, 'utf8'));
  if (
    typeof stored === 'object' &&
    stored !== null &&
    Object.values(stored).every((value) => typeof value === 'string')
  ) {
    return stored;
  }
  throw new LaunchError(`${file} is damaged. Restore it from a backup.`);
}

/** Drops the parser's message, which would quote a secret. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function secretsFile(data: string): string {
  return join(data, 'secrets.json');
}
