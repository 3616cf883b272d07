import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts-module.js';
import { AdminLogModule } from '../admin-log/admin-log-module.js';
import { CodesModule } from '../codes/codes-module.js';
import { PasswordsModule } from '../passwords/passwords-module.js';
import { SecondFactorModule } from '../second-factor/second-factor-module.js';
import { SessionsModule } from '../sessions/sessions-module.js';
import { AccountRecords } from './account-records.js';
import { AdminAccountsController } from './admin-accounts-controller.js';
import { FirstAdminController } from './first-admin-controller.js';
import { FirstAdmin } from './first-admin.js';
import { SecondFactorController } from './second-factor-controller.js';

@Module({
  imports: [AccountsModule, AdminLogModule, CodesModule, PasswordsModule, SecondFactorModule, SessionsModule],
  controllers: [AdminAccountsController, FirstAdminController, SecondFactorController],
  providers: [AccountRecords, FirstAdmin],
  exports: [AccountRecords],
})
export class StaffModule {}
