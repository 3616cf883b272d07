import { Module } from '@nestjs/common';
import { AdminLogModule } from '../../members/admin-log/admin-log-module.js';
import { GameSwitchesModule } from '../game-switches/game-switches-module.js';
import { GamesModule } from '../games/games-module.js';
import { RoomAdminController } from './room-admin-controller.js';

@Module({
  imports: [AdminLogModule, GameSwitchesModule, GamesModule],
  controllers: [RoomAdminController],
})
export class RoomAdminModule {}
