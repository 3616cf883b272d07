import { Module } from '@nestjs/common';
import { ChatModule } from '../chat/chat-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { AdminTablesController } from './admin-tables-controller.js';
import { BarredController } from './barred-controller.js';
import { ChatRecordsController } from './chat-records-controller.js';

@Module({
  imports: [ChatModule, TablesModule],
  controllers: [AdminTablesController, BarredController, ChatRecordsController],
})
export class TableAdminModule {}
