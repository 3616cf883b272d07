import type { Schema } from '@cardroom/service-kit';
import { blueprintsMigration } from './blueprints/schema.js';
import {
  auditSettingsMigration,
  directoryMigration,
  finishesMigration,
  hostsMigration,
  linksMigration,
  shardsMigration,
} from './directory/schema.js';
import { schedulesMigration } from './schedules/schema.js';
import { seasonsMigration } from './seasons/schema.js';
import { templatesMigration } from './templates/schema.js';
import { uptimeMigration } from './uptime/schema.js';
import { agreedRakeMigration, waitingMigration } from './waiting/schema.js';

export const seatingSchema: Schema = {
  name: 'seating',
  migrations: {
    '001-tournaments': directoryMigration,
    '002-waiting': waitingMigration,
    '003-blueprints': blueprintsMigration,
    '004-uptime': uptimeMigration,
    '005-shards': shardsMigration,
    '006-agreed-rake': agreedRakeMigration,
    '007-audit-settings': auditSettingsMigration,
    '008-hosts': hostsMigration,
    '009-seasons': seasonsMigration,
    '010-templates': templatesMigration,
    '011-schedules': schedulesMigration,
    '012-links': linksMigration,
    '013-finishes': finishesMigration,
  },
};
