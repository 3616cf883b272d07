import { until } from '../../support/index.js';
import { callDown, DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';
import type { Album } from './album.js';

/** Every page and dialog but the table in play. */
export async function shootPages(site: Site, album: Album): Promise<void> {
  const strangers = await Promise.all([DESKTOP, PHONE].map((device) => site.visit('/', undefined, device)));
  await Promise.all(strangers.map((stranger) => stranger.sees('free chips')));
  await album.take('entry', ...strangers);

  const players = await Promise.all(['Noor', 'Otto', 'Priya'].map((name) => site.guest(name)));
  const games = [
    await site.game(players, { maxPlayers: 6 }),
    await site.game(players, { name: 'Stud club', gameType: 'STUD_HI_LO' }),
  ];
  const visitors = await Promise.all(
    [DESKTOP, PHONE].map((device) => site.visit(games[0]!.path, players[0], device)),
  );
  const [desktop, phone] = visitors as [Visitor, Visitor];
  const shoot = async (name: string, go: (visitor: Visitor) => Promise<unknown>, text: string | RegExp) => {
    await Promise.all(visitors.map((visitor) => go(visitor).then(() => visitor.sees(text))));
    await album.take(name, ...visitors);
  };
  const escape = () => Promise.all(visitors.map(({ page }) => page.keyboard.press('Escape')));

  await shoot('paused', (visitor) => visitor.group('Your seat').waitFor(), 'Resume');
  await games[0]!.tables[1]!.say('Evening, all. Same stakes as last week?');
  await games[0]!.tables[0]!.say('Yes, and last orders at eleven.');
  await shoot('chat', ({ page }) => page.keyboard.type('m'), 'last orders');
  await shoot('host', (visitor) => visitor.button('Table').click(), 'You are the host');
  await shoot('invite', (visitor) => visitor.button('Invite friends').last().click(), 'Copy the link');
  await escape();
  await shoot('add-chips', (visitor) => visitor.button('Add chips').click(), 'Your wallet has');
  await escape();
  await shoot('tally', (visitor) => visitor.button('Tally').click(), 'Bought');
  await phone.confirm('Close');

  for (const game of games) {
    for (const table of game.tables.slice(1)) callDown(table);
    await game.start();
  }
  const small = await Promise.all(
    [
      { width: 375, height: 628 },
      { width: 844, height: 390 },
    ].map((viewport) => site.visit(games[0]!.path, players[0], { ...PHONE, viewport })),
  );
  await Promise.all(small.map(({ turn }) => turn.waitFor()));
  await album.take('small-phone', ...small);
  await desktop.button('Show all tables side by side').click();
  await Promise.all([desktop.turn.nth(1).waitFor(), phone.turn.waitFor()]);
  await album.take('several-tables', ...visitors);
  for (const game of games) callDown(game.tables[0]!);
  await until(async () => (await players[0]!.api.hands()).items.length === games.length);

  await shoot('lobby', (visitor) => visitor.goTo('Lobby'), 'The Green Room');
  await shoot('new-table', (visitor) => visitor.button('Host a table').click(), 'More options');
  await shoot(
    'new-table-options',
    async (visitor) => {
      await visitor.page.getByRole('dialog').getByLabel('Game', { exact: true }).selectOption('MIXED_GAME');
      await visitor.page.getByText('More options').click();
    },
    'Rake cap',
  );
  await escape();
  await shoot('cashier', (visitor) => visitor.link('Cashier').click(), 'Buy-in');
  await shoot('limits', (visitor) => visitor.link('Limits and breaks').click(), 'Daily limit');
  await shoot('history', (visitor) => visitor.link('History').click(), '#1');
  await shoot(
    'replay',
    async (visitor) => {
      await visitor.link(/Replay #1 Friday/).click();
      await visitor.button('Last step').click();
    },
    'wins',
  );
  await shoot('report', (visitor) => visitor.button('Report').click(), 'What you saw');
  await escape();
  await shoot('settings', (visitor) => visitor.button('Settings').click(), 'Four-colour');
  await escape();
  await shoot('keys', ({ page }) => page.keyboard.type('?'), 'On your turn');
  await escape();
  await shoot(
    'watching',
    (visitor) => visitor.goTo('Lobby').then(() => visitor.link(/Riverboat/).click()),
    'Take a seat',
  );
  await shoot('reconnecting', async ({ relay }) => relay.cut(), 'Reconnecting');
}
