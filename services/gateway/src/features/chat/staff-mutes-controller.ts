import type { Account, AnswerOf, Page, StaffMute } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { Controller } from '@nestjs/common';
import { decisionIn } from '../../base/staff-decision.js';
import { Refusal } from '../../base/refusal.js';
import { accountOf, AccountStore } from '../../members/accounts/account-store.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { StaffMutes } from './staff-mutes.js';

const MINUTE_MS = 60_000;

@Controller()
export class StaffMutesController {
  constructor(
    private readonly mutes: StaffMutes,
    private readonly accounts: AccountStore,
  ) {}

  @Route('staffMutes')
  list(@Ask() { query }: Asked<'staffMutes'>): Promise<Page<StaffMute>> {
    return this.mutes.page(query);
  }

  @Route('imposeStaffMute')
  async impose(@Ask() asked: Asked<'imposeStaffMute'>): Promise<StaffMute> {
    const { player } = await this.accountUnder(asked.bearer, asked.params.id);
    const decree = decisionIn(asked);
    const { minutes } = asked.body;
    const until = minutes === undefined ? null : decree.at + minutes * MINUTE_MS;
    await this.mutes.impose(player.id, decree, until);
    return { player, reason: decree.reason, until, by: decree.by, at: decree.at };
  }

  @Route('liftStaffMute')
  async lift(@Ask() { bearer, params }: Asked<'liftStaffMute'>): Promise<AnswerOf<'liftStaffMute'>> {
    await this.mutes.lift((await this.accountUnder(bearer, params.id)).player.id);
    return {};
  }

  /** The floor may not mute themselves either, since a shorter mute would replace the one in force. */
  private async accountUnder(staff: Bearer, id: string): Promise<Account> {
    const row = await this.accounts.withId(id);
    if (!row) throw new Refusal('PLAYER_NOT_FOUND', 'No account has that id.', { field: 'id' });
    const account = accountOf(row);
    if (hasRole(staff, 'admin')) return account;
    if (id === staff.player.id) throw new Refusal('FORBIDDEN', 'Ask other staff to change your own mute.');
    if (hasRole(account, 'admin'))
      throw new Refusal('FORBIDDEN', "Only an admin may change an admin's mute.");
    return account;
  }
}
