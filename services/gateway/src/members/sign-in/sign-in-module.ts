import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts-module.js';
import { AdminLogModule } from '../admin-log/admin-log-module.js';
import { DoorModule } from '../door/door-module.js';
import { PasswordsModule } from '../passwords/passwords-module.js';
import { SecondFactorModule } from '../second-factor/second-factor-module.js';
import { SessionsModule } from '../sessions/sessions-module.js';
import { SignInController } from './sign-in-controller.js';
import { SignIn } from './sign-in.js';
import { SignUp } from './sign-up.js';

@Module({
  imports: [AccountsModule, AdminLogModule, DoorModule, PasswordsModule, SecondFactorModule, SessionsModule],
  controllers: [SignInController],
  providers: [SignIn, SignUp],
  exports: [SignUp],
})
export class SignInModule {}
