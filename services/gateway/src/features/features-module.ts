import { Module } from '@nestjs/common';
import { forwardingControllers } from '../transport/http/forwarding.js';
import { BotsModule } from './bots/bots-module.js';
import { CasinoModule } from './casino/casino-module.js';
import { ChatModule } from './chat/chat-module.js';
import { DocumentsModule } from './documents/documents-module.js';
import { FinanceModule } from './finance/finance-module.js';
import { GameSwitchesModule } from './game-switches/game-switches-module.js';
import { GamesModule } from './games/games-module.js';
import { HandLinksModule } from './hand-links/hand-links-module.js';
import { HeartbeatModule } from './heartbeat/heartbeat-module.js';
import { ImportsModule } from './imports/imports-module.js';
import { IntegrityModule } from './integrity/integrity-module.js';
import { LinksModule } from './links/links-module.js';
import { LogsModule } from './logs/logs-module.js';
import { NotesModule } from './notes/notes-module.js';
import { OverviewModule } from './overview/overview-module.js';
import { PrivacyModule } from './privacy/privacy-module.js';
import { PrivateEventsModule } from './private-events/private-events-module.js';
import { ProjectionsModule } from './projections/projections-module.js';
import { ProtectionModule } from './protection/protection-module.js';
import { RecoveryModule } from './recovery/recovery-module.js';
import { RemovalsModule } from './removals/removals-module.js';
import { RoomAdminModule } from './room-admin/room-admin-module.js';
import { RoomModule } from './room/room-module.js';
import { SchedulesModule } from './schedules/schedules-module.js';
import { SeasonsModule } from './seasons/seasons-module.js';
import { TableAdminModule } from './table-admin/table-admin-module.js';
import { TablesModule } from './tables/tables-module.js';
import { TimelineModule } from './timeline/timeline-module.js';
import { TournamentsModule } from './tournaments/tournaments-module.js';
import { WaitingModule } from './waiting/waiting-module.js';
import { WalletModule } from './wallet/wallet-module.js';
import { WebhooksModule } from './webhooks/webhooks-module.js';

@Module({
  imports: [
    BotsModule,
    CasinoModule,
    ChatModule,
    DocumentsModule,
    FinanceModule,
    GameSwitchesModule,
    GamesModule,
    HandLinksModule,
    HeartbeatModule,
    ImportsModule,
    IntegrityModule,
    LinksModule,
    LogsModule,
    NotesModule,
    OverviewModule,
    PrivacyModule,
    PrivateEventsModule,
    ProjectionsModule,
    ProtectionModule,
    RecoveryModule,
    RemovalsModule,
    RoomAdminModule,
    RoomModule,
    SchedulesModule,
    SeasonsModule,
    TableAdminModule,
    TablesModule,
    TournamentsModule,
    WaitingModule,
    WalletModule,
    WebhooksModule,
    TimelineModule,
  ],
  controllers: forwardingControllers(),
})
export class FeaturesModule {}
