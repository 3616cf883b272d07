import { Module } from '@nestjs/common';
import { ModeGuard } from './mode-guard.js';
import { RoomController } from './room-controller.js';
import { RoomState } from './room-state.js';

@Module({
  controllers: [RoomController],
  providers: [ModeGuard, RoomState],
  exports: [RoomState],
})
export class RoomModule {}
