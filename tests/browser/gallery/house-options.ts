import { type Table, VARIANT_FACTS, type VariantType } from '@cardroom/client';
import { callDown, type Site } from '../fixtures/site.js';
import type { Album } from './album.js';
import { poseHand, seatTable } from './tables.js';

export async function shootBombPot(site: Site, album: Album): Promise<void> {
  const bombPot = { everyHands: 1, ante: 25_000, boards: 2 };
  await poseHand(
    album,
    'two-boards-bomb-pot',
    await seatTable(site, { gameType: 'OMAHA_HI_LO', bombPot }, 10),
  );
}

/** A straddled pot in which all ten end up all in on the flop. */
export async function shootRunTwice(site: Site, album: Album): Promise<void> {
  const { game, visitors } = await seatTable(site, { runItTwice: true, straddle: 'under_the_gun' }, 10);
  await Promise.all(game.tables.map((table) => table.setPreferences({ runItTwice: true, straddle: true })));
  const [own, deepest, ...others] = game.tables as [Table, Table, ...Table[]];
  deepest.onTurn(({ view, seat }) =>
    view.street === 'flop' ? deepest.act('bet', seat.stack) : deepest.act('call'),
  );
  for (const table of others) callDown(table);
  await game.start();
  await Promise.all(visitors.map(({ turn }) => turn.waitFor()));
  await album.take('two-boards-straddle', ...visitors);

  callDown(own);
  await Promise.all(
    visitors.map(async (visitor) => {
      await visitor.group('Board 2').waitFor();
      await album.take('two-boards-run-out', visitor);
      await visitor.group('Result').waitFor();
    }),
  );
  await album.take('two-boards-run-twice', ...visitors);
}

export async function shootDealersChoice(site: Site, album: Album): Promise<void> {
  const { game, visitors } = await seatTable(
    site,
    { gameType: 'MIXED_GAME', variants: Object.keys(VARIANT_FACTS) as VariantType[], dealersChoice: true },
    6,
  );
  await game.start();
  await Promise.all(visitors.map((visitor) => visitor.group('Choose the next game').waitFor()));
  await album.take('dealers-choice', ...visitors);
}
