import { Injectable } from '@nestjs/common';
import { Kysely, type Transaction } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { AccountRow } from '../accounts/account-store.js';
import { lockWithPassword } from '../accounts/password-lock.js';
import { Codes } from '../codes/codes.js';
import { sessionEnded } from '../access/token-overrides.js';

const COUNT = 8;

/** The codes that a member keeps against forgetting their password. Each new set replaces the one before. */
@Injectable()
export class RecoveryCodes {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly codes: Codes,
  ) {}

  async issue(trx: Transaction<GatewayTables>, accountId: string, commandId: string): Promise<string[]> {
    const wanted = { accountIds: [accountId], lifeMs: null, count: COUNT, commandId };
    const issued = await this.codes.issue(trx, { ...wanted, purpose: 'recovery' });
    return issued.map(({ code }) => code);
  }

  /** Issues new codes to someone who has shown the password in this row. Throws if it has been changed since. */
  renew(account: AccountRow, commandId: string): Promise<string[]> {
    return this.db.transaction().execute(async (trx) => {
      if (!(await lockWithPassword(trx, account))) throw sessionEnded();
      return this.issue(trx, account.id, commandId);
    });
  }

  async left(accountId: string): Promise<number> {
    return (await this.codes.expiriesOf('recovery', accountId)).length;
  }
}
