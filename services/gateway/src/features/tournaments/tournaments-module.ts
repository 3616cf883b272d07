import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games-module.js';
import { EntrantLinksController } from './entrant-links-controller.js';
import { MemberSearchController } from './member-search-controller.js';
import { TablesModule } from '../tables/tables-module.js';
import { OpenTournamentLimit } from './open-tournament-limit.js';
import { RegistrationQueues } from './registration-queues.js';
import { Seating } from './seating.js';
import { TournamentMessages } from './tournament-messages.js';
import { TournamentsController } from './tournaments-controller.js';

@Module({
  imports: [GamesModule, TablesModule],
  controllers: [EntrantLinksController, MemberSearchController, TournamentsController],
  providers: [OpenTournamentLimit, RegistrationQueues, Seating, TournamentMessages],
  exports: [Seating],
})
export class TournamentsModule {}
