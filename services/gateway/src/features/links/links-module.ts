import { Module } from '@nestjs/common';
import { DoorModule } from '../../members/door/door-module.js';
import { SignInModule } from '../../members/sign-in/sign-in-module.js';
import { TablesModule } from '../tables/tables-module.js';
import { TournamentsModule } from '../tournaments/tournaments-module.js';
import { ClockLinksController } from './clock-links-controller.js';
import { ClockLinks } from './clock-links.js';
import { VisitsController } from './visits-controller.js';

/** The two links that show a stranger a part of a closed room: a private table's and a wall clock's. */
@Module({
  imports: [DoorModule, SignInModule, TablesModule, TournamentsModule],
  controllers: [ClockLinksController, VisitsController],
  providers: [ClockLinks],
})
export class LinksModule {}
