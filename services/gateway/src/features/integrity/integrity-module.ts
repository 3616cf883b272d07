import { Module } from '@nestjs/common';
import { ChatModule } from '../chat/chat-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { PlayerReportsController } from './player-reports-controller.js';
import { StaffReportsController } from './staff-reports-controller.js';

@Module({
  imports: [ChatModule, TablesModule],
  controllers: [PlayerReportsController, StaffReportsController],
})
export class IntegrityModule {}
