import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts-module.js';
import { CodesModule } from '../codes/codes-module.js';
import { DoorModule } from '../door/door-module.js';
import { SecondFactorModule } from '../second-factor/second-factor-module.js';
import { SessionsModule } from '../sessions/sessions-module.js';
import { PasswordsController } from './passwords-controller.js';
import { Passwords } from './passwords.js';
import { RecoveryCodes } from './recovery-codes.js';
import { ResetsController } from './resets-controller.js';
import { Resets } from './resets.js';

@Module({
  imports: [AccountsModule, CodesModule, DoorModule, SecondFactorModule, SessionsModule],
  controllers: [PasswordsController, ResetsController],
  providers: [Passwords, RecoveryCodes, Resets],
  exports: [Passwords, RecoveryCodes],
})
export class PasswordsModule {}
