import type { AnswerOf } from '@cardroom/contracts/api';
import { Controller } from '@nestjs/common';
import { Ask, type Asked, Route } from '../../transport/http/route.js';
import { SecondFactors } from '../second-factor/second-factors.js';
import { Passwords } from './passwords.js';
import { RecoveryCodes } from './recovery-codes.js';

@Controller()
export class PasswordsController {
  constructor(
    private readonly passwords: Passwords,
    private readonly recoveryCodes: RecoveryCodes,
    private readonly secondFactors: SecondFactors,
  ) {}

  @Route('setPassword')
  set(@Ask() asked: Asked<'setPassword'>): Promise<AnswerOf<'setPassword'>> {
    return this.passwords.set(asked);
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
    // With the password, a recovery code turns the second factor off.
    await this.secondFactors.mustPass(account.id, asked);
    return { recoveryCodes: await this.recoveryCodes.renew(account, commandId) };
  }
}
