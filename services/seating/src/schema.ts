import { countResets, type Schema } from '@cardroom/service-kit';
import { blueprintsMigration } from './blueprints/schema.js';
import { directoryMigration } from './directory/schema.js';
import { uptimeMigration } from './uptime/schema.js';
import { agreedRakeMigration, waitingMigration } from './waiting/schema.js';

export const seatingSchema: Schema = {
  name: 'seating',
  migrations: {
    '001-tournaments': directoryMigration,
    '002-waiting': waitingMigration,
    '003-blueprints': blueprintsMigration,
    '004-uptime': uptimeMigration,
    '005-count-resets': countResets,
    '006-agreed-rake': agreedRakeMigration,
  },
};
