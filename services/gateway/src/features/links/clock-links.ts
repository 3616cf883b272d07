import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { isSameSecret, newId, stampOf } from '../../base/ids.js';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A tournament has one link at most. Its code is no token: it opens one route, and lasts until it is withdrawn. */
@Injectable()
export class ClockLinks {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  async codeOf(tournamentId: string): Promise<string | null> {
    const link = await this.db
      .selectFrom('clock_links')
      .select('salt')
      .where('tournament_id', '=', tournamentId)
      .executeTakeFirst();
    return link ? `${tournamentId}.${stampOf(this.config.tokenSecret, 'clock', link.salt)}` : null;
  }

  async make(tournamentId: string): Promise<void> {
    await this.db
      .insertInto('clock_links')
      .values({ tournament_id: tournamentId, salt: newId() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async withdraw(tournamentId: string): Promise<void> {
    await this.db.deleteFrom('clock_links').where('tournament_id', '=', tournamentId).execute();
  }

  /** Misses are not counted: the stamp has 128 bits, and a limit would let a neighbour's typing stop the clock. */
  async tournamentOf(code: string): Promise<string | undefined> {
    const tournamentId = /^[\w-]+(?=\.)/.exec(code)?.[0];
    const expected = tournamentId && (await this.codeOf(tournamentId));
    return expected && isSameSecret(code, expected) ? tournamentId : undefined;
  }
}
