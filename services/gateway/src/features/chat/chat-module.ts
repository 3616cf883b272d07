import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { Chat } from './chat.js';
import { MutesController } from './mutes-controller.js';
import { Mutes } from './mutes.js';

@Module({
  imports: [AccountsModule],
  controllers: [MutesController],
  providers: [Chat, Mutes],
  exports: [Chat],
})
export class ChatModule {}
