import {
  type Account,
  type AnswerOf,
  isStaff,
  type Session,
  type SessionWithCodes,
} from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { isKey } from '../access/live-keys.js';
import { accountOf, AccountStore } from '../accounts/account-store.js';
import { AdminLog } from '../admin-log/admin-log.js';
import { SignUpGate } from '../admission/sign-up-gate.js';
import { Sessions } from '../sessions/sessions.js';
import { SignUp } from './sign-up.js';

@Controller()
export class SignInController {
  constructor(
    private readonly signUp: SignUp,
    private readonly gate: SignUpGate,
    private readonly sessions: Sessions,
    private readonly accounts: AccountStore,
    private readonly log: AdminLog,
  ) {}

  @Route('register')
  async register(@Ask() asked: Asked<'register'>): Promise<SessionWithCodes> {
    const { body, address, token, commandId } = asked;
    const bearer = await this.gate.bearerOf(token);
    const open = (): Promise<SessionWithCodes> =>
      this.signUp.open({ ...asked, ...body }, () => this.gate.forMember(body.invitation, address, bearer));
    if (!bearer || !isStaff(bearer)) return open();
    // The route is open to anyone, so the admin log does not take it by itself.
    const use = { bearer, address, commandId, action: 'register', isLook: false, input: {} };
    return this.log.around(use, async () => {
      const session = await open();
      await this.log.add(commandId, { id: session.player.id });
      return session;
    });
  }

  @Route('guest')
  guest(@Ask() asked: Asked<'guest'>): Promise<Session> {
    return this.signUp.open({ ...asked, ...asked.body }, () => this.gate.forGuest(asked.address));
  }

  @Route('refresh')
  refresh(@Ask() asked: Asked<'refresh'>): Promise<Session> {
    return this.sessions.refresh(asked.body.refreshToken, asked);
  }

  @Route('logout')
  async logout(@Ask() { body: { refreshToken }, token }: Asked<'logout'>): Promise<AnswerOf<'logout'>> {
    await (refreshToken === undefined ? this.sessions.endByToken(token) : this.sessions.end(refreshToken));
    return {};
  }

  @Route('me')
  async me(@Ask() { bearer }: Asked<'me'>): Promise<Account> {
    const row = await this.accounts.withId(bearer.player.id);
    const kind = isKey(bearer) ? 'key' : row ? accountOf(row).kind : 'operator';
    return { player: bearer.player, kind, roles: [...bearer.roles] };
  }
}
