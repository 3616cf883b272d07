import { type CasinoEvent, casinoLog } from '@cardroom/contracts/casino';
import { Host, Keyring, Log } from '@cardroom/event-log';
import {
  Bus,
  CONFIG,
  LogRuntime,
  postgresProvider,
  redisProvider,
  type Service,
} from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import { CasinoConfig } from './config/config.js';
import { PlannedTables } from './config/planned-tables.js';
import { Workers } from './games/workers.js';
import { RoundCalls } from './history/round-calls.js';
import { RoundProjection } from './history/round-projection.js';
import { Rounds } from './history/rounds.js';
import { Absences } from './hosting/absences.js';
import { casinoKind } from './hosting/casino-kind.js';
import { StoredPictures } from './hosting/stored-pictures.js';
import { ListingProjection } from './listings/listing-projection.js';
import { Listings } from './listings/listings.js';
import { casinoSchema } from './listings/schema.js';
import { CasinoCalls } from './routes/casino-calls.js';
import { Tables } from './routes/tables.js';

@Module({
  providers: [
    postgresProvider(casinoSchema),
    redisProvider,
    {
      provide: Keyring,
      inject: [CONFIG],
      useFactory: (config: CasinoConfig) => new Keyring({ dealer: config.dealerKeys }),
    },
    {
      provide: Log,
      inject: [LogRuntime, Keyring],
      useFactory: (runtime: LogRuntime, keyring: Keyring) => runtime.openLog(casinoLog, keyring),
    },
    {
      provide: Host,
      inject: [LogRuntime, Log, Keyring, CONFIG, Bus, Workers],
      useFactory: (
        runtime: LogRuntime,
        log: Log<CasinoEvent>,
        keyring: Keyring,
        config: CasinoConfig,
        bus: Bus,
        workers: Workers,
      ) => runtime.host(log, casinoKind(config.casinoFile.house, bus, workers), keyring),
    },
    Workers,
    Absences,
    StoredPictures,
    ListingProjection,
    Listings,
    PlannedTables,
    Tables,
    CasinoCalls,
    RoundProjection,
    Rounds,
    RoundCalls,
  ],
})
class CasinoModule {}

export const casinoService: Service<CasinoConfig> = {
  name: 'casino',
  config: CasinoConfig,
  module: CasinoModule,
};
