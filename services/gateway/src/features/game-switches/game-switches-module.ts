import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { GameSwitches } from './game-switches.js';
import { GamesController } from './games-controller.js';
import { PausedTables } from './paused-tables.js';

@Module({
  imports: [GamesModule, TablesModule],
  controllers: [GamesController],
  providers: [GameSwitches, PausedTables],
  exports: [GameSwitches],
})
export class GameSwitchesModule {}
