import type { AnswerOf, ResetLink, ResetTarget, SessionWithCodes } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Resets } from './resets.js';

@Controller()
export class ResetsController {
  constructor(private readonly resets: Resets) {}

  @Route('checkResetCode')
  check(@Ask() { body, address }: Asked<'checkResetCode'>): Promise<ResetTarget> {
    return this.resets.check(body.code, address);
  }

  @Route('resetPassword')
  reset(@Ask() asked: Asked<'resetPassword'>): Promise<SessionWithCodes> {
    return this.resets.reset(asked);
  }

  @Route('issueResetLink')
  issue(@Ask() { params, commandId }: Asked<'issueResetLink'>): Promise<ResetLink> {
    return this.resets.issueLink(params.id, commandId);
  }

  @Route('pendingResetLink')
  async pending(@Ask() { params }: Asked<'pendingResetLink'>): Promise<AnswerOf<'pendingResetLink'>> {
    return { expiresAt: await this.resets.linkExpiryOf(params.id) };
  }

  @Route('withdrawResetLink')
  async withdraw(@Ask() { params }: Asked<'withdrawResetLink'>): Promise<AnswerOf<'withdrawResetLink'>> {
    await this.resets.withdrawLink(params.id);
    return {};
  }
}
