import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts-module.js';
import { AccountRecords } from './account-records.js';
import { AdminAccountsController } from './admin-accounts-controller.js';

@Module({
  imports: [AccountsModule],
  controllers: [AdminAccountsController],
  providers: [AccountRecords],
})
export class StaffModule {}
