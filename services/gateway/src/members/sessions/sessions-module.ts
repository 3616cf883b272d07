import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { AccountsModule } from '../accounts/accounts-module.js';
import { OwnSessions } from './own-sessions.js';
import { SessionUse } from './session-use.js';
import { SessionsController } from './sessions-controller.js';
import { Sessions } from './sessions.js';

@Module({
  imports: [AccountsModule],
  controllers: [SessionsController],
  providers: [{ provide: APP_INTERCEPTOR, useClass: SessionUse }, OwnSessions, Sessions],
  exports: [OwnSessions, Sessions],
})
export class SessionsModule {}
