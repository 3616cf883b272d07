import type { Account } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { type Insertable, Kysely, type Selectable } from 'kysely';
import { newId } from '../../base/ids.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { nameKeyOf } from './name-key.js';

export type AccountRow = Selectable<GatewayTables['accounts']>;

export function accountOf({ id, name, is_bot, is_guest, roles }: AccountRow): Account {
  const kind = is_bot ? 'bot' : is_guest ? 'guest' : 'member';
  return { player: { id, name, isBot: is_bot }, kind, roles };
}

@Injectable()
export class AccountStore {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  /** Gives nothing if the name is taken. */
  open(
    account: Omit<Insertable<GatewayTables['accounts']>, 'id' | 'name_key'>,
  ): Promise<AccountRow | undefined> {
    return this.db
      .insertInto('accounts')
      .values({ ...account, id: newId(), name_key: nameKeyOf(account.name) })
      .onConflict((conflict) => conflict.column('name_key').doNothing())
      .returningAll()
      .executeTakeFirst();
  }

  openBot(name: string): Promise<AccountRow | undefined> {
    return this.open({
      name,
      password_hash: null,
      is_bot: true,
      is_guest: false,
      signup_key: null,
      welcome_owed: 0,
    });
  }

  named(name: string): Promise<AccountRow | undefined> {
    return this.db
      .selectFrom('accounts')
      .selectAll()
      .where('name_key', '=', nameKeyOf(name))
      .executeTakeFirst();
  }

  withId(id: string): Promise<AccountRow | undefined> {
    return this.db.selectFrom('accounts').selectAll().where('id', '=', id).executeTakeFirst();
  }

  owedWelcome(limit: number): Promise<AccountRow[]> {
    return this.db.selectFrom('accounts').selectAll().where('welcome_owed', '>', 0).limit(limit).execute();
  }

  async markWelcomed(id: string): Promise<void> {
    await this.db.updateTable('accounts').set({ welcome_owed: 0 }).where('id', '=', id).execute();
  }
}
