import { Module } from '@nestjs/common';
import { RemovalsModule } from '../removals/removals-module.js';
import { ProtectionController } from './protection-controller.js';

@Module({
  imports: [RemovalsModule],
  controllers: [ProtectionController],
})
export class ProtectionModule {}
