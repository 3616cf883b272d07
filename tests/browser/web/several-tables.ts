import type { Locator } from 'playwright-core';
import { until } from '../../support/index.js';
import { DESKTOP, type Game, PHONE, type Site } from '../fixtures/site.js';
import { isInSight } from '../fixtures/sight.js';
import type { Visitor } from '../fixtures/visitor.js';

export function severalTables(site: Site): void {
  /** One player, who has the first turn at each of the tables, with a browser at the first. */
  async function seatedAt(count: number, device = DESKTOP): Promise<{ games: Game[]; ann: Visitor }> {
    const [player, other] = [await site.guest(), await site.guest()];
    const games: Game[] = [];
    for (let number = 1; number <= count; number++)
      games.push(await site.game([player, other], { name: `The long-running Thursday game ${number}` }));
    await until(async () => {
      const { items } = await player.api.lobby({ mine: true });
      return items.filter(({ players }) => players.length === 2).length === count;
    });
    const ann = await site.visit(games[0]!.path, player, device);
    await ann.page
      .locator('.table-tab bdi', { hasText: 'Thursday' })
      .nth(count - 1)
      .waitFor({ state: 'attached' });
    return { games, ann };
  }
  const waitingTab = (ann: Visitor): Locator =>
    ann.page.getByRole('navigation', { name: 'Your tables' }).getByText('Your turn');

  test.each([
    ['a phone', PHONE],
    ['a desktop', DESKTOP],
  ])('of seven tables on %s, the one that waits is in sight', async (_, device) => {
    const { games, ann } = await seatedAt(7, device);
    const lastPath = await ann.page.locator('.table-tab a').last().getAttribute('href');
    await games.find(({ id }) => lastPath!.includes(id))!.start();
    await until(() => isInSight(waitingTab(ann)));

    await ann.goTo('Lobby');
    await ann.page.getByRole('heading', { name: 'Your tables' }).waitFor();
    await ann.page.setViewportSize({ width: device.viewport.width, height: 400 });
    await ann.page.evaluate('scrollTo(0, 10_000)');
    expect(await ann.page.evaluate('scrollY')).toBeGreaterThan(100);
    await until(() => isInSight(waitingTab(ann)));
    await waitingTab(ann).click();
    await ann.turn.waitFor();
  });

  test('a turn that comes behind a dialog is told over it', async () => {
    const { games, ann } = await seatedAt(1, PHONE);
    await ann.button('Table menu').click();
    await games[0]!.start();
    await ann.page.locator('.toasts').getByText('Your turn at The long-running Thursday game 1.').waitFor();
  });

  test('a tiled table that closes gives up its tile, and a live one takes the keys', async () => {
    const { games, ann } = await seatedAt(2);
    const [closing, live] = games as [Game, Game];
    const tiles = ann.page.locator('.tile');
    await ann.button('Show all tables side by side').click();
    await tiles.getByText('Thursday game 1').click();
    await live.start();
    await ann.turn.waitFor();

    await closing.players[0]!.api.closeTable({ id: closing.id });
    await until(async () => (await tiles.count()) === 1);
    await ann.page.keyboard.type('nc');
    const { view } = await live.tables[1]!.state.until(({ prompt }) => prompt);
    expect(view!.seats[0]!.lastAction).toBe('call');
  });
}
