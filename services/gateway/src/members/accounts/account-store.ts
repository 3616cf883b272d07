import { nameKeyOf } from '@cardroom/contracts';
import type { Account } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { type Insertable, Kysely, type Selectable, type Transaction } from 'kysely';
import { newId } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { announce, signedUp } from '../../base/webhook-queue.js';
import { LOOKS_VERSION } from './name-looks.js';
import { nameTaken } from './name-rule.js';
import { Names } from './names.js';

/** Postgres takes 65,535 values in a statement. */
const INSERT_BATCH = 2000;

export type AccountRow = Selectable<GatewayTables['accounts']>;
export type NewAccount = Partial<Omit<Insertable<GatewayTables['accounts']>, 'name_key'>> & { name: string };

/** What a new account has unless it is told otherwise. */
const BARE = { password_hash: null, is_bot: false, is_guest: false, signup_key: null, welcome_owed: 0 };

export function accountOf({ id, name, is_bot, is_guest, roles }: AccountRow): Account {
  const kind = is_bot ? 'bot' : is_guest ? 'guest' : 'member';
  return { player: { id, name, isBot: is_bot }, kind, roles };
}

export function noSuchAccount(): Refusal {
  return new Refusal('PLAYER_NOT_FOUND', 'No account has that id.', { field: 'id' });
}

/** The account, which nobody else can change until the transaction ends. */
export async function lockAccount(trx: Transaction<GatewayTables>, id: string): Promise<AccountRow> {
  const query = trx.selectFrom('accounts').selectAll().where('id', '=', id).where('erased_at', 'is', null);
  return query.forUpdate().executeTakeFirstOrThrow(noSuchAccount);
}

export function noAccount(): Refusal {
  return new Refusal('NO_ACCOUNT', "An API key or an operator's token has no account.");
}

/** For a change to rows that the caller's account owns. Such changes go one at a time, and an erasure waits for them. */
export async function lockOwner(trx: Transaction<GatewayTables>, id: string): Promise<void> {
  const query = trx.selectFrom('accounts').select('id').where('id', '=', id).where('erased_at', 'is', null);
  await query.forNoKeyUpdate().executeTakeFirstOrThrow(noAccount);
}

@Injectable()
export class AccountStore {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly names: Names,
  ) {}

  /** Throws if the name is refused. */
  async open(account: NewAccount, db = this.db): Promise<AccountRow> {
    const [opened = nameTaken()] = await this.openAll([account], db);
    if (opened instanceof Refusal) throw opened;
    return opened;
  }

  /** Gives each account, or why its name was refused. For all or none, pass a transaction and roll it back. */
  async openAll(accounts: readonly NewAccount[], db = this.db): Promise<(AccountRow | Refusal)[]> {
    if (!db.isTransaction) return db.transaction().execute((trx) => this.openAll(accounts, trx));
    const wanted = accounts.map((account) => ({
      ...BARE,
      ...account,
      id: account.id ?? newId(),
      name_key: nameKeyOf(account.name),
      looks_version: LOOKS_VERSION,
    }));
    const refusals = await this.names.claim(db, wanted);
    const allowed = wanted.filter((_, at) => !refusals[at]);
    const opened = new Map<string, AccountRow>();
    for (let at = 0; at < allowed.length; at += INSERT_BATCH) {
      const rows = await db
        .insertInto('accounts')
        .values(allowed.slice(at, at + INSERT_BATCH))
        .onConflict((conflict) => conflict.column('name_key').doNothing())
        .returningAll()
        .execute();
      for (const row of rows) opened.set(row.id, row);
      await announce(db, rows.filter(({ is_bot }) => !is_bot).map(signedUp));
    }
    await this.names.release(
      db,
      allowed.flatMap(({ id }) => (opened.has(id) ? [] : id)),
    );
    return wanted.map(({ id }, at) => opened.get(id) ?? refusals[at] ?? nameTaken());
  }

  /** Gives nothing if the name is refused. */
  async openBot(name: string, db = this.db): Promise<AccountRow | undefined> {
    const [opened] = await this.openAll([{ name, is_bot: true }], db);
    return opened instanceof Refusal ? undefined : opened;
  }

  named(name: string): Promise<AccountRow | undefined> {
    return this.db
      .selectFrom('accounts')
      .selectAll()
      .where('name_key', '=', nameKeyOf(name))
      .executeTakeFirst();
  }

  /** An erased account is not found. */
  withId(id: string): Promise<AccountRow | undefined> {
    return this.db
      .selectFrom('accounts')
      .selectAll()
      .where('id', '=', id)
      .where('erased_at', 'is', null)
      .executeTakeFirst();
  }

  async mustFind(id: string): Promise<AccountRow> {
    const account = await this.withId(id);
    if (!account) throw noSuchAccount();
    return account;
  }
}
