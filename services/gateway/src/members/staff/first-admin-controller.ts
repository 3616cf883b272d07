import type { AnswerOf, FirstLink, SessionWithCodes } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely, sql, type Transaction } from 'kysely';
import { freeChipsOf, type GatewayConfig, InjectConfig } from '../../base/config.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { accountOf, type AccountRow, AccountStore, type NewAccount } from '../accounts/account-store.js';
import { hashPassword, isPasswordOf } from '../accounts/password-hash.js';
import { lockWithPassword } from '../accounts/password-lock.js';
import { WelcomeChips } from '../accounts/welcome-chips.js';
import { AdminLog } from '../admin-log/admin-log.js';
import { Codes, type FoundCode, invalidCode } from '../codes/codes.js';
import { Passwords } from '../passwords/passwords.js';
import { RecoveryCodes } from '../passwords/recovery-codes.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions } from '../sessions/sessions.js';
import { sessionEnded, TokenOverrides } from '../access/token-overrides.js';
import { hasAdmin, lockAdmins } from './last-admin.js';

type Trx = Transaction<GatewayTables>;

interface LinkUse {
  readonly body: { readonly code: string };
  readonly address: string;
  readonly idempotencyKey?: string;
}

/** The link that makes an admin in a room that has none. */
@Controller()
export class FirstAdminController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly accounts: AccountStore,
    private readonly codes: Codes,
    private readonly passwords: Passwords,
    private readonly recoveryCodes: RecoveryCodes,
    private readonly secondFactors: SecondFactors,
    private readonly log: AdminLog,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
    private readonly welcomeChips: WelcomeChips,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  @Route('issueFirstLink')
  issue(@Ask() { commandId }: Asked<'issueFirstLink'>): Promise<FirstLink> {
    return this.db.transaction().execute(async (trx) => {
      await lockAdmins(trx);
      if (await hasAdmin(trx))
        throw new Refusal('HAS_ADMIN', 'This room has an admin already. An admin gives the role to others.');
      return this.codes.issueLink(trx, { purpose: 'first-admin', accountIds: null, commandId });
    });
  }

  @Route('checkFirstLink')
  async check(@Ask() { body, address }: Asked<'checkFirstLink'>): Promise<AnswerOf<'checkFirstLink'>> {
    await this.find({ body, address });
    return {};
  }

  @Route('registerFirstAdmin')
  async register(@Ask() asked: Asked<'registerFirstAdmin'>): Promise<SessionWithCodes> {
    const found = await this.find(asked);
    const account = await (found.isRepeat ? this.openedBy(asked, found) : this.open(asked, found));
    await this.welcomeChips.welcome(account);
    const session = await this.sessions.begin(account, asked);
    return { ...session, recoveryCodes: await this.recoveryCodes.renew(account, asked.commandId) };
  }

  @Route('becomeFirstAdmin')
  async promote(@Ask() asked: Asked<'becomeFirstAdmin'>): Promise<AnswerOf<'becomeFirstAdmin'>> {
    const { bearer, body, commandId } = asked;
    const found = await this.find(asked);
    const before = await this.passwords.accountOf(bearer);
    if (found.isRepeat && !before.roles.includes('admin')) throw invalidCode();
    const account = found.isRepeat ? before : await this.grant(before, asked, found);
    await this.overrides.changed();
    if (body.password === undefined) return accountOf(account);
    await this.passwords.mustBeCurrent(account, body.password);
    return { ...accountOf(account), recoveryCodes: await this.recoveryCodes.renew(account, commandId) };
  }

  /** Refuses a link that would not work. */
  private async find({ body: { code }, address, idempotencyKey }: LinkUse): Promise<FoundCode> {
    const found = await this.codes.find({ code, purposes: ['first-admin'], address, idempotencyKey });
    if (!found.isRepeat && (await hasAdmin(this.db))) throw invalidCode();
    return found;
  }

  private async open(asked: Asked<'registerFirstAdmin'>, found: FoundCode): Promise<AccountRow> {
    const admin: NewAccount = {
      name: asked.body.name,
      password_hash: await hashPassword(asked.body.password),
      roles: ['player', 'admin'],
      signup_key: found.hash,
      welcome_owed: freeChipsOf(this.config),
    };
    return this.using(asked, found, (trx) => this.accounts.open(admin, trx));
  }

  /** A repeat, whose first answer was lost, is only a sign-in to the account that this link opened. */
  private openedBy({ body, address }: Asked<'registerFirstAdmin'>, found: FoundCode): Promise<AccountRow> {
    return this.codes.guess(address, async () => {
      const account = await this.accounts.named(body.name);
      const isOwn = account?.signup_key === found.hash && !(await this.secondFactors.isOn(account.id));
      return isOwn && (await isPasswordOf(account.password_hash, body.password)) ? account : undefined;
    });
  }

  private async grant(
    account: AccountRow,
    asked: Asked<'becomeFirstAdmin'>,
    found: FoundCode,
  ): Promise<AccountRow> {
    const { password } = asked.body;
    await this.sessions.mustBeOwnersOwn(asked.bearer);
    if ((account.password_hash === null) === (password === undefined)) {
      const why =
        password === undefined ? 'An admin needs one, to sign in again.' : 'This account has one already.';
      throw new Refusal('INVALID_INPUT', `password: ${why}`, { field: 'password' });
    }
    const hash = password === undefined ? undefined : await hashPassword(password);
    return this.using(asked, found, async (trx) => {
      if (!(await lockWithPassword(trx, account))) throw sessionEnded();
      await this.sessions.endAskedBySites(trx, account.id);
      if (hash) await this.passwords.store(trx, account.id, hash, asked.commandId);
      return trx
        .updateTable('accounts')
        .set({ roles: sql`array_append(roles, 'admin')`, standing_changed_at: sql`now()` })
        .where('id', '=', account.id)
        .returningAll()
        .executeTakeFirstOrThrow();
    });
  }

  /** The link is used up only if the work goes through. */
  private using(
    { address, commandId }: Asked<'registerFirstAdmin' | 'becomeFirstAdmin'>,
    found: FoundCode,
    work: (trx: Trx) => Promise<AccountRow>,
  ): Promise<AccountRow> {
    return this.db.transaction().execute(async (trx) => {
      await lockAdmins(trx);
      if (await hasAdmin(trx)) throw invalidCode();
      await this.codes.use(trx, found);
      const account = await work(trx);
      const use = { bearer: accountOf(account), address, commandId, isLook: false, input: {} };
      await this.log.done(trx, { ...use, action: 'becomeFirstAdmin' });
      return account;
    });
  }
}
