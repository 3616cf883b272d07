import type { SessionWithCodes } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { idFrom, newId } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type AccountRow, AccountStore } from '../accounts/account-store.js';
import { hashPassword, isPasswordOf } from '../accounts/password-hash.js';
import { WelcomeChips } from '../accounts/welcome-chips.js';
import { SignUpGate, type Pass } from '../admission/sign-up-gate.js';
import { failedLoginKey } from '../passwords/failed-logins.js';
import { RecoveryCodes } from '../passwords/recovery-codes.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { type RequestSource, Sessions } from '../sessions/sessions.js';

/** How long repeating a sign-up under its Idempotency-Key still gives the account. */
const REPEAT_MS = 10 * 60 * 1000;

interface Applicant extends RequestSource {
  readonly name: string;
  /** A guest has none. */
  readonly password?: string;
  readonly idempotencyKey: string | undefined;
}

/** A guest has no password, and a key such as "1" can be guessed, so their repeat must come from the same address. */
function signupKeyOf({ password, address, idempotencyKey }: Applicant): string | null {
  const sender = password === undefined ? address : '';
  return idempotencyKey === undefined ? null : idFrom(`${sender} ${idempotencyKey}`);
}

/** Opens an account for someone whom `SignUpGate` lets in. */
@Injectable()
export class SignUp {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly gate: SignUpGate,
    private readonly accounts: AccountStore,
    private readonly sessions: Sessions,
    private readonly recoveryCodes: RecoveryCodes,
    private readonly secondFactors: SecondFactors,
    private readonly welcomeChips: WelcomeChips,
    private readonly limits: RateLimits,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  /** A repeat does not ask for a pass again, since its first try may have used up the invitation. */
  async open(applicant: Applicant, askForPass: () => Promise<Pass>): Promise<SessionWithCodes> {
    const account =
      (await this.repeated(applicant)) ??
      (await this.admitted(applicant, askForPass).catch(async (error: unknown) => {
        // The first try may have finished while this one was under way.
        const first = error instanceof Refusal && (await this.repeated(applicant));
        if (first) return first;
        throw error;
      }));
    const { password, address, userAgent, idempotencyKey } = applicant;
    await this.welcomeChips.welcome(account);
    const session = await this.sessions.begin(account, { address, userAgent });
    if (password === undefined) return session;
    return { ...session, recoveryCodes: await this.recoveryCodes.renew(account, idempotencyKey ?? newId()) };
  }

  private async admitted(applicant: Applicant, askForPass: () => Promise<Pass>): Promise<AccountRow> {
    const pass = await askForPass();
    const { name, password } = applicant;
    const wanted = {
      name,
      password_hash: password === undefined ? null : await hashPassword(password),
      is_guest: password === undefined,
      ...(pass.isVisitor && { roles: [] }),
      signup_key: signupKeyOf(applicant),
      welcome_owed: freeChipsOf(this.config),
    };
    return this.db.transaction().execute(async (trx) => {
      const account = await this.accounts.open(wanted, trx);
      await this.gate.admit(trx, pass, account.id);
      return account;
    });
  }

  /** The account that this same sign-up opened a moment ago. */
  private async repeated(applicant: Applicant): Promise<AccountRow | undefined> {
    const { name, password, address } = applicant;
    const signupKey = signupKeyOf(applicant);
    const account = signupKey === null ? undefined : await this.accounts.named(name);
    if (account?.signup_key !== signupKey || account.created_at.getTime() < Date.now() - REPEAT_MS)
      return undefined;
    if (password === undefined) return account.is_guest ? account : undefined;
    // A repeat would give a session without a one-time code, so it is not honoured once a second factor is on.
    if (await this.secondFactors.isOn(account.id)) return undefined;
    // To someone who has guessed the key this is a way to try passwords, so it has a sign-in's limit.
    await this.limits.mustHaveLeft('failedLogin', failedLoginKey(name, address));
    if (await isPasswordOf(account.password_hash, password)) return account;
    await this.limits.spend('failedLogin', failedLoginKey(name, address));
    return undefined;
  }
}
