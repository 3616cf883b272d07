import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables-module.js';
import { TournamentsModule } from '../tournaments/tournaments-module.js';
import { BanCalls } from './ban-calls.js';
import { RemovalRecords } from './removal-records.js';
import { RemovalWorkflow } from './removal-workflow.js';
import { Removals } from './removals.js';

@Module({
  imports: [TablesModule, TournamentsModule],
  providers: [BanCalls, RemovalRecords, Removals, RemovalWorkflow],
  exports: [Removals],
})
export class RemovalsModule {}
