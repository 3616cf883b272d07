import { Module } from '@nestjs/common';
import { AccountStore } from './account-store.js';
import { ErasedAccounts } from './erased-accounts.js';
import { Names } from './names.js';
import { PlayerNames } from './player-names.js';
import { WelcomeChips } from './welcome-chips.js';

@Module({
  providers: [AccountStore, ErasedAccounts, Names, PlayerNames, WelcomeChips],
  exports: [AccountStore, ErasedAccounts, Names, PlayerNames, WelcomeChips],
})
export class AccountsModule {}
