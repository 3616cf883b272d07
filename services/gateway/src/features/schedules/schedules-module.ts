import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games-module.js';
import { RoomModule } from '../room/room-module.js';
import { OpeningCalls } from './opening-calls.js';
import { SchedulesController } from './schedules-controller.js';

@Module({ imports: [GamesModule, RoomModule], controllers: [SchedulesController], providers: [OpeningCalls] })
export class SchedulesModule {}
