import type { AnswerOf } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Kysely } from 'kysely';
import { idFrom } from '../../base/ids.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { TokenOverrides } from '../access/token-overrides.js';
import { hashPassword } from '../accounts/password-hash.js';
import { lockWithPassword } from '../accounts/password-lock.js';
import { SignUpGate } from '../admission/sign-up-gate.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Sessions } from '../sessions/sessions.js';
import { Passwords, wrongPassword } from './passwords.js';
import { RecoveryCodes } from './recovery-codes.js';

@Controller()
export class PasswordsController {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly gate: SignUpGate,
    private readonly passwords: Passwords,
    private readonly recoveryCodes: RecoveryCodes,
    private readonly secondFactors: SecondFactors,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
  ) {}

  /**
   * A first password makes a guest a member. Each password comes with new recovery codes, since whoever knew the old
   * one could have made a set. With a second factor they could not, and a new code would let them turn it off.
   */
  @Route('setPassword')
  async set(@Ask() asked: Asked<'setPassword'>): Promise<AnswerOf<'setPassword'>> {
    const { bearer, body, address, commandId } = asked;
    const account = await this.passwords.accountOf(bearer);
    const keepsCodes = await this.secondFactors.isOn(account.id);
    if (account.password_set_under === idFrom(commandId)) {
      // The answer to this same request was lost, and its new password is the current one by now.
      await this.passwords.mustBeCurrent(account, body.password);
      if (keepsCodes) return {};
      return { recoveryCodes: await this.recoveryCodes.renew(account, commandId) };
    }
    const isFirst = account.password_hash === null;
    if (isFirst) await this.sessions.mustBeOwnersOwn(bearer);
    else await this.passwords.mustBeCurrent(account, body.currentPassword);
    const pass = account.is_guest ? await this.gate.forJoining(body.invitation, address) : {};
    const hash = await hashPassword(body.password);
    const answer = await this.db.transaction().execute(async (trx) => {
      if (!(await lockWithPassword(trx, account))) throw wrongPassword();
      await this.gate.admit(trx, pass, account.id);
      await this.sessions.endOthersIn(trx, bearer);
      await this.passwords.store(trx, account.id, hash, commandId);
      return keepsCodes ? {} : { recoveryCodes: await this.recoveryCodes.issue(trx, account.id, commandId) };
    });
    await this.overrides.changed();
    return answer;
  }

  @Route('recoveryCodesLeft')
  async left(@Ask() { bearer }: Asked<'recoveryCodesLeft'>): Promise<AnswerOf<'recoveryCodesLeft'>> {
    return { left: await this.recoveryCodes.left(bearer.player.id) };
  }

  @Route('renewRecoveryCodes')
  async renew(@Ask() asked: Asked<'renewRecoveryCodes'>): Promise<AnswerOf<'renewRecoveryCodes'>> {
    const { bearer, body, commandId } = asked;
    const account = await this.passwords.accountOf(bearer);
    await this.passwords.mustBeCurrent(account, body.currentPassword);
    // The second factor is asked for, because the password and a new recovery code together could turn it off.
    await this.secondFactors.mustPass(account.id, asked);
    return { recoveryCodes: await this.recoveryCodes.renew(account, commandId) };
  }
}
