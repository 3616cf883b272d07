import { until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

export function floor(site: Site): void {
  test('a player reports a line, and the floor removes it, mutes and removes its writer, and undoes each', async () => {
    const [host, rude, staff] = await Promise.all([
      site.guest('Hattie'),
      site.guest('Rudy'),
      site.guest('Flo'),
    ]);
    const admin = site.stranger();
    await admin.useToken(await site.platform.token('admin'));
    await admin.api.grantRole({ id: staff.session.get()!.player.id, role: 'floor' });
    const game = await site.game([host, rude], { name: 'Rowdy' });
    await game.tables[0]!.say('Good luck, all');
    await game.tables[1]!.say('You play like a <b>donkey</b>');

    const [hattie, rudy, desk] = await Promise.all([
      site.visit(game.path, host),
      site.visit(game.path, rude),
      site.visit('/admin/log', staff, { ...PHONE, reducedMotion: 'reduce' }),
    ]);
    const insult = hattie.page.getByRole('log', { name: 'Chat' }).getByText('<b>donkey</b>');
    await hattie.sees('Kept for 30 days. Staff can read it.');
    await hattie.button('Report this line of Rudy').click();
    await hattie.confirm('Send the report');
    await hattie.sees('Staff have your report.');

    await desk.button('Integrity').tap();
    expect(await desk.group('Admin').getByRole('button').allTextContents()).toEqual([
      'Players',
      'Tables',
      'Hands',
      'Chat',
      'Integrity',
    ]);
    await desk.group('Attached chat').getByText('Good luck, all').waitFor();
    await expectSound(desk);
    await desk.button('Remove line of Rudy').tap();
    await insult.waitFor({ state: 'detached' });
    await desk.button('Mute for everyone: Rudy').tap();
    await desk.field('Reason').fill('Insults');
    await desk.confirm('Yes, mute');
    await rudy.sees(/Staff have muted you until .*\d.*: Insults/);
    await desk.button('Close the report about Rudy').tap();
    await desk.field('Reason').fill('Muted him');
    await desk.confirm('Yes, close');
    await desk.button('Dealt with').tap();
    await desk.sees(/by Flo: Muted him/);
    await desk.button('Reopen the report about Rudy').tap();
    await desk.sees('No report has been dealt with');

    await desk.button('Chat').tap();
    await desk.button('Put back line of Rudy').tap();
    await insult.waitFor();
    await expectSound(desk);
    await desk.button('Lift the mute of Rudy').tap();
    await rudy.field('Message').waitFor();

    await desk.button('Tables').tap();
    await desk.button('Players at Rowdy').tap();
    expect(
      await desk.page
        .getByRole('main')
        .getByText(/^(Void|Game log|Roulette)/)
        .count(),
    ).toBe(0);
    await desk.button('Remove Rudy').tap();
    await desk.field('Keep them from sitting, watching or chatting here').check();
    await desk.confirm('Remove and cash out');
    // The row above goes when another read ends, and would move the button from under the finger.
    await desk.button('Remove Rudy').waitFor({ state: 'detached' });
    await desk.button('Let back Rudy').tap();
    await until(async () => (await host.api.barredPlayers({ id: game.id })).items.length === 0);

    const table = await site.visit(game.path, staff);
    await table.button('Table').click();
    await table.sees('Staff controls');
    expect(await table.button('Change stakes').count()).toBe(0);
    await table.button('Staff actions for this line of Rudy').click();
    await table.button('Remove line of Rudy').click();
    await insult.waitFor({ state: 'detached' });
    await table.confirm('Close');
    await table.button('Close table').click();
    await table.confirm('Close it for good');
    await game.tables[0]!.state.until(({ view }) => view?.status === 'closed');
  });
}
