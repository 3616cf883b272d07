import { freePort } from '@cardroom/launcher';
import { financeDays } from './finance/days.js';
import { financeDayClose, financePage } from './finance/page.js';
import { refusedPlay } from './finance/refusals.js';
import { financeRest } from './finance/rest.js';
import { Site } from './fixtures/site.js';

// The page, and the routes and metrics behind it, share one platform.
const site = new Site();
const metrics = { port: 0 };

beforeAll(async () => {
  metrics.port = await freePort();
  await site.open({ env: { CARDROOM_METRICS_PORT: String(metrics.port), CARDROOM_RECONCILE_SECONDS: '1' } });
}, 600_000);
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.close());

financeDayClose(site);
describe('the finance page', () => financePage(site));
describe("finance's routes", () => financeRest(site, metrics));
describe("finance's days", () => financeDays(site));
describe('play that is refused', () => refusedPlay(site));
