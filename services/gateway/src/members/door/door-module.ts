import { Module } from '@nestjs/common';
import { AdminLogModule } from '../admin-log/admin-log-module.js';
import { CodesModule } from '../codes/codes-module.js';
import { Door } from './door.js';
import { InvitationStore } from './invitation-store.js';
import { InvitationsController } from './invitations-controller.js';

@Module({
  imports: [AdminLogModule, CodesModule],
  controllers: [InvitationsController],
  providers: [Door, InvitationStore],
  exports: [Door],
})
export class DoorModule {}
