import { tableLog } from '@cardroom/contracts/table-service';
import { Keyring, Log } from '@cardroom/event-log';
import { CONFIG, Hosting, postgresProvider, redisProvider } from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccountStore } from './accounts/account-store.js';
import { AccountsController } from './accounts/accounts-controller.js';
import { Bearers } from './accounts/bearers.js';
import { Sessions } from './accounts/sessions.js';
import { SignIn } from './accounts/sign-in.js';
import { adminControllers, adminProviders } from './admin/admin-feature.js';
import { BotSeats } from './bots/bot-seats.js';
import { BotsController } from './bots/bots-controller.js';
import { casinoControllers, casinoProviders } from './casino/casino-feature.js';
import { Chat } from './chat/chat.js';
import { MutesController } from './chat/mutes-controller.js';
import { Mutes } from './chat/mutes.js';
import type { GatewayConfig } from './config.js';
import { DocumentsController } from './documents/documents-controller.js';
import { PlayerNames } from './finance/player-names.js';
import { PostingsController } from './finance/postings-controller.js';
import { ReconciliationController } from './finance/reconciliation-controller.js';
import { ReportsController } from './finance/reports-controller.js';
import { HandsController } from './hands/hands-controller.js';
import { AccessGuard } from './http/access-guard.js';
import { ProblemFilter } from './http/problem-filter.js';
import { IntegrityController } from './integrity/integrity-controller.js';
import { Attendance } from './live/attendance.js';
import { Breaks } from './protection/breaks.js';
import { ProtectionController } from './protection/protection-controller.js';
import { Pulse } from './pulse.js';
import { RateLimits } from './rate-limits.js';
import { ModeGuard } from './room/mode-guard.js';
import { LossController } from './room/loss-controller.js';
import { RoomController } from './room/room-controller.js';
import { RoomState } from './room/room-state.js';
import { gatewaySchema } from './schema.js';
import { Dispatch } from './socket/dispatch.js';
import { Roster } from './socket/roster.js';
import { SocketServer } from './socket/socket-server.js';
import { Invitations } from './tables/invitations.js';
import { Lobby } from './tables/lobby.js';
import { TableChannels } from './tables/table-channels.js';
import { TableMessages } from './tables/table-messages.js';
import { TablesController } from './tables/tables-controller.js';
import { Tables } from './tables/tables.js';
import { tournamentControllers, tournamentProviders } from './tournaments/tournaments-feature.js';
import { WaitingController } from './waiting/waiting-controller.js';
import { FreeChips } from './wallet/free-chips.js';
import { ParkedChips } from './wallet/parked-chips.js';
import { WalletController } from './wallet/wallet-controller.js';
import { WalletUpdates } from './wallet/wallet-updates.js';

@Module({
  controllers: [
    AccountsController,
    BotsController,
    DocumentsController,
    HandsController,
    IntegrityController,
    MutesController,
    PostingsController,
    ProtectionController,
    ReconciliationController,
    ReportsController,
    LossController,
    RoomController,
    TablesController,
    WaitingController,
    WalletController,
    ...adminControllers,
    ...casinoControllers,
    ...tournamentControllers,
  ],
  providers: [
    postgresProvider(gatewaySchema),
    redisProvider,
    ModeGuard,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    {
      provide: Keyring,
      inject: [CONFIG],
      useFactory: (config: GatewayConfig) => new Keyring({ hole: config.holeKeys }),
    },
    {
      provide: Log,
      inject: [Hosting, Keyring],
      useFactory: (hosting: Hosting, keyring: Keyring) => hosting.openLog(tableLog, keyring),
    },
    ...[AccountStore, Bearers, Sessions, SignIn],
    ...[Tables, TableChannels, TableMessages, Invitations, Lobby, BotSeats, Chat, Mutes],
    ...[FreeChips, ParkedChips, WalletUpdates, PlayerNames, Breaks],
    ...adminProviders,
    ...casinoProviders,
    ...tournamentProviders,
    ...[Attendance, SocketServer, Dispatch, Roster, RateLimits, RoomState, Pulse],
  ],
})
export class GatewayModule {}
