import { until } from '../../support/index.js';
import { withPostgres } from '../../e2e/fixtures/stores.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import { adminOf } from '../fixtures/trading-day.js';

export function maintenance(site: Site): void {
  async function adminAt(path: string) {
    const admin = site.stranger();
    await admin.useToken(await site.platform.token('admin'));
    return site.visit(path, admin);
  }

  test('an admin begins maintenance and voids a hand, and a player sees both reasons as text', async () => {
    const game = await site.headsUp({ name: 'Misdealt' });
    await game.start();
    const [desk, player] = await Promise.all([
      adminAt('/admin/room'),
      site.visit(game.path, game.players[1], PHONE),
    ]);
    await until(() => game.tables[0]!.state.get().view?.actor);
    await desk.button('Begin maintenance').click();
    await desk.field('Reason').fill('Back at <b>nine</b>');
    await desk.confirm('Yes, begin');
    await player.sees('Back at <b>nine</b>');
    await expectSound(desk);

    await desk.page.goto(`/admin/tables?search=${game.id}`);
    await desk.button('Void hand at Misdealt').click();
    await desk.field('Reason').fill('A card was <i>seen</i>');
    await desk.confirm('Yes, void it');
    await player.group('Result').getByText('A card was <i>seen</i>').waitFor();
    await expectSound(player);

    await desk.link('Manage').click();
    await desk.button('End maintenance').click();
    await desk.confirm('Yes, end');
    await player.page.getByText('Closed for maintenance.').waitFor({ state: 'detached' });
  });

  test('when a commit is lost during play the room halts, and an admin sees what differs and accepts it', async () => {
    const game = await site.headsUp({ name: 'Cut short' });
    const [desk, player] = await Promise.all([
      adminAt('/admin'),
      site.visit('/cashier', game.players[0], PHONE),
    ]);
    await withPostgres(site.platform, (postgres) =>
      postgres.query(
        `update wallet.log_positions set sequence = sequence + 100000 where shard like 'table%'`,
      ),
    );
    await player.sees('Play has stopped.');
    await until(() => site.platform.output().includes('gateway ended'), { what: 'the restart' });
    await until(async () => (await site.stranger().api.room()).halted);
    await desk.page.reload();
    await desk.link('See what differs').click();
    await desk.page
      .getByRole('table', { name: 'Chips to give back' })
      .getByText('Cut short')
      .first()
      .waitFor();
    await expectSound(desk);
    await desk.button('Accept the loss').click();
    await desk.field('Reason').fill('The disk failed');
    await desk.confirm('Yes, accept');
    await player.sees(/Every game was closed/);
    expect(await game.players[0]!.api.wallet()).toEqual({ available: 10_000, held: 0 });

    // Accepting a loss leaves the room in maintenance.
    await (await adminOf(site)).api.endMaintenance();
    await site.platform.ready();
  }, 300_000);
}
