import type { ActionName } from '@cardroom/client';
import { until } from '../../support/index.js';
import { DESKTOP, type Game, PHONE, type Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';
import type { Album } from './album.js';
import { seasonedTable } from './casino.js';
import { shootPoster } from './poster.js';

const CAST = {
  nightowl: 1840,
  riverrat: 2210,
  deuces22: 1965,
  slowplay: 1475,
  tightfist: 3120,
  lastcall: 1290,
};

/** Each decision in turn, from under the gun until the button faces a raise on the turn. */
const PLAY = [
  ['raise', 30],
  ['fold'],
  ['call'],
  ['call'],
  ['fold'],
  ['call'],
  ['check'],
  ['bet', 70],
  ['fold'],
  ['call'],
  ['call'],
  ['bet', 150],
  ['raise', 420],
] as const;

const SHARP = { deviceScaleFactor: 2 };
/** Queens or better, paired or suited. */
const WORTH_IT = /^(([AKQ]).\2.|[AKQ](.)[AKQ]\3)$/;

async function play({ tables }: Game, action: ActionName, amount?: number): Promise<void> {
  const actor = await until(() => tables.find(({ state }) => state.get().prompt));
  await actor.act(action, amount);
}

/** Nobody can choose a deal, so hands are folded until the button has cards worth a picture. Gives its index. */
async function foldUntilWorthIt(game: Game): Promise<number> {
  for (let hand = 1; ; hand++) {
    const views = await Promise.all(
      game.tables.map(({ state }) => state.until(({ view }) => view!.handNumber === hand && view!.actor)),
    );
    const index = views[0]!.view!.button! - 1;
    if (WORTH_IT.test(views[index]!.seat!.cards.map(({ card }) => card).join(''))) return index;
    for (let folds = 1; folds < game.tables.length; folds++) await play(game, 'fold');
  }
}

async function atRoulette(site: Site): Promise<Visitor> {
  const player = await site.guest('lucky');
  const opened = await seasonedTable(site, { name: 'Salon privé', racetrack: true });
  await opened.change({ bettingMs: 45_000, graceMs: 600_000 });
  const phone = await site.visit(opened.path, player, { ...PHONE, ...SHARP });
  await phone.group('Betting board').waitFor();
  const wagers = { '17': 25, 'corner 5 6 8 9': 5, 'split 29 32': 25, red: 100, 'dozen 2': 500 };
  await player
    .roulette(opened.id)
    .betAll(Object.entries(wagers).map(([target, amount]) => ({ target, amount })));
  await phone.link('Wallet: 9,345').waitFor();
  return phone;
}

/** An ordinary evening's hand. With roulette beside it, it is the README's picture. */
export async function shootShowcase(site: Site, album: Album): Promise<void> {
  const names = Object.keys(CAST);
  const players = await Promise.all(names.map((name) => site.guest(name)));
  const game = await site.game(
    players,
    { maxPlayers: players.length, actionSeconds: 45, nextHandMs: 0 },
    Object.values(CAST),
  );
  await game.start();
  const button = await foldUntilWorthIt(game);
  const [desktop, phone] = await Promise.all([
    site.visit(game.path, players[button], { ...DESKTOP, ...SHARP }),
    site.visit(game.path, players[button], PHONE),
  ]);
  await Promise.all([desktop, phone].map((visitor) => visitor.group('Your seat').waitFor()));
  for (const [action, amount] of PLAY) await play(game, action, amount);
  const after = (seats: number) => game.tables[(button + seats) % players.length]!;
  await after(5).say('Glad I got out of this one.');
  await after(3).say(`No pressure, ${names[button]}.`);
  await Promise.all([desktop, phone].map((visitor) => visitor.turn.getByText('420').waitFor()));
  await desktop.sees('No pressure');
  await album.take('showcase', desktop, phone);
  await shootPoster(site, album, desktop, await atRoulette(site));
}
