import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { HandsController } from './hands-controller.js';

@Module({
  imports: [AccountsModule],
  controllers: [HandsController],
})
export class HandsModule {}
