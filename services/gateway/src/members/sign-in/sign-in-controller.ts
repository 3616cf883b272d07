import type { Account, AnswerOf, Session } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { Sessions } from '../sessions/sessions.js';
import { SignIn } from './sign-in.js';

@Controller()
export class SignInController {
  constructor(
    private readonly signIn: SignIn,
    private readonly sessions: Sessions,
  ) {}

  @Route('register')
  register(@Ask() { body, address, idempotencyKey }: Asked<'register'>): Promise<Session> {
    return this.signIn.signUp({ ...body, address, idempotencyKey });
  }

  @Route('guest')
  guest(@Ask() { body, address, idempotencyKey }: Asked<'guest'>): Promise<Session> {
    return this.signIn.signUp({ name: body.name, address, idempotencyKey });
  }

  @Route('login')
  login(@Ask() { body, address }: Asked<'login'>): Promise<Session> {
    return this.signIn.login(body, address);
  }

  @Route('refresh')
  refresh(@Ask() { body }: Asked<'refresh'>): Promise<Session> {
    return this.sessions.refresh(body.refreshToken);
  }

  @Route('logout')
  async logout(@Ask() { body: { refreshToken }, token }: Asked<'logout'>): Promise<AnswerOf<'logout'>> {
    await (refreshToken === undefined ? this.sessions.endByToken(token) : this.sessions.end(refreshToken));
    return {};
  }

  @Route('me')
  me(@Ask() { bearer }: Asked<'me'>): Account {
    return { player: bearer.player, roles: [...bearer.roles] };
  }
}
