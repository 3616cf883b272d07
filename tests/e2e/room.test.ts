import { Room } from './fixtures/room.js';
import { automaticTopUp } from './room/automatic-top-up.js';
import { fairness } from './room/fairness.js';
import { gameTypes } from './room/game-types.js';
import { histories } from './room/histories.js';
import { homeGames } from './room/home-games.js';
import { hosting } from './room/hosting.js';
import { integrity } from './room/integrity.js';
import { lobbyAndChat } from './room/lobby-and-chat.js';
import { longGame } from './room/long-game.js';
import { maintenance } from './room/maintenance.js';
import { money } from './room/money.js';
import { protection } from './room/protection.js';
import { rebuilding } from './room/rebuilding.js';
import { reference } from './room/reference.js';
import { refusals } from './room/refusals.js';
import { seatingTerms } from './room/seating-terms.js';
import { secrets } from './room/secrets.js';
import { tally } from './room/tally.js';
import { topUps } from './room/top-ups.js';
import { webhooks } from './room/webhooks.js';

// These share one platform, since a start costs seconds. Those that read a whole store come while it is small.
const room = new Room();

describe('histories', () => histories(room));
describe('secrets', () => secrets(room));
describe('fairness', () => fairness(room));
describe('rebuilding', () => rebuilding(room));
describe('refusals', () => refusals(room));
describe('money', () => money(room));
describe('top-ups', () => topUps(room));
describe('automatic top-up', () => automaticTopUp(room));
describe('seating terms', () => seatingTerms(room));
describe('protection', () => protection(room));
describe('integrity', () => integrity(room));
describe('game types', () => gameTypes(room));
describe('home games', () => homeGames(room));
describe('hosting', () => hosting(room));
describe('lobby and chat', () => lobbyAndChat(room));
describe('maintenance', () => maintenance(room));
describe('the reference', () => reference(room));
describe('a long game', () => longGame(room));
describe('webhooks', () => webhooks(room));
// This leaves a board in Redis, where the searches above expect no card at all.
describe('a tally', () => tally(room));
