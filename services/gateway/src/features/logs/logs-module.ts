import { Module } from '@nestjs/common';
import { AdminLogModule } from '../../members/admin-log/admin-log-module.js';
import { LogsController } from './logs-controller.js';

@Module({
  imports: [AdminLogModule],
  controllers: [LogsController],
})
export class LogsModule {}
