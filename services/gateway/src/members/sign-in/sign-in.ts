import type { Session } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { RateLimits } from '../../base/rate-limits.js';
import type { Asked } from '../../transport/http/route.js';
import { AccountStore } from '../accounts/account-store.js';
import { isPasswordOf } from '../accounts/password-hash.js';
import { failedLoginKey } from '../passwords/failed-logins.js';
import { SignInStep } from '../second-factor/sign-in-step.js';
import { Sessions, wrongCredentials } from '../sessions/sessions.js';

@Injectable()
export class SignIn {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sessions: Sessions,
    private readonly lastStep: SignInStep,
    private readonly limits: RateLimits,
  ) {}

  async login(asked: Asked<'login'>): Promise<Session> {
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
    return this.lastStep.pass(account, asked);
  }

  private async mustNotBeLockedOut(pair: string, address: string): Promise<void> {
    await this.limits.mustHaveLeft('failedLogin', pair);
    await this.limits.mustHaveLeft('failedLoginAtAddress', address);
  }
}
