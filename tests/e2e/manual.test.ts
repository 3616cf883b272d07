import { join } from 'node:path';
import { Room } from './fixtures/room.js';
import { commands } from './manual/commands.js';
import { programs } from './manual/programs.js';
import { Reader } from './manual/reader.js';
import { socket } from './manual/socket.js';

const reader = new Reader();
// The default table, without its waits.
const casino = '[[roulette]]\nid = "european"\nracetrack = true\nbettingMs = 3000\nspinMs = 0\n';
const room = new Room({
  env: { CARDROOM_CASINO_FILE: join(reader.folderWith({ 'casino.toml': casino }), 'casino.toml') },
});

describe("the manual's programs", () => programs(room, reader));
describe("the manual's commands", () => commands(room, reader));
describe("the reference's socket session", () => socket(room));
