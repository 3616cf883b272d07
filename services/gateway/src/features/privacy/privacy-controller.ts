import type { Account, AccountRecord, AnswerOf } from '@cardroom/contracts/api';
import { protectionCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Controller, type StreamableFile } from '@nestjs/common';
import { Kysely } from 'kysely';
import { RateLimits } from '../../base/rate-limits.js';
import { Refusal, valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { accountOf, type AccountRow, AccountStore, noAccount } from '../../members/accounts/account-store.js';
import { Passwords } from '../../members/passwords/passwords.js';
import { readRecord } from '../../members/staff/account-records.js';
import { Exports } from '../../transport/http/downloads.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { AccountExport } from './account-export.js';
import { Erasure } from './erasure.js';
import { Obstacles } from './obstacles.js';
import { Renames } from './renames.js';

@Controller()
export class PrivacyController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly limits: RateLimits,
    private readonly accounts: AccountStore,
    private readonly passwords: Passwords,
    private readonly renames: Renames,
    private readonly exports: Exports,
    private readonly accountExport: AccountExport,
    private readonly obstacles: Obstacles,
    private readonly erasure: Erasure,
  ) {}

  @Route('changeName')
  async changeName(@Ask() { bearer, body }: Asked<'changeName'>): Promise<Account> {
    const { id } = await this.own(bearer);
    return accountOf(await this.renames.rename(id, body.name, { isByStaff: false }));
  }

  @Route('renameAccount')
  async rename(@Ask() { params, body, bearer }: Asked<'renameAccount'>): Promise<AccountRecord> {
    const isByStaff = params.id !== bearer.player.id;
    await this.renames.rename(params.id, body.name, { isByStaff });
    return readRecord(this.db, params.id);
  }

  @Route('formerNames')
  async formerNames(@Ask() { params, query }: Asked<'formerNames'>): Promise<AnswerOf<'formerNames'>> {
    return this.renames.page((await this.accounts.mustFind(params.id)).id, query);
  }

  @Route('exportMe')
  async exportMe(@Ask() { bearer }: Asked<'exportMe'>): Promise<StreamableFile> {
    return this.export(await this.own(bearer), bearer);
  }

  @Route('exportAccount')
  async exportAccount(@Ask() { params, bearer }: Asked<'exportAccount'>): Promise<StreamableFile> {
    return this.export(await this.accounts.mustFind(params.id), bearer);
  }

  @Route('myObstacles')
  async myObstacles(@Ask() { bearer }: Asked<'myObstacles'>): Promise<AnswerOf<'myObstacles'>> {
    return this.obstaclesOf(await this.own(bearer));
  }

  @Route('obstaclesToErasure')
  async obstaclesTo(@Ask() { params }: Asked<'obstaclesToErasure'>): Promise<AnswerOf<'obstaclesToErasure'>> {
    return this.obstaclesOf(await this.accounts.mustFind(params.id));
  }

  @Route('eraseMe')
  async eraseMe(@Ask() { bearer, body }: Asked<'eraseMe'>): Promise<AnswerOf<'eraseMe'>> {
    const account = await this.own(bearer);
    // A guest, and a member who signs in from outside, have no password to ask for.
    if (account.password_hash !== null || account.is_bot)
      await this.passwords.mustBeCurrent(account, body.currentPassword);
    await this.mustNotBeOnBreak(account.id);
    await this.erasure.erase(account.id);
    return {};
  }

  @Route('eraseAccount')
  async erase(@Ask() { params, bearer }: Asked<'eraseAccount'>): Promise<AnswerOf<'eraseAccount'>> {
    if (params.id === bearer.player.id) await this.mustNotBeOnBreak(params.id);
    await this.erasure.erase(params.id);
    return {};
  }

  /**
   * Erasing an account would end its break early. The same is true of a ban, but a banned member's token does not
   * get this far.
   */
  private async mustNotBeOnBreak(playerId: string): Promise<void> {
    if (await this.isOnBreak(playerId))
      throw new Refusal(
        'ON_A_BREAK',
        'You cannot erase your account during a break. Wait for its end, or ask an admin.',
      );
  }

  private async isOnBreak(playerId: string): Promise<boolean> {
    return valueOf(await this.bus.call(protectionCalls.read, { playerId })).break !== null;
  }

  private async obstaclesOf(account: AccountRow): Promise<AnswerOf<'myObstacles'>> {
    const [{ obstacles }, isOnBreak] = await Promise.all([
      this.obstacles.survey(account),
      this.isOnBreak(account.id),
    ]);
    return { obstacles, isOnBreak };
  }

  private export(account: AccountRow, { player }: Bearer): Promise<StreamableFile> {
    return this.exports.start(player.id, async () => {
      await this.limits.spend('accountExport', `${player.id}/${account.id}`);
      const text = await this.accountExport.textOf(account, player.id);
      return { fileName: `account-${account.id}.json`, mediaType: 'application/json', text };
    });
  }

  private async own({ player }: Bearer): Promise<AccountRow> {
    const account = await this.accounts.withId(player.id);
    if (!account) throw noAccount();
    return account;
  }
}
