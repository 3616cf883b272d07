import { Module } from '@nestjs/common';
import { CodesModule } from '../codes/codes-module.js';
import { SessionsModule } from '../sessions/sessions-module.js';
import { SecondFactors } from './second-factors.js';
import { SignInStep } from './sign-in-step.js';

@Module({
  imports: [CodesModule, SessionsModule],
  providers: [SecondFactors, SignInStep],
  exports: [SecondFactors, SignInStep],
})
export class SecondFactorModule {}
