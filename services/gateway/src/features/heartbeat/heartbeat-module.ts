import { Module } from '@nestjs/common';
import { RoomModule } from '../room/room-module.js';
import { Pulse } from './pulse.js';

@Module({
  imports: [RoomModule],
  providers: [Pulse],
})
export class HeartbeatModule {}
