import type { Session, SessionWithCodes } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom, newId } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import { isLoopback } from '../../transport/http/client-address.js';
import type { Asked } from '../../transport/http/route.js';
import { type AccountRow, AccountStore } from '../accounts/account-store.js';
import { isReserved } from '../accounts/name-key.js';
import { hashPassword, isPasswordOf } from '../accounts/password-hash.js';
import { WelcomeChips } from '../accounts/welcome-chips.js';
import { failedLoginKey } from '../passwords/failed-logins.js';
import { RecoveryCodes } from '../passwords/recovery-codes.js';
import { SignInStep } from '../second-factor/sign-in-step.js';
import { type Origin, Sessions, wrongCredentials } from '../sessions/sessions.js';

/** How long repeating a sign-up under its Idempotency-Key still gives the account. */
const REPEAT_MS = 10 * 60 * 1000;

interface SignUp extends Origin {
  readonly name: string;
  /** A guest has none. */
  readonly password?: string;
  readonly idempotencyKey: string | undefined;
}

@Injectable()
export class SignIn {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sessions: Sessions,
    private readonly lastStep: SignInStep,
    private readonly recoveryCodes: RecoveryCodes,
    private readonly welcomeChips: WelcomeChips,
    private readonly limits: RateLimits,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  async signUp({ name, password, address, userAgent, idempotencyKey }: SignUp): Promise<SessionWithCodes> {
    if (!(this.config.mode === 'demo' && isLoopback(address))) await this.limits.spend('signUp', address);
    if (isReserved(name)) throw nameTaken();
    // A guest has no password, and a key such as "1" can be guessed, so the repeat must come from the same address.
    const sender = password === undefined ? address : '';
    const signupKey = idempotencyKey === undefined ? null : idFrom(`${sender} ${idempotencyKey}`);
    const opened = await this.accounts.open({
      name,
      password_hash: password === undefined ? null : await hashPassword(password),
      is_bot: false,
      is_guest: password === undefined,
      signup_key: signupKey,
      welcome_owed: freeChipsOf(this.config),
    });
    const account = opened ?? (await this.repeated(name, signupKey, password));
    await this.welcomeChips.welcome(account);
    const session = await this.sessions.begin(account, { address, userAgent });
    if (password === undefined) return session;
    return { ...session, recoveryCodes: await this.recoveryCodes.renew(account, idempotencyKey ?? newId()) };
  }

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

  /** The account that this same sign-up opened a moment ago. */
  private async repeated(
    name: string,
    signupKey: string | null,
    password: string | undefined,
  ): Promise<AccountRow> {
    const account = signupKey === null ? undefined : await this.accounts.named(name);
    if (account?.signup_key !== signupKey || account.created_at.getTime() < Date.now() - REPEAT_MS)
      throw nameTaken();
    const { password_hash: stored } = account;
    if (stored === null ? password !== undefined : !(await isPasswordOf(stored, password ?? '')))
      throw nameTaken();
    return account;
  }
}

function nameTaken(): Refusal {
  return new Refusal('NAME_TAKEN', 'That name is taken. Choose another.', { field: 'name' });
}
