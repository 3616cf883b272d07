import { Room } from './fixtures/room.js';
import { lossTests } from './recovery/loss.js';
import { restoreTests } from './recovery/restore.js';

const room = new Room();

describe('a restore', () => restoreTests(room));
describe('a loss of data', () => lossTests(room));
