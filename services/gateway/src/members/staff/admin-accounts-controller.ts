import type { AccountRecord, Page } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { decreeIn } from '../../base/decree.js';
import { Refusal } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { AccountRecords } from './account-records.js';

@Controller()
export class AdminAccountsController {
  constructor(private readonly records: AccountRecords) {}

  @Route('findAccounts')
  find(@Ask() { query }: Asked<'findAccounts'>): Promise<Page<AccountRecord>> {
    return this.records.find(query);
  }

  @Route('inspectAccount')
  inspect(@Ask() { params }: Asked<'inspectAccount'>): Promise<AccountRecord> {
    return this.records.withId(params.id);
  }

  @Route('banAccount')
  ban(@Ask() asked: Asked<'banAccount'>): Promise<AccountRecord> {
    if (asked.params.id === asked.bearer.player.id)
      throw new Refusal('OWN_ACCOUNT', 'You could not lift a ban on yourself. Ask another admin.');
    return this.records.ban(asked.params.id, decreeIn(asked));
  }

  @Route('unbanAccount')
  unban(@Ask() { params }: Asked<'unbanAccount'>): Promise<AccountRecord> {
    return this.records.unban(params.id);
  }

  @Route('grantRole')
  grant(@Ask() { params }: Asked<'grantRole'>): Promise<AccountRecord> {
    return this.records.grant(params.id, params.role);
  }

  @Route('revokeRole')
  revoke(@Ask() { params }: Asked<'revokeRole'>): Promise<AccountRecord> {
    return this.records.revoke(params.id, params.role);
  }
}
