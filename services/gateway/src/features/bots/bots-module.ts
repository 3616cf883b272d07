import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { SessionsModule } from '../../members/sessions/sessions-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { BotSeats } from './bot-seats.js';
import { BotsController } from './bots-controller.js';

@Module({
  imports: [AccountsModule, SessionsModule, TablesModule],
  controllers: [BotsController],
  providers: [BotSeats],
})
export class BotsModule {}
