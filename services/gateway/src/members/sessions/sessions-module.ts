import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts-module.js';
import { Sessions } from './sessions.js';

@Module({
  imports: [AccountsModule],
  providers: [Sessions],
  exports: [Sessions],
})
export class SessionsModule {}
