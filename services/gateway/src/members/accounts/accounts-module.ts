import { Module } from '@nestjs/common';
import { AccountStore } from './account-store.js';
import { PlayerNames } from './player-names.js';
import { WelcomeChips } from './welcome-chips.js';

@Module({
  providers: [AccountStore, PlayerNames, WelcomeChips],
  exports: [AccountStore, PlayerNames, WelcomeChips],
})
export class AccountsModule {}
