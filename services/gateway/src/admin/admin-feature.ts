import type { Provider } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { AccountRecords } from './account-records.js';
import { AdminAccountsController } from './admin-accounts-controller.js';
import { AdminLog } from './admin-log.js';
import { AdminTablesController } from './admin-tables-controller.js';
import { AdminWitness } from './admin-witness.js';
import { DisabledGames } from './disabled-games.js';
import { Evictions } from './evictions.js';
import { GamesController } from './games-controller.js';
import { LogsController } from './logs-controller.js';
import { PausedTables } from './paused-tables.js';
import { ProjectionsController } from './projections-controller.js';
import { Standings } from './standings.js';

export const adminControllers = [
  AdminAccountsController,
  AdminTablesController,
  GamesController,
  LogsController,
  ProjectionsController,
];

export const adminProviders: Provider[] = [
  { provide: APP_INTERCEPTOR, useClass: AdminWitness },
  AccountRecords,
  AdminLog,
  DisabledGames,
  Evictions,
  PausedTables,
  Standings,
];
