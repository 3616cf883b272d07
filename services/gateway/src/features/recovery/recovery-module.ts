import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { RoomModule } from '../room/room-module.js';
import { LossController } from './loss-controller.js';

@Module({
  imports: [AccountsModule, RoomModule],
  controllers: [LossController],
})
export class RecoveryModule {}
