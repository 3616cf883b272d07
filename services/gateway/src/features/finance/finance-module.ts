import { Module } from '@nestjs/common';
import { AccountsModule } from '../../members/accounts/accounts-module.js';
import { PostingsController } from './postings-controller.js';
import { ReconciliationController } from './reconciliation-controller.js';
import { ReportsController } from './reports-controller.js';

@Module({
  imports: [AccountsModule],
  controllers: [PostingsController, ReconciliationController, ReportsController],
})
export class FinanceModule {}
