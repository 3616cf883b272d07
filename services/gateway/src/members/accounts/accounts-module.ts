import { Module } from '@nestjs/common';
import { AccountStore } from './account-store.js';
import { Names } from './names.js';
import { PlayerNames } from './player-names.js';
import { WelcomeChips } from './welcome-chips.js';

@Module({
  providers: [AccountStore, Names, PlayerNames, WelcomeChips],
  exports: [AccountStore, Names, PlayerNames, WelcomeChips],
})
export class AccountsModule {}
