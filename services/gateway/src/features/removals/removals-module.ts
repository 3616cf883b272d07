import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables-module.js';
import { TournamentsModule } from '../tournaments/tournaments-module.js';
import { BreakSweep } from './breaks.js';
import { Evictions } from './evictions.js';

@Module({
  imports: [TablesModule, TournamentsModule],
  providers: [BreakSweep, Evictions],
  exports: [BreakSweep],
})
export class RemovalsModule {}
