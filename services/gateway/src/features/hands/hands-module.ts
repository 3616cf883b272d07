import { Module } from '@nestjs/common';
import { HandsController } from './hands-controller.js';

@Module({
  controllers: [HandsController],
})
export class HandsModule {}
