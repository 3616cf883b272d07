import { parkBuyIn } from '../fixtures/parked-commit.js';
import { DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';
import type { Album } from './album.js';

export async function shootAdmin(site: Site, album: Album): Promise<void> {
  const names = ['Aaron Sharp', 'Abigail', 'Adolphus Wolfeschlegelsteinhausenberger'];
  const [sharp, abigail, adolphus] = await Promise.all(names.map((name) => site.guest(name)));
  const admin = site.stranger();
  await admin.useToken(await site.platform.token('admin'));
  const { api } = admin;
  const game = await site.game([sharp!, abigail!], { name: 'Back room' });
  await game.start();
  const mend = await parkBuyIn(site, admin, adolphus!);
  await api.grantRole({ id: abigail!.session.get()!.player.id, role: 'finance' });
  await api.banAccount({ id: sharp!.session.get()!.player.id, reason: 'Passed chips to a second account' });
  await api.disableGame({ game: 'OMAHA_5', reason: 'Too few players' });

  const screens = await Promise.all([DESKTOP, PHONE].map((device) => site.visit('/admin', admin, device)));
  const take = async (name: string, sight: string, step?: (screen: Visitor) => Promise<unknown>) => {
    for (const screen of screens) {
      await step?.(screen);
      await screen.sees(sight);
    }
    await album.take(`admin-${name}`, ...screens);
  };
  await take('overview', 'Reconciliation');
  await take('players', 'Abigail', (screen) => screen.button('Players').click());
  await take('member', 'Access', (screen) => screen.button('Manage Abigail').click());
  await take('ban', 'signed out everywhere', (screen) => screen.button('Ban Abigail').click());
  for (const screen of [...screens, ...screens]) await screen.confirm('Close');
  await take('tables', 'Back room', (screen) => screen.button('Tables').click());
  await take('events', 'handStarted', (screen) => screen.link('Game log of Back room').click());
  await take('integrity', 'A lead is', (screen) => screen.button('Integrity').click());
  await take('games', 'Too few players', (screen) => screen.button('Games').click());
  await take('projections', 'hand-histories', (screen) => screen.button('Repairs').click());
  await take('log', 'Ban account', (screen) => screen.button('Admin log').click());

  await mend();
  await Promise.all([api.rebuild(), api.enableGame({ game: 'OMAHA_5' })]);
}
