import { tableLog } from '@cardroom/contracts/table-service';
import { Host, Keyring, Log } from '@cardroom/event-log';
import { Bus, CONFIG, LogRuntime, postgresProvider, redisProvider } from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import type { TableConfig } from './config.js';
import { Exclusions } from './dealing/exclusions.js';
import { TableCalls } from './dealing/table-calls.js';
import { TableCloser } from './dealing/table-closer.js';
import { type TableLog, tableKind } from './dealing/table-kind.js';
import { TableMetrics } from './dealing/table-metrics.js';
import { ErasedNames } from './histories/erased-names.js';
import { ExportCalls } from './histories/export-calls.js';
import { HandFeedCalls } from './histories/hand-feed-calls.js';
import { HandStore } from './histories/hand-store.js';
import { HistoryCalls } from './histories/history-calls.js';
import { HistoryProjection } from './histories/history-projection.js';
import { ProofCalls } from './histories/proof-calls.js';
import { ResultCalls } from './histories/result-calls.js';
import { tablesSchema } from './histories/schema.js';
import { SearchCalls } from './histories/search-calls.js';
import { TallyCalls } from './histories/tally-calls.js';
import { LeadCalls } from './integrity/lead-calls.js';
import { PictureProjection } from './pictures/picture-projection.js';

@Module({
  providers: [
    postgresProvider(tablesSchema),
    redisProvider,
    {
      provide: Keyring,
      inject: [CONFIG],
      useFactory: (config: TableConfig) => new Keyring({ dealer: config.dealerKeys, hole: config.holeKeys }),
    },
    {
      provide: Log,
      inject: [LogRuntime, Keyring],
      useFactory: (runtime: LogRuntime, keyring: Keyring) => runtime.openLog(tableLog, keyring),
    },
    {
      provide: Host,
      inject: [LogRuntime, Log, Bus, Keyring],
      useFactory: (runtime: LogRuntime, log: TableLog, bus: Bus, keyring: Keyring) =>
        runtime.host(log, { ...tableKind(bus), beforeWake: new Exclusions(bus).beforeDeal }, keyring),
    },
    TableCalls,
    TableCloser,
    PictureProjection,
    HandStore,
    HistoryProjection,
    ErasedNames,
    ExportCalls,
    HandFeedCalls,
    HistoryCalls,
    LeadCalls,
    ProofCalls,
    ResultCalls,
    SearchCalls,
    TallyCalls,
    TableMetrics,
  ],
})
export class TableModule {}
