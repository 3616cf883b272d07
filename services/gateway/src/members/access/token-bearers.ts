import { InjectLogger, type Logger } from '@cardroom/service-kit';
import { isOperator, type Verified, verifyToken } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { waitBriefly } from '../../base/postgres-mirror.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type Bearers, tokenExpired } from '../../transport/bearers.js';
import { KEY_PREFIX } from './live-keys.js';
import { listOperatorToken } from './operator-tokens.js';
import { TokenOverrides } from './token-overrides.js';

const TOKENS_KEPT = 20_000;

@Injectable()
export class TokenBearers implements Bearers {
  /** Checking a signature costs more than the rest of a request. Bans and sign-outs are still checked each time. */
  private readonly verified = new LRUCache<string, Verified>({ max: TOKENS_KEPT });

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly overrides: TokenOverrides,
    @InjectConfig() private readonly config: GatewayConfig,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  async verify(token: string): Promise<Verified> {
    if (token.startsWith(KEY_PREFIX)) return this.overrides.presentKey(token);
    const known = this.verified.get(token);
    if (known && known.expiresAtMs > Date.now()) return this.overrides.present(known);
    const bearer = await verifyToken(this.config.tokenSecret, token);
    if (bearer === 'expired') throw tokenExpired();
    if (bearer === 'invalid')
      throw new Refusal('INVALID_TOKEN', 'This room did not issue that token. Sign in again.');
    this.verified.set(token, bearer);
    const present = await this.overrides.present(bearer);
    if (isOperator(bearer.player.id)) await waitBriefly(this.list(token, bearer));
    return present;
  }

  /** An operator's token must work while Postgres is down. It is then listed at its next use. */
  private async list(token: string, bearer: Verified): Promise<void> {
    await listOperatorToken(this.db, bearer).catch((err: unknown) => {
      this.verified.delete(token);
      this.logger.warn({ err }, "An operator's token is not listed with the keys yet");
    });
  }
}
