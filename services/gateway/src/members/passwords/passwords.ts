import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { sql, type Transaction } from 'kysely';
import { idFrom } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { announce, signedUp } from '../../base/webhook-queue.js';
import { type AccountRow, AccountStore, noAccount } from '../accounts/account-store.js';
import { isPasswordOf } from '../accounts/password-hash.js';
import { Codes } from '../codes/codes.js';

const FIELD = { field: 'currentPassword' };

export function botAccount(): Refusal {
  return new Refusal('BOT_ACCOUNT', 'A bot has no password: it signs in with the bot key.');
}

/** Not a 401, which clients take to mean that the session has ended. */
export function wrongPassword(): Refusal {
  return new Refusal('WRONG_PASSWORD', 'That is not your current password.', FIELD);
}

/** Passwords, as those who are signed in prove and change them. */
@Injectable()
export class Passwords {
  constructor(
    private readonly accounts: AccountStore,
    private readonly codes: Codes,
    private readonly limits: RateLimits,
  ) {}

  /** The bearer's account, if it is one that can have a password. */
  async accountOf({ player }: Bearer): Promise<AccountRow> {
    const account = await this.accounts.withId(player.id);
    if (!account) throw noAccount();
    if (account.is_bot) throw botAccount();
    return account;
  }

  /** Guesses are limited, so that a session left open does not give its password away. */
  async mustBeCurrent({ id, password_hash }: AccountRow, password: string | undefined): Promise<void> {
    if (password_hash === null)
      throw new Refusal('NO_PASSWORD', 'This account has no password. Add one first.');
    if (password === undefined)
      throw new Refusal('INVALID_INPUT', 'currentPassword: This is required.', FIELD);
    await this.limits.mustHaveLeft('wrongPassword', id);
    if (!(await isPasswordOf(password_hash, password))) {
      await this.limits.spend('wrongPassword', id);
      throw wrongPassword();
    }
    // Checked again, because guesses made at once all pass the first check.
    await this.limits.mustHaveLeft('wrongPassword', id);
  }

  /**
   * Stores a password, which makes a guest a member. It withdraws any reset link, which could otherwise undo the
   * change.
   */
  async store(
    trx: Transaction<GatewayTables>,
    id: string,
    hash: string,
    commandId: string,
  ): Promise<AccountRow> {
    const before = await trx
      .selectFrom('accounts')
      .select('is_guest')
      .where('id', '=', id)
      .executeTakeFirst();
    const account = await trx
      .updateTable('accounts')
      .set({
        password_hash: hash,
        password_set_under: idFrom(commandId),
        is_guest: false,
        // A visitor has no role until now.
        roles: sql`case when roles = '{}' then '{player}' else roles end`,
        standing_changed_at: sql`now()`,
      })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    await this.codes.withdraw(trx, ['reset'], [id]);
    if (before?.is_guest) await announce(trx, [signedUp(account)]);
    return account;
  }
}
