import { until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';

export function hosting(site: Site): void {
  test('a host opens a private table, a friend joins by its link on a phone, and the host runs it', async () => {
    const host = await site.visit('/', await site.guest('Hana'));
    await host.button('Host a table').click();
    await host.confirm('Open the table');
    await host.button('Invite friends').click();
    const link = new URL(await host.field('Invitation link').inputValue());
    expect(await host.page.evaluate('isSecureContext')).toBe(false);
    await host.confirm('Copy the link');
    await host.sees('Copied.');
    await host.confirm('Close');

    const friend = await site.visit(link.pathname + link.search, undefined, PHONE);
    await friend.field('Your name').fill('Farid');
    await friend.button('Join the table').click();
    await friend.button('Sit here, seat 3').click();
    await friend.field('Chips').fill('750');
    await friend.confirm('Sit down');
    expect(await host.group('Seat 3').textContent()).toContain('Farid750');

    await friend.button('Table menu').click();
    await friend.button('Add chips').click();
    await friend.field('Chips').fill('50');
    await friend.confirm('Add chips');
    await host.sees('Farid adds 50');
    await friend.button('Sit out next hand').click();
    await host.sees('Sitting out');
    await friend.confirm('Close');
    await friend.button('I’m back').click();
    await host.button('Tally').click();
    await host.page.getByRole('row', { name: /Farid.*800/ }).waitFor();

    await host.button('Table').click();
    await host.button('Pause').click();
    await friend.sees('The game is paused');
    await host.button('Change stakes').click();
    await host.field('Big blind').fill('20');
    await host.confirm('Apply from the next hand');
    await friend.sees('Hold’em · 5/20');
    await host.button('Add a bot').click();
    await friend.sees(/^Bot$/);
    await host.button('Remove Farid').click();
    await host.confirm('Remove and cash out');
    await friend.sees('You have been removed');
    await host.button('Close table').click();
    await host.confirm('Close it for good');
    await friend.sees('This table has closed');

    await friend.goTo('Cashier');
    await friend.page.getByRole('row', { name: /Cash-out.*\+800 10,000/ }).waitFor();
  });

  test('a private table is shut to someone without its link', async () => {
    const { id } = await site.headsUp();
    const stranger = await site.visit(`/table/${id}`, await site.guest());
    await stranger.sees('This table cannot be opened');
    expect(await stranger.group('Seat 1').count()).toBe(0);
  });

  test('HTML in a name, a table name or a chat line stays text, and its writer can be muted', async () => {
    const [name, tableName, line] = [
      '<img src=x id=planted>',
      '<b id=planted>Big</b>',
      '<script id=planted>alert(1)</script> &amp;',
    ];
    const game = await site.game([await site.guest(name), await site.guest()], { name: tableName });
    const bob = await site.visit(game.path, game.players[1]);
    const chat = bob.page.getByRole('log', { name: 'Chat' });
    const planted = bob.page.locator('#planted');
    expect(await bob.group('Seat 1').textContent()).toContain(name);
    await game.start();
    await game.tables[0]!.state.until(({ prompt }) => prompt);
    await game.tables[0]!.act('fold');
    await game.tables[0]!.say(line);

    await chat.getByText(line).waitFor();
    await bob.sees(`${name} folds`);
    expect(await bob.page.title()).toContain(tableName);
    expect(await planted.count()).toBe(0);

    await bob.button(`Mute ${name} for me`).click();
    await until(async () => !(await chat.textContent())!.includes(line));
    await bob.link('Lobby').click();
    await bob.page.getByRole('main').getByText(tableName).waitFor();
    expect(await planted.count()).toBe(0);
  });
}
