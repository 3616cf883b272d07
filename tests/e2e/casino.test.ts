import { fairness } from './casino/fairness.js';
import { faults } from './casino/faults.js';
import { CasinoRoom } from './casino/casino-room.js';
import { hedgeEm } from './casino/hedgeem.js';
import { history } from './casino/history.js';
import { newGame } from './casino/new-game.js';
import { roulette } from './casino/roulette.js';

// These share one platform.
const room = new CasinoRoom();

describe('HedgeEm', () => hedgeEm(room));
describe('roulette', () => roulette(room));
describe('a game that only the casino knows', () => newGame(room));
describe('fairness', () => fairness(room));
describe('history', () => history(room));
describe('faults', () => faults(room));
