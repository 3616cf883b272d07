// `npm run screenshots [-- WORD…]` photographs every page and game type, or those whose name has a WORD.
import type { GameType } from '@cardroom/client';
import { Site } from '../fixtures/site.js';
import { shootAdmin } from './admin.js';
import { Album } from './album.js';
import { shootCasino } from './casino.js';
import { shootClubNight } from './club-night.js';
import { shootFinance } from './finance.js';
import { shootHands } from './hands.js';
import { shootHistory } from './history.js';
import { shootBombPot, shootDealersChoice, shootRunTwice } from './house-options.js';
import { shootMembers } from './members.js';
import { shootPages } from './pages.js';
import { shootShowcase } from './showcase.js';
import { SEATS, shootTable } from './tables.js';
import { shootTerminal } from './terminal.js';
import { shootTournament } from './tournament.js';

const site = new Site();
const album = new Album('screenshots');
const sittings = new Map<string, () => Promise<void>>([
  ['pages', () => shootPages(site, album)],
  ['showcase', () => shootShowcase(site, album)],
  ['tournament', () => shootTournament(site, album)],
  ['club-night', () => shootClubNight(site, album)],
  ['casino', () => shootCasino(site, album)],
  ['history', () => shootHistory(site, album)],
  ['finance', () => shootFinance(site, album)],
  ['admin', () => shootAdmin(site, album)],
  ['hands', () => shootHands(site, album)],
  ['members', () => shootMembers(site, album)],
  ['terminal', () => shootTerminal(site, album)],
  ['two-boards-bomb-pot', () => shootBombPot(site, album)],
  ['two-boards-run-twice', () => shootRunTwice(site, album)],
  ['dealers-choice', () => shootDealersChoice(site, album)],
]);
for (const [gameType, seats] of Object.entries(SEATS) as [GameType, number][]) {
  sittings.set(`${gameType.toLowerCase()}-two`, () => shootTable(site, album, gameType, 2));
  sittings.set(`${gameType.toLowerCase()}-full`, () => shootTable(site, album, gameType, seats));
}

const words = process.argv.slice(2);
const chosen = [...sittings].filter(
  ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
);
if (chosen.length === 0) throw new Error(`Choose from: ${[...sittings.keys()].join(', ')}.`);

try {
  await site.open({ bots: true });
  for (const [name, shoot] of chosen) {
    console.log(name);
    await shoot();
    const faults = await site.clear();
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }
  await album.writeIndex();
  console.log(`Open ${album.folder}/index.html`);
} finally {
  await site.close();
}
