import type { AnswerOf, FirstLink, SessionWithCodes } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { FirstAdmin } from './first-admin.js';

@Controller()
export class FirstAdminController {
  constructor(private readonly firstAdmin: FirstAdmin) {}

  @Route('issueFirstLink')
  issue(@Ask() { commandId }: Asked<'issueFirstLink'>): Promise<FirstLink> {
    return this.firstAdmin.issueLink(commandId);
  }

  @Route('checkFirstLink')
  async check(@Ask() { body, address }: Asked<'checkFirstLink'>): Promise<AnswerOf<'checkFirstLink'>> {
    await this.firstAdmin.find({ body, address });
    return {};
  }

  @Route('registerFirstAdmin')
  register(@Ask() asked: Asked<'registerFirstAdmin'>): Promise<SessionWithCodes> {
    return this.firstAdmin.register(asked);
  }

  @Route('becomeFirstAdmin')
  promote(@Ask() asked: Asked<'becomeFirstAdmin'>): Promise<AnswerOf<'becomeFirstAdmin'>> {
    return this.firstAdmin.promote(asked);
  }
}
