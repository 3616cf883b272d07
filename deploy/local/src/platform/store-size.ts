import { LaunchError } from '../launch-error.js';
import { diskShareOf } from '../servers/nats.js';
import type { RoomSettings } from './settings.js';

/** The most that the launcher's own NATS may store. */
export function natsStoreBytes({ data, env }: RoomSettings): number {
  const given = env.CARDROOM_NATS_STORE_BYTES;
  if (!given) return diskShareOf(data);
  if (!/^[1-9]\d{0,14}$/.test(given))
    throw new LaunchError('CARDROOM_NATS_STORE_BYTES must be a whole number of bytes, such as 50000000000.');
  return Number(given);
}

/**
 * The store's limit and the disk that the services report for the alerts. Neither is known for servers that the user
 * runs.
 */
export function storeSettings(settings: RoomSettings): NodeJS.ProcessEnv {
  const { CARDROOM_NATS_URL, CARDROOM_POSTGRES_URL } = settings.env;
  return {
    ...(!CARDROOM_NATS_URL && { CARDROOM_NATS_STORE_BYTES: String(natsStoreBytes(settings)) }),
    ...(!(CARDROOM_NATS_URL && CARDROOM_POSTGRES_URL) && { CARDROOM_DISK_FOLDER: settings.data }),
  };
}
