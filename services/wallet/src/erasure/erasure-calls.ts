import { ok } from '@cardroom/contracts';
import { TABLE_LOG } from '@cardroom/contracts/table';
import { erasureCalls } from '@cardroom/contracts/wallet';
import { Bus, forLongWork } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { type WalletSchema } from '../database/schema.js';
import { playerAccount } from '../ledger/accounts.js';
import { closeWallet, isClosed } from './closing.js';

/** The ids of a player's tables must fit in one message on the bus. */
const TABLES_MAX = 10_000;

/** The wallet's part in exporting and erasing an account. */
@Injectable()
export class ErasureCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    const { bus, db } = this;
    bus.serve(erasureCalls.close, (closing) => closeWallet(db, closing));
    bus.serve(erasureCalls.isClosed, async ({ playerId }) => ok(await isClosed(db, playerId)));
    bus.serve(erasureCalls.tablesOf, async ({ playerId }) => ok(await this.tablesOf(playerId)));
  }

  private async tablesOf(playerId: string): Promise<string[]> {
    const { rows } = await sql<{ id: string }>`
      select distinct cause_aggregate as id from wallet.entries join wallet.transfers using (position)
      where account = ${playerAccount(playerId)} and cause_log = ${TABLE_LOG} limit ${TABLES_MAX}
    `.execute(forLongWork(this.db));
    return rows.map(({ id }) => id);
  }
}
