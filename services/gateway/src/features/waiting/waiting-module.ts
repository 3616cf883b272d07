import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { WaitingController } from './waiting-controller.js';

@Module({
  imports: [GamesModule, TablesModule],
  controllers: [WaitingController],
})
export class WaitingModule {}
