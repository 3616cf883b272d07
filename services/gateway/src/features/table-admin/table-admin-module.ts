import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables-module.js';
import { AdminTablesController } from './admin-tables-controller.js';

@Module({
  imports: [TablesModule],
  controllers: [AdminTablesController],
})
export class TableAdminModule {}
