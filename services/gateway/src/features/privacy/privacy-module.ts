import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { ChatModule } from '../chat/chat-module.js';
import { NotesModule } from '../notes/notes-module.js';
import { RemovalsModule } from '../removals/removals-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { TournamentsModule } from '../tournaments/tournaments-module.js';
import { WalletModule } from '../wallet/wallet-module.js';
import { WebhooksModule } from '../webhooks/webhooks-module.js';
import { AccountExport } from './account-export.js';
import { AccountTables } from './account-tables.js';
import { ErasedCalls } from './erased-calls.js';
import { Erasure } from './erasure.js';
import { LinkedEntrants } from './linked-entrants.js';
import { Obstacles } from './obstacles.js';
import { OwnRecords } from './own-records.js';
import { PrivacyController } from './privacy-controller.js';
import { Relabelling } from './relabelling.js';
import { Renames } from './renames.js';

@Module({
  imports: [
    ChatModule,
    NotesModule,
    RemovalsModule,
    TablesModule,
    TournamentsModule,
    WalletModule,
    WebhooksModule,
  ],
  controllers: [PrivacyController],
  providers: [
    AccountTables,
    { provide: APP_INTERCEPTOR, useClass: Relabelling },
    AccountExport,
    ErasedCalls,
    Erasure,
    LinkedEntrants,
    Obstacles,
    OwnRecords,
    Renames,
  ],
  exports: [Erasure],
})
export class PrivacyModule {}
