import { seatingLog } from '@cardroom/contracts/seating';
import { Host, Log } from '@cardroom/event-log';
import { Bus, LogRuntime, postgresProvider, type Service } from '@cardroom/service-kit';
import { Module } from '@nestjs/common';
import { BlueprintCalls } from './blueprints/blueprint-calls.js';
import { SeatingConfig } from './config.js';
import { DirectoryCalls } from './directory/directory-calls.js';
import { DirectoryProjection } from './directory/directory-projection.js';
import { EntryUpdates } from './directory/entry-updates.js';
import { FinishFeedCalls } from './directory/finish-feed-calls.js';
import { ScheduleCalls } from './schedules/schedule-calls.js';
import { ScheduleDates } from './schedules/schedule-dates.js';
import { Scheduler } from './schedules/scheduler.js';
import { seatingSchema } from './schema.js';
import { DealCalls } from './tournaments/deal-calls.js';
import { Leagues } from './seasons/leagues.js';
import { SeasonCalls } from './seasons/season-calls.js';
import { SeasonStore } from './seasons/season-store.js';
import { LeagueCalls } from './seasons/league-calls.js';
import { EventOpener } from './templates/event-opener.js';
import { TemplateCalls } from './templates/template-calls.js';
import { TemplateStore } from './templates/template-store.js';
import { EntrantCalls } from './tournaments/entrant-calls.js';
import { PurchaseCalls } from './tournaments/purchase-calls.js';
import { SeatCalls } from './tournaments/seat-calls.js';
import { StructureCalls } from './tournaments/structure-calls.js';
import { TableCalls } from './tournaments/table-calls.js';
import { TableCounts } from './tournaments/table-counts.js';
import { TableReportCalls } from './tournaments/table-report-calls.js';
import { TournamentCalls } from './tournaments/tournament-calls.js';
import { hostTournaments } from './tournaments/tournament-kind.js';
import { TournamentReader } from './tournaments/tournament-reader.js';
import { TournamentRoutes } from './tournaments/tournament-routes.js';
import { UptimeMonitor } from './uptime/uptime-monitor.js';
import { UptimeStore } from './uptime/uptime-store.js';
import { FreeSeatWatcher } from './waiting/free-seat-watcher.js';
import { SeatOffers } from './waiting/seat-offers.js';
import { WaitStore } from './waiting/wait-store.js';
import { WaitingCalls } from './waiting/waiting-calls.js';

@Module({
  providers: [
    postgresProvider(seatingSchema),
    { provide: Log, inject: [LogRuntime], useFactory: (runtime: LogRuntime) => runtime.openLog(seatingLog) },
    {
      provide: Host,
      inject: [LogRuntime, Log, Bus, SeasonStore, UptimeMonitor],
      useFactory: hostTournaments,
    },
    ...[UptimeStore, UptimeMonitor, TournamentReader, TournamentRoutes, TableCounts, TableReportCalls],
    ...[TournamentCalls, EntrantCalls, TableCalls, SeatCalls, PurchaseCalls, DealCalls, BlueprintCalls],
    ...[DirectoryProjection, DirectoryCalls, EntryUpdates, FinishFeedCalls],
    StructureCalls,
    ...[TemplateStore, TemplateCalls, EventOpener, ScheduleCalls, ScheduleDates, Scheduler],
    ...[SeasonStore, SeasonCalls, LeagueCalls, Leagues],
    ...[WaitingCalls, FreeSeatWatcher, SeatOffers, WaitStore],
  ],
})
class SeatingModule {}

export const seatingService: Service<SeatingConfig> = {
  name: 'seating',
  config: SeatingConfig,
  module: SeatingModule,
};
