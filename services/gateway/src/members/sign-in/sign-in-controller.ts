import type { Account, AnswerOf, Session } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { accountOf, AccountStore } from '../accounts/account-store.js';
import { Sessions } from '../sessions/sessions.js';
import { SignIn } from './sign-in.js';

@Controller()
export class SignInController {
  constructor(
    private readonly signIn: SignIn,
    private readonly sessions: Sessions,
    private readonly accounts: AccountStore,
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
  async me(@Ask() { bearer }: Asked<'me'>): Promise<Account> {
    const row = await this.accounts.withId(bearer.player.id);
    return { player: bearer.player, kind: row ? accountOf(row).kind : 'operator', roles: [...bearer.roles] };
  }
}
