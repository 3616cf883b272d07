import type { AnswerOf } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { OwnSessions } from './own-sessions.js';

@Controller()
export class SessionsController {
  constructor(private readonly sessions: OwnSessions) {}

  @Route('sessions')
  list(@Ask() { bearer, query }: Asked<'sessions'>): Promise<AnswerOf<'sessions'>> {
    return this.sessions.page(bearer, query);
  }

  @Route('endSession')
  async end(@Ask() { bearer, params }: Asked<'endSession'>): Promise<AnswerOf<'endSession'>> {
    await this.sessions.end(bearer, params.id);
    return {};
  }

  @Route('endOtherSessions')
  async endOthers(@Ask() { bearer }: Asked<'endOtherSessions'>): Promise<AnswerOf<'endOtherSessions'>> {
    await this.sessions.endOthers(bearer);
    return {};
  }
}
