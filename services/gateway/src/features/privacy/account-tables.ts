import { tableCalls } from '@cardroom/contracts/table-service';
import { erasureCalls } from '@cardroom/contracts/wallet';
import { Bus, forLongWork } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Seating } from '../tournaments/seating.js';
import type { Traces } from './forget.js';
import { mayName } from './name-sieve.js';

const PATIENCE = { retryForMs: 3000 };

/** Finds the tables and tournaments whose names or chat may name an account that is being erased. */
@Injectable()
export class AccountTables {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly seating: Seating,
  ) {}

  async of(playerId: string, names: string[]): Promise<Pick<Traces, 'tableIds' | 'hostedIds'>> {
    const playedAt = valueOf(await this.bus.call(erasureCalls.tablesOf, { playerId }, PATIENCE));
    const hostedIds = await this.hostedBy(playerId);
    const known = [...playedAt, ...hostedIds];
    return { tableIds: [...known, ...(await this.namedInChatAt(playerId, names, known))], hostedIds };
  }

  private async hostedBy(playerId: string): Promise<string[]> {
    const tableIds = valueOf(await this.bus.call(tableCalls.hostedBy, { playerId }, PATIENCE));
    const found = [...tableIds, ...(await this.seating.everHostedBy(playerId))];
    await sql`insert into erased_hosts select unnest(${found}::text[]), ${playerId} on conflict do nothing`.execute(
      this.db,
    );
    return found;
  }

  /**
   * The other tables whose chat may name the player and at which they played. It finds tournaments' tables, of
   * which the wallet knows nothing.
   */
  private async namedInChatAt(
    playerId: string,
    names: string[],
    known: readonly string[],
  ): Promise<string[]> {
    const isCandidate = sql`table_id <> all (${known}) and ${mayName(sql`text`, names)}`;
    const { rows } = await sql<{ tableId: string }>`
      select table_id as "tableId" from chat_lines where ${isCandidate}
      union select table_id from report_chat where ${isCandidate}`.execute(forLongWork(this.db));
    const playedAt: string[] = [];
    for (const { tableId } of rows)
      if (valueOf(await this.bus.call(tableCalls.hasPlayed, { playerId, tableId }, PATIENCE)))
        playedAt.push(tableId);
    return playedAt;
  }
}
