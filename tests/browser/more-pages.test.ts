import { Site } from './fixtures/site.js';
import { admin } from './web/admin.js';
import { controls } from './web/controls.js';
import { draws } from './web/draws.js';
import { fairness } from './web/fairness.js';
import { hosting } from './web/hosting.js';
import { houseOptions } from './web/house-options.js';
import { maintenance } from './web/maintenance.js';
import { overview } from './web/overview.js';
import { protection } from './web/protection.js';
import { regulars } from './web/regulars.js';
import { tournaments } from './web/tournaments.js';
import { waiting } from './web/waiting.js';

// These share one platform and one Chromium, since each costs seconds to start.
const site = new Site();

beforeAll(() => site.open({ bots: true }), 600_000);
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.close());

describe('controls', () => controls(site));
describe('fairness', () => fairness(site));
describe('draws', () => draws(site));
describe('house options', () => houseOptions(site));
describe('hosting', () => hosting(site));
describe('protection', () => protection(site));
describe('regulars', () => regulars(site));
describe('waiting', () => waiting(site));
describe('tournaments', () => tournaments(site));
describe('overview', () => overview(site));
describe('admin', () => admin(site));
describe('maintenance', () => maintenance(site));
