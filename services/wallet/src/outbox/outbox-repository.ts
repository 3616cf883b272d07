import type { TransferPosted } from '@cardroom/contracts/wallet';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { transferAtMs, transferCause, transferEntries, type WalletSchema } from '../database/schema.js';

@Injectable()
export class OutboxRepository {
  constructor(private readonly db: Kysely<WalletSchema>) {}

  async transfersAfter(position: number, limit: number): Promise<TransferPosted[]> {
    const rows = await this.db
      .selectFrom('wallet.transfers as t')
      .select(['t.position', 't.id as transferId', 't.kind', 't.reverses'])
      .select([transferAtMs.as('atMs'), transferCause.as('cause'), transferEntries.as('entries')])
      .where('t.position', '>', position)
      .orderBy('t.position')
      .limit(limit)
      .execute();
    return rows.map((row) => ({
      ...row,
      cause: row.cause ?? undefined,
      reverses: row.reverses ?? undefined,
    }));
  }
}
