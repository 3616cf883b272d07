import { Module } from '@nestjs/common';
import { RoomModule } from '../room/room-module.js';
import { Heartbeat } from './heartbeat.js';

@Module({
  imports: [RoomModule],
  providers: [Heartbeat],
})
export class HeartbeatModule {}
