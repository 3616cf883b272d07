import type { CardroomClient } from '@cardroom/client';
import { until } from '../../support/index.js';
import { parkBuyIn } from '../fixtures/parked-commit.js';
import { callDown, DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import type { Visitor } from '../fixtures/visitor.js';

const NAME = '<i>Sharp</i>';

async function giveReason(visitor: Visitor, verb: string, reason: string): Promise<void> {
  await visitor.field('Reason').fill(reason);
  await visitor.confirm(`Yes, ${verb}`);
}

export function admin(site: Site): void {
  let token: string;
  beforeAll(async () => {
    token = await site.platform.token('admin');
  });

  async function signedIn(): Promise<CardroomClient> {
    const client = await site.guest();
    await client.useToken(token);
    return client;
  }

  test('an admin signs in, finds a player, reads and closes their table, and bans them out of their browser', async () => {
    const [sharp, mark] = [site.stranger(), await site.guest()];
    await sharp.register(NAME, 'a long password');
    const game = await site.game([sharp, mark], { name: 'Back room' });
    await game.start();
    const [desk, banned] = await Promise.all([
      site.visit('/admin', undefined, { ...DESKTOP, reducedMotion: 'reduce' }),
      site.visit('/', sharp),
    ]);
    await desk.pasteToken(token);

    await desk.button('Players').click();
    await desk.field('Name or id').fill('<i>sh');
    await desk.button('Find').click();
    await desk.button(`Manage ${NAME}`).click();
    await desk.button(`Roles of ${NAME}`).click();
    await desk.page.getByRole('checkbox', { name: /^Director/ }).check();
    await desk.confirm('Save');
    await desk.sees(/^director$/);
    await expectSound(desk);

    await desk.link(`Tables of ${NAME}`).click();
    await desk.button('When empty: Back room').click();
    await desk.field('When nobody is seated').selectOption('Stays open');
    await desk.confirm('Save');
    await until(async () => {
      const { settings, nextSettings } = await sharp.api.table({ id: game.id });
      return (nextSettings ?? settings).closeAfterSeconds === 0;
    });
    await desk.button('Pause Back room').click();
    await desk.button('Resume Back room').waitFor();
    await expectSound(desk);
    await desk.link('Game log of Back room').click();
    await desk.sees(/^Sealed$/);
    await expectSound(desk);
    await desk.page.goBack();
    await desk.button('Close Back room').click();
    await desk.confirm('Yes, close');
    await until(() => game.tables[1]!.state.get().view?.status === 'closing');

    await desk.page.goBack();
    await desk.button(`Manage ${NAME}`).click();
    await desk.button(`Ban ${NAME}`).click();
    await expectSound(desk);
    await giveReason(desk, 'ban', 'Marked cards');
    await desk.button(`Unban ${NAME}`).waitFor();
    await until(() => banned.page.evaluate('localStorage["cardroom.session"] === undefined'));
    await desk.confirm('Close');

    await desk.button('Admin log').click();
    const ban = desk.page.getByRole('row', { name: /^Ban account/ }).first();
    await ban.getByText('Reason: Marked cards').waitFor();
    await ban.getByRole('link', { name: NAME, exact: true }).waitFor();
    const closing = desk.page.getByRole('row', { name: /^Close table/ }).first();
    expect(await closing.getByRole('link', { name: 'Back room' }).getAttribute('href')).toBe(
      `/admin/tables/${game.id}`,
    );
    expect((await desk.page.locator('td b').allTextContents()).slice(0, 5)).toEqual([
      'Ban account',
      'Close table',
      'Pause table',
      'Change table’s settings',
      'Grant role',
    ]);
    await expectSound(desk);
  });

  test('a player reports another from a replay, and an admin replays the hand, finds the account and closes the report', async () => {
    const players = await Promise.all([site.guest('Witness'), site.guest('Suspect')]);
    const game = await site.game(players);
    await game.start();
    for (const table of game.tables) callDown(table);
    await until(async () => (await players[0].api.hands()).items.length > 0);
    const still = { ...PHONE, reducedMotion: 'reduce' } as const;
    const witness = await site.visit(`/history/${game.id}/1`, players[0], still);
    await witness.button('Report').tap();
    await witness.field('For').selectOption('Passing chips');
    await witness.field('What you saw').fill('<b>Folds</b> the nuts');
    await expectSound(witness);
    await witness.confirm('Send the report');
    await witness.sees('Staff have your report.');

    const desk = await site.visit('/admin/integrity', await signedIn(), still);
    await desk.page
      .getByRole('article')
      .filter({ hasText: /Suspect: Passing chips<b>Folds<\/b> the nutsFrom Witness/ })
      .waitFor();
    await desk.sees(/^0 leads in [\d,]+ cash hands? since/);
    await expectSound(desk);
    await desk.link('Hand 1').tap();
    await desk.button('Last step').tap();
    await desk.group('Result').waitFor();
    await desk.page.goBack();
    await desk.link('Suspect').tap();
    await desk.button('Manage Suspect').waitFor();
    await desk.page.goBack();
    await desk.button('Close the report about Suspect').tap();
    await giveReason(desk, 'close', 'Nothing in it');
    await desk.sees('No report is open');
  });

  test("a player reads a closed table's result, and the floor goes from that table to a hand's text", async () => {
    const [players, staff] = await Promise.all([Promise.all([site.guest(), site.guest()]), site.guest()]);
    const { id, tables, start } = await site.game(players, { name: 'Last orders', rakePercent: 10 });
    await start();
    await tables[0]!.state.until(({ view }) => view?.handNumber === 1);
    await players[0].api.closeTable({ id });
    for (const table of tables) callDown(table);
    await until(async () => (await players[1].api.myTable({ id })).table.closedAt);
    await staff.useToken(await site.platform.token('floor'));
    const still = { ...PHONE, reducedMotion: 'reduce' } as const;
    const [own, desk] = await Promise.all([
      site.visit(`/history?table=${id}`, players[1], still),
      site.visit('/admin/tables?search=last+ord', staff, still),
    ]);

    await own.sees(/You bought in for [\d,]+ and cashed out [\d,]+\. Net/);
    expect(await own.link('Go to the table').count()).toBe(0);
    await own.button('Tally').tap();
    await own.sees('Rake, to the house');

    await desk.link('Hands at Last orders').tap();
    await desk.link(/Replay #1 Last orders/).waitFor();
    await expectSound(desk);
    await desk.link(/Replay #1 Last orders/).tap();
    await desk.button('Text').tap();
    const text = (await desk.page.getByRole('dialog').getByRole('document').textContent())!;
    expect(text).not.toContain('Dealt to');
    await desk.page.goto(`/admin/hands?number=${/Hand #(\d+)/.exec(text)![1]}`);
    await desk.link(/Replay #1 Last orders/).waitFor();
  });

  test('on a phone, an admin disables and enables a game, dismisses a parked commit and rebuilds', async () => {
    const [client, player] = await Promise.all([signedIn(), site.guest()]);
    const [desk, mend] = await Promise.all([
      site.visit('/admin/games', client, PHONE),
      parkBuyIn(site, client, player),
    ]);
    await desk.button('Disable HedgeEm').click();
    await giveReason(desk, 'disable', 'Prices under review');
    await desk.sees('Prices under review');
    await expect(player.api.dealHedgeEm({})).rejects.toMatchObject({ code: 'GAME_DISABLED' });
    await expectSound(desk);
    await desk.button('Enable HedgeEm').click();
    await desk.confirm('Yes, enable');
    await desk.button('Disable HedgeEm').waitFor();
    await desk.button('Admin log').click();
    await desk.sees(/^Game: HedgeEm$/);

    await desk.button('Repairs').click();
    await desk.sees('violates check constraint');
    await expectSound(desk);
    await desk.button(/^Dismiss hand-histories/).click();
    await giveReason(desk, 'dismiss', 'To be rebuilt');
    await desk.sees('Nothing needs repair');
    await mend();
    await desk.button('Rebuild the lists').click();
    await desk.confirm('Yes, rebuild');
    await desk.sees('The lists are rebuilt.');
  });
}
