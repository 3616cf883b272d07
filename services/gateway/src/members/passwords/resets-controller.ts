import type { AnswerOf, ResetLink, ResetTarget, SessionWithCodes } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { RateLimits } from '../../base/rate-limits.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { type AccountRow, AccountStore } from '../accounts/account-store.js';
import { hashPassword, isPasswordOf } from '../accounts/password-hash.js';
import { type Attempt, Codes, type FoundCode, invalidCode } from '../codes/codes.js';
import { OutsideIdentities } from '../outside/outside-identities.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions } from '../sessions/sessions.js';
import { accountBanned, TokenOverrides } from '../access/token-overrides.js';
import { failedLoginKey } from './failed-logins.js';
import { botAccount, Passwords } from './passwords.js';
import { RecoveryCodes } from './recovery-codes.js';

/** Setting a password without the old one: by a link that staff make, or by a recovery code. */
@Controller()
export class ResetsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
    private readonly codes: Codes,
    private readonly identities: OutsideIdentities,
    private readonly passwords: Passwords,
    private readonly recoveryCodes: RecoveryCodes,
    private readonly secondFactors: SecondFactors,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
    private readonly limits: RateLimits,
  ) {}

  /** The old password and the sessions last until the link is used. */
  @Route('issueResetLink')
  async issue(@Ask() { params: { id }, commandId }: Asked<'issueResetLink'>): Promise<ResetLink> {
    if ((await this.accounts.mustFind(id)).is_bot) throw botAccount();
    const wanted = { purpose: 'reset', accountIds: [id], commandId } as const;
    return this.db.transaction().execute((trx) => this.codes.issueLink(trx, wanted));
  }

  @Route('pendingResetLink')
  async pending(@Ask() { params: { id } }: Asked<'pendingResetLink'>): Promise<AnswerOf<'pendingResetLink'>> {
    await this.accounts.mustFind(id);
    const [expiresAt = null] = await this.codes.expiriesOf('reset', id);
    return { expiresAt };
  }

  @Route('withdrawResetLink')
  async withdraw(@Ask() { params }: Asked<'withdrawResetLink'>): Promise<AnswerOf<'withdrawResetLink'>> {
    await this.accounts.mustFind(params.id);
    await this.codes.withdraw(this.db, ['reset'], [params.id]);
    return {};
  }

  @Route('checkResetCode')
  async check(@Ask() { body: { code }, address }: Asked<'checkResetCode'>): Promise<ResetTarget> {
    const { account } = await this.find({ code, address });
    const hasSecondFactor = await this.secondFactors.isOn(account.id);
    return { name: account.name, hasPassword: account.password_hash !== null, hasSecondFactor };
  }

  @Route('resetPassword')
  async reset(@Ask() asked: Asked<'resetPassword'>): Promise<SessionWithCodes> {
    const { body, address, idempotencyKey } = asked;
    const { found, account: before } = await this.find({ code: body.code, address, idempotencyKey });
    // A link or a recovery code replaces only the password, so the second factor is still asked for.
    await this.secondFactors.mustPass(before.id, asked);
    // The request has no bearer, so only the code keeps one member's Idempotency-Key apart from another's.
    const commandId = `${asked.commandId}/${found.hash}`;
    // A repeat, whose first answer was lost, is only a sign-in with the password that it set.
    if (found.isRepeat) await this.codes.guess(address, () => this.ifPasswordIs(before, body.password));
    const account = found.isRepeat ? before : await this.replace(before.id, found, body.password, commandId);
    await this.overrides.changed();
    await this.limits.forget('failedLogin', failedLoginKey(account.name, address));
    await this.limits.forget('wrongPassword', account.id);
    const session = await this.sessions.begin(account, asked);
    if (found.purpose === 'recovery') return session;
    return { ...session, recoveryCodes: await this.recoveryCodes.renew(account, commandId) };
  }

  private async replace(
    id: string,
    found: FoundCode,
    password: string,
    commandId: string,
  ): Promise<AccountRow> {
    const hash = await hashPassword(password);
    return this.db.transaction().execute(async (trx) => {
      await this.codes.use(trx, found);
      await this.sessions.endAll(trx, id);
      // Staff make a link when an account may have been stolen, and then the thief may have made its recovery codes,
      // or linked it to their own single sign-on.
      if (found.purpose === 'reset') {
        await this.codes.withdraw(trx, ['recovery'], [id]);
        await this.identities.unlinkIssuers(trx, id);
      }
      return this.passwords.store(trx, id, hash, commandId);
    });
  }

  private async ifPasswordIs(account: AccountRow, password: string): Promise<AccountRow | undefined> {
    return (await isPasswordOf(account.password_hash, password)) ? account : undefined;
  }

  private async find(attempt: Omit<Attempt, 'purposes'>): Promise<{ found: FoundCode; account: AccountRow }> {
    const found = await this.codes.find({ ...attempt, purposes: ['reset', 'recovery'] });
    const account = found.accountId === null ? undefined : await this.accounts.withId(found.accountId);
    if (!account) throw invalidCode();
    if (account.ban) throw accountBanned(account.ban);
    return { found, account };
  }
}
