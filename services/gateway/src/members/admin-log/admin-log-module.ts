import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { AdminLog } from './admin-log.js';
import { AdminWitness } from './admin-witness.js';

@Module({
  providers: [{ provide: APP_INTERCEPTOR, useClass: AdminWitness }, AdminLog],
  exports: [AdminLog],
})
export class AdminLogModule {}
