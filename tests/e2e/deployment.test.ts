import { backupTests } from './deployment/backup.js';
import { loginTests } from './deployment/logins.js';
import { modeTests } from './deployment/modes.js';
import { nightlyTests } from './deployment/nightly.js';
import { proxyTests } from './deployment/proxy.js';
import { Room } from './fixtures/room.js';

// The bots keep every kind of game going while the backups are taken.
const room = new Room({ bots: true });

describe('logins', () => loginTests(room));
describe('behind the shipped Caddy file', () => proxyTests(room));
describe('modes', () => modeTests(room));
describe('backups', () => backupTests(room));
describe('nightly backups of a room with an archive', () => nightlyTests(room));
