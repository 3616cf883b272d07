import { hash } from 'node:crypto';
import type { Role } from '@cardroom/contracts/api';
import type { Verified } from '@cardroom/service-kit/tokens';
import type { Kysely } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';

/** Every API key begins so, and no signed token does. */
export const KEY_PREFIX = 'crk_';
/** So does every API key's id, which is also its bearer's `sessionId`. */
export const KEY_ID_PREFIX = 'key-';

/** A key has too many bits to guess, and so a fast hash is enough to store it by. */
export function hashOfKey(key: string): string {
  return hash('sha256', key);
}

export function isKey({ sessionId }: Verified): boolean {
  return sessionId.startsWith(KEY_ID_PREFIX);
}

export function keyBearerName(keyName: string): string {
  return `${keyName} (key)`;
}

interface LiveKey {
  readonly id: string;
  readonly name: string;
  readonly roles: Role[];
  readonly accountId: string | null;
  readonly accountName: string | null;
}

function bearerOf({ id, name, roles, accountId, accountName }: LiveKey): Verified {
  const player = { id: accountId ?? id, name: accountName ?? keyBearerName(name), isBot: false };
  return { player, roles, sessionId: id, epoch: 0, issuedAtMs: 0, expiresAtMs: Infinity };
}

/** The API keys that are neither paused nor revoked, as one gateway knows them. They are few, so each read takes them all. */
export class LiveKeys {
  private byHash = new Map<string | null, Verified>();
  private byId = new Map<string, Verified>();

  constructor(private readonly db: Kysely<GatewayTables>) {}

  withSecret(key: string): Verified | undefined {
    return this.byHash.get(hashOfKey(key));
  }

  withId(id: string): Verified | undefined {
    return this.byId.get(id);
  }

  /** Says whether any key has gone. */
  async read(): Promise<boolean> {
    const rows = await this.db
      .selectFrom('api_keys as k')
      .leftJoin('accounts as a', 'a.id', 'k.account_id')
      .select(['k.id', 'k.hash', 'k.name', 'k.roles', 'a.id as accountId', 'a.name as accountName'])
      .where('k.hash', 'is not', null)
      .where('k.revoked_at', 'is', null)
      .where('k.is_paused', '=', false)
      .execute();
    const known = [...this.byId.keys()];
    this.byHash = new Map(rows.map((row) => [row.hash, bearerOf(row)]));
    this.byId = new Map([...this.byHash.values()].map((bearer) => [bearer.sessionId, bearer]));
    return known.some((id) => !this.byId.has(id));
  }
}
