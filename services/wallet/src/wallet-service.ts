import { walletLog } from '@cardroom/contracts/wallet';
import { EventStore } from '@cardroom/event-log';
import { LogRuntime, postgresProvider, type Service } from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import { WalletConfig } from './config.js';
import { walletSchema } from './database/migrations/index.js';
import { ErasureCalls } from './erasure/erasure-calls.js';
import { openGameLogs } from './games.js';
import { LedgerCalls } from './ledger/ledger-calls.js';
import { Ledger } from './ledger/ledger.js';
import { WalletMetrics } from './metrics.js';
import { Outbox, OWN_LOG } from './outbox/outbox.js';
import { OutboxRepository } from './outbox/outbox-repository.js';
import { GAME_LOGS } from './payments/game-log.js';
import { Payments } from './payments/payments.js';
import { PaymentsRepository } from './payments/payments-repository.js';
import { PostedCalls } from './payments/posted-calls.js';
import { PostingCalls } from './postings/posting-calls.js';
import { PostingFeedCalls } from './postings/posting-feed-calls.js';
import { SheetCalls } from './postings/sheet-calls.js';
import { SheetsRepository } from './postings/sheets-repository.js';
import { ProtectionCalls } from './protection/protection-calls.js';
import { Reconciler } from './reconciliation/reconciler.js';
import { ReconciliationCalls } from './reconciliation/reconciliation-calls.js';
import { Runs } from './reconciliation/runs.js';
import { Schedule } from './reconciliation/schedule.js';
import { LossCalls } from './recovery/loss-calls.js';
import { RecordsWatch } from './recovery/records-watch.js';
import { ReportCalls } from './reports/report-calls.js';
import { Reports } from './reports/reports.js';
import { BalanceCalls } from './statements/balance-calls.js';
import { ZoneCalls } from './reports/zone-calls.js';
import { StatementCalls } from './statements/statement-calls.js';
import { TimelineCalls } from './statements/timeline-calls.js';
import { WhereaboutsCalls } from './top-ups/whereabouts-calls.js';

@Module({
  providers: [
    postgresProvider(walletSchema),
    {
      provide: OWN_LOG,
      inject: [LogRuntime],
      useFactory: (runtime: LogRuntime) => runtime.openLog(walletLog),
    },
    { provide: GAME_LOGS, inject: [EventStore], useFactory: openGameLogs },
    Ledger,
    Outbox,
    OutboxRepository,
    Payments,
    PaymentsRepository,
    Reconciler,
    RecordsWatch,
    Reports,
    Runs,
    Schedule,
    SheetsRepository,
    WalletMetrics,
    LedgerCalls,
    PostedCalls,
    BalanceCalls,
    StatementCalls,
    TimelineCalls,
    WhereaboutsCalls,
    PostingCalls,
    PostingFeedCalls,
    SheetCalls,
    ProtectionCalls,
    ErasureCalls,
    ReportCalls,
    ZoneCalls,
    ReconciliationCalls,
    LossCalls,
  ],
})
class WalletModule {}

export const walletService: Service<WalletConfig> = {
  name: 'wallet',
  config: WalletConfig,
  module: WalletModule,
};
