import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { ChatExpiry } from './chat-expiry.js';
import { ChatLines } from './chat-lines.js';
import { ChatViewers } from './chat-viewers.js';
import { Chat } from './chat.js';
import { MutesController } from './mutes-controller.js';
import { Mutes } from './mutes.js';
import { ReportChat } from './report-chat.js';
import { StaffMutesController } from './staff-mutes-controller.js';
import { StaffMutes } from './staff-mutes.js';

@Module({
  imports: [AccountsModule],
  controllers: [MutesController, StaffMutesController],
  providers: [Chat, ChatExpiry, ChatLines, ChatViewers, Mutes, ReportChat, StaffMutes],
  exports: [Chat, ChatLines, ChatViewers, ReportChat, StaffMutes],
})
export class ChatModule {}
