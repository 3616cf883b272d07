import type { Session } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { RateLimits } from '../../base/rate-limits.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { accountBanned, TokenOverrides } from '../access/token-overrides.js';
import { type AccountRow, AccountStore } from '../accounts/account-store.js';
import { isPasswordOf } from '../accounts/password-hash.js';
import { Codes } from '../codes/codes.js';
import { failedLoginKey } from '../passwords/failed-logins.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions, wrongCredentials } from '../sessions/sessions.js';

@Controller()
export class LoginController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
    private readonly sessions: Sessions,
    private readonly secondFactors: SecondFactors,
    private readonly codes: Codes,
    private readonly overrides: TokenOverrides,
    private readonly limits: RateLimits,
  ) {}

  @Route('login')
  async login(@Ask() asked: Asked<'login'>): Promise<Session> {
    const { address } = asked;
    const { name, password } = asked.body;
    const pair = failedLoginKey(name, address);
    await this.mustNotBeLockedOut(pair, address);
    const account = await this.accounts.named(name);
    const matches = await isPasswordOf(account?.password_hash, password);
    if (!account || !matches) {
      await this.limits.spend('failedLogin', pair);
      await this.limits.spend('failedLoginAtAddress', address);
      throw wrongCredentials();
    }
    // Guesses made at once all pass the first check. Past the limit, a right one gets the same answer as a wrong one.
    await this.mustNotBeLockedOut(pair, address);
    return this.admit(account, asked);
  }

  private async mustNotBeLockedOut(pair: string, address: string): Promise<void> {
    await this.limits.mustHaveLeft('failedLogin', pair);
    await this.limits.mustHaveLeft('failedLoginAtAddress', address);
  }

  /** After a right password: checks the ban and the second factor, and begins the session. */
  private async admit(account: AccountRow, asked: Asked<'login'>): Promise<Session> {
    if (account.ban) throw accountBanned(account.ban);
    const { recoveryCode } = asked.body;
    if (recoveryCode !== undefined) await this.giveUpLostPhone(account.id, recoveryCode, asked.address);
    const hasPassed = await this.secondFactors.mustPass(account.id, asked);
    const session = await this.sessions.begin(account, asked);
    // Turning a second factor on ends the other sessions. This check catches one that was beginning just then.
    if (!hasPassed) await this.secondFactors.mustPass(account.id, asked);
    return session;
  }

  /** Turns the second factor off with a recovery code. Every session ends, since the lost phone may be signed in. */
  private async giveUpLostPhone(accountId: string, code: string, address: string): Promise<void> {
    if (!(await this.secondFactors.isOn(accountId))) return;
    const found = await this.codes.find({
      code,
      purposes: ['recovery'],
      address,
      accountId,
      field: 'recoveryCode',
    });
    await this.db.transaction().execute(async (trx) => {
      await this.codes.use(trx, found);
      await this.secondFactors.remove(trx, accountId);
      await this.sessions.endAll(trx, accountId);
    });
    await this.overrides.changed();
  }
}
