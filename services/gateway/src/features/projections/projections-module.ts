import { Module } from '@nestjs/common';
import { AdminLogModule } from '../../members/admin-log/admin-log-module.js';
import { ProjectionsController } from './projections-controller.js';

@Module({
  imports: [AdminLogModule],
  controllers: [ProjectionsController],
})
export class ProjectionsModule {}
