import { Module } from '@nestjs/common';
import { TournamentsModule } from '../tournaments/tournaments-module.js';
import { ChipsElsewhereCounter } from './chips-elsewhere.js';
import { StatementController } from './statement-controller.js';
import { WalletController } from './wallet-controller.js';

@Module({
  imports: [TournamentsModule],
  controllers: [WalletController, StatementController],
  providers: [ChipsElsewhereCounter],
  exports: [ChipsElsewhereCounter],
})
export class WalletModule {}
