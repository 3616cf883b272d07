import type { LinkedIdentity } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Kysely, type RawBuilder, sql, type Transaction } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type AccountRow, AccountStore, lockAccount, type NewAccount } from '../accounts/account-store.js';

type Trx = Transaction<GatewayTables>;

/** The provider of the ids that a site gives as `externalId`. */
export const SITE = 'site';
/** The provider of the accounts that API keys play as. Every other provider is an issuer's URL. */
export const KEY = 'key';

/** Whether the account whose id is in this column has any identity. */
export function isLinked(idColumn: string): RawBuilder<boolean> {
  return sql`exists (select from outside_identities where account_id = ${sql.ref(idColumn)})`;
}

/** Who someone is, in the words of a site or an OpenID Connect issuer. */
export interface Identity {
  readonly provider: string;
  readonly subject: string;
}

export interface Found {
  readonly account: AccountRow;
  readonly isNew: boolean;
}

/** Until `trx` ends, nobody else can give this identity an account. The row to lock may not exist yet. */
async function lockIdentity(trx: Trx, { provider, subject }: Identity): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${provider}), hashtext(${subject}))`.execute(trx);
}

/** An identity belongs to one account, and an account has at most one identity from each provider. */
@Injectable()
export class OutsideIdentities {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
  ) {}

  /** An erased account has no identities, so it is never found. */
  find({ provider, subject }: Identity, db = this.db): Promise<AccountRow | undefined> {
    return db
      .selectFrom('outside_identities')
      .innerJoin('accounts', 'accounts.id', 'account_id')
      .selectAll('accounts')
      .where('provider', '=', provider)
      .where('subject', '=', subject)
      .executeTakeFirst();
  }

  async of(accountId: string, db = this.db): Promise<LinkedIdentity[]> {
    const rows = await db
      .selectFrom('outside_identities')
      .selectAll()
      .where('account_id', '=', accountId)
      .orderBy('linked_at')
      .execute();
    return rows.map(({ provider, subject, linked_at }) => ({
      provider,
      subject,
      linkedAt: linked_at.getTime(),
    }));
  }

  /**
   * The identity's account, opened as `wanted` if it has none. Of several first sign-ins at once, one opens the account
   * and the rest are given it. Throws if the name is refused: a name never leads to an account that exists.
   *
   * `admit` runs in the transaction that opens the account, and undoes it by throwing.
   */
  async findOrOpen(
    identity: Identity,
    wanted: NewAccount,
    admit?: (trx: Trx, account: AccountRow) => Promise<void>,
  ): Promise<Found> {
    const known = await this.find(identity);
    if (known) return { account: known, isNew: false };
    return this.db.transaction().execute(async (trx) => {
      const found = await this.findOrOpenIn(trx, identity, wanted);
      if (found.isNew) await admit?.(trx, found.account);
      return found;
    });
  }

  /** The same, as a part of the caller's transaction. */
  async findOrOpenIn(trx: Trx, identity: Identity, wanted: NewAccount): Promise<Found> {
    await lockIdentity(trx, identity);
    const first = await this.find(identity, trx);
    if (first) return { account: first, isNew: false };
    const account = await this.accounts.open(wanted, trx);
    await this.store(trx, account.id, identity);
    return { account, isNew: true };
  }

  /** Gives the account, locked until `trx` ends. Linking the same pair again does nothing. */
  async link(trx: Trx, accountId: string, identity: Identity): Promise<AccountRow> {
    await lockIdentity(trx, identity);
    const account = await lockAccount(trx, accountId);
    const holder = await this.find(identity, trx);
    if (holder?.id === accountId) return account;
    if (holder) throw new Refusal('IDENTITY_TAKEN', 'That identity belongs to another account here.');
    if ((await this.of(accountId, trx)).some(({ provider }) => provider === identity.provider))
      throw new Refusal('ALREADY_LINKED', 'This account is linked to another identity. Unlink that first.');
    await this.store(trx, accountId, identity);
    return account;
  }

  /** Says whether the account had an identity from this provider. Its sessions are the caller's to end. */
  async unlink(trx: Trx, accountId: string, provider: string): Promise<boolean> {
    await lockAccount(trx, accountId);
    const { numDeletedRows } = await trx
      .deleteFrom('outside_identities')
      .where('account_id', '=', accountId)
      .where('provider', '=', provider)
      .executeTakeFirst();
    return numDeletedRows > 0n;
  }

  /** Ends the links that the account's holder can make, which are those to issuers. Only an admin links to a site. */
  async unlinkIssuers(trx: Trx, accountId: string): Promise<void> {
    await trx
      .deleteFrom('outside_identities')
      .where('account_id', '=', accountId)
      .where('provider', 'not in', [SITE, KEY])
      .execute();
  }

  private async store(trx: Trx, accountId: string, { provider, subject }: Identity): Promise<void> {
    await trx.insertInto('outside_identities').values({ provider, subject, account_id: accountId }).execute();
  }
}
