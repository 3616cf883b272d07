import { Site } from './fixtures/site.js';
import { directing } from './web/directing.js';
import { privateEvents } from './web/private-events.js';
import { seasons } from './web/seasons.js';

const site = new Site();

beforeAll(() => site.open({}), 600_000);
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.close());

describe('private events', () => privateEvents(site));
describe('directing', () => directing(site));
describe('seasons', () => seasons(site));
