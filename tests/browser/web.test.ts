import { Site } from './fixtures/site.js';
import { accessibility } from './web/accessibility.js';
import { arriving } from './web/arriving.js';
import { gameForms } from './web/game-forms.js';
import { hands } from './web/hands.js';
import { invitations } from './web/invitations.js';
import { recovery } from './web/recovery.js';
import { severalTables } from './web/several-tables.js';
import { tableNews } from './web/table-news.js';
import { tableTerms } from './web/table-terms.js';

// These share one platform and one Chromium, since each costs seconds to start.
const site = new Site();

beforeAll(() => site.open({ bots: true }), 600_000);
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.close());

describe('hands', () => hands(site));
describe('recovery', () => recovery(site));
describe('arriving', () => arriving(site));
describe('accessibility', () => accessibility(site));
describe('table terms', () => tableTerms(site));
describe('several tables', () => severalTables(site));
describe('table news', () => tableNews(site));
describe('invitations', () => invitations(site));
describe('game forms', () => gameForms(site));
