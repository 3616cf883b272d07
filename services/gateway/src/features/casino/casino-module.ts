import { casinoLog } from '@cardroom/contracts/casino';
import { Hosting } from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games-module.js';
import { CASINO_EVENTS, CasinoChannels } from './casino-channels.js';
import { Casino } from './casino.js';
import { HedgeEmController } from './hedgeem-controller.js';
import { ProofsController } from './proofs-controller.js';
import { RouletteController } from './roulette-controller.js';
import { RouletteMessages } from './roulette-messages.js';

@Module({
  imports: [GamesModule],
  controllers: [HedgeEmController, ProofsController, RouletteController],
  providers: [
    {
      provide: CASINO_EVENTS,
      inject: [Hosting],
      useFactory: (hosting: Hosting) => hosting.openLog(casinoLog),
    },
    Casino,
    CasinoChannels,
    RouletteMessages,
  ],
})
export class CasinoModule {}
