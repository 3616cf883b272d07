import type { Verified } from '@cardroom/service-kit/tokens';
import { type Kysely, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';

/** Each `cardroom admin` command signs a token of a few minutes for itself, and those would flood the list. */
const LISTED_LIFE_MIN_MS = 10 * 60 * 1000;

/**
 * `cardroom token` signs a token without asking the room. This lists one beside the API keys when the room first sees
 * it, so that an admin who does not hold it can revoke it.
 */
export async function listOperatorToken(db: Kysely<GatewayTables>, bearer: Verified): Promise<void> {
  const { player, roles, sessionId, expiresAtMs } = bearer;
  if (expiresAtMs < Date.now() + LISTED_LIFE_MIN_MS) return;
  await db
    .insertInto('api_keys')
    .values({ id: sessionId, name: player.name, roles: [...roles], expires_at: new Date(expiresAtMs) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .deleteFrom('api_keys')
    .where('expires_at', '<', sql<Date>`now()`)
    .execute();
}
