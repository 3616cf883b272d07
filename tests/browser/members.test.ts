import { Site } from './fixtures/site.js';
import { account } from './members/account.js';
import { entering } from './members/entering.js';
import { exampleSite } from './members/example-site.js';
import { floor } from './members/floor.js';
import { homeScreen } from './members/home-screen.js';
import { keys } from './members/keys.js';
import { framing } from './members/framing.js';
import { privacy } from './members/privacy.js';
import { reference } from './members/reference.js';
import { room } from './members/room.js';
import { sheets } from './members/sheets.js';
import { singleSignOn } from './members/single-sign-on.js';
import { staff } from './members/staff.js';
import { webhooks } from './members/webhooks.js';

// These share one platform and one Chromium. A part puts back any room setting that it changes.
const site = new Site();

beforeAll(() => site.open({}), 600_000);
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.close());

describe('entering', () => entering(site));
describe('an account', () => account(site));
describe('names, exports and erasure', () => privacy(site));
describe('staff', () => staff(site));
describe('the room and its door', () => room(site));
describe("a phone's home screen", () => homeScreen(site));
describe('single sign-on', () => singleSignOn(site));
describe("keys and a site's users", () => keys(site));
describe('other sites', () => framing(site));
describe('the API reference', () => reference(site));
describe('the example site', () => exampleSite(site));
describe('the floor', () => floor(site));
describe('webhooks', () => webhooks(site));
describe('spreadsheets', () => sheets(site));
