import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterRestart, comingBack } from './casino/coming-back.js';
import { fairness } from './casino/fairness.js';
import { hedgeEm } from './casino/hedgeem.js';
import { noBets } from './casino/no-bets.js';
import { roulette } from './casino/roulette.js';
import { statement } from './casino/statement.js';
import { terminal } from './casino/terminal.js';
import { Site } from './fixtures/site.js';

// The casino's three clients share one platform and one Chromium.
const site = new Site();
const folder = mkdtempSync(join(tmpdir(), 'casino-'));
const casinoFile = join(folder, 'casino.toml');
writeFileSync(casinoFile, '');

beforeAll(() => site.open({ env: { CARDROOM_CASINO_FILE: casinoFile } }), 600_000);
afterEach(async () => expect(await site.clear()).toEqual([]));
afterAll(() => site.close().finally(() => rmSync(folder, { recursive: true })));

describe('the roulette page', () => roulette(site));
describe('the HedgeEm page', () => hedgeEm(site));
describe('fairness', () => fairness(site));
describe('a player who comes back', () => comingBack(site));
describe('a break, and a disabled game', () => noBets(site));
describe('the statement and the results', () => statement(site));
describe('cardroom roulette', () => terminal(site));
describe('a restart', () => afterRestart(site, casinoFile));
