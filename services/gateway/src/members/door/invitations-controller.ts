import type { AnswerOf, Invitation } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { AdminLog } from '../admin-log/admin-log.js';
import { InvitationStore } from './invitation-store.js';

@Controller()
export class InvitationsController {
  constructor(
    private readonly invitations: InvitationStore,
    private readonly log: AdminLog,
  ) {}

  @Route('invite')
  async make(@Ask() { body, commandId }: Asked<'invite'>): Promise<AnswerOf<'invite'>> {
    const made = await this.invitations.make(body, commandId);
    await this.log.add(commandId, { id: made.id });
    return made;
  }

  @Route('invitations')
  list(@Ask() { query }: Asked<'invitations'>): Promise<AnswerOf<'invitations'>> {
    return this.invitations.page(query);
  }

  @Route('withdrawInvitation')
  withdraw(@Ask() { params }: Asked<'withdrawInvitation'>): Promise<Invitation> {
    return this.invitations.withdraw(params.id);
  }
}
