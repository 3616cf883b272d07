import { until } from '../../support/index.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import type { Visitor } from '../fixtures/visitor.js';

const entry = ({ page }: Visitor, id: string) => page.locator(`[id="${id}"]`);

async function isInView(reader: Visitor, id: string): Promise<void> {
  const isAtTop = (top = -1) => top > 0 && top < 200;
  await until(async () => isAtTop((await entry(reader, id).boundingBox())?.y), { what: `${id} at the top` });
}

export function reference(site: Site): void {
  test('a member finds the reference in their settings, searches it and follows its links, and nothing leaves the room', async () => {
    const reader = await site.visit('/', await site.guest());
    const { page } = reader;
    const origins = new Set<string>();
    await reader.button('Settings').click();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await reader.link('API reference').click();
    const { origin } = new URL(page.url());
    await reader.sees(`${origin}/api/v1`);

    await reader.field('Search the reference').fill('post /tables nextHandMs');
    await reader.sees('1 found');
    const route = entry(reader, 'route-openTable');
    await route.getByText('Open a table').click();
    await route.getByText('default 4000 · 0 to 60,000').waitFor();
    await route
      .locator('.field-row', { hasText: /^bombPot/ })
      .getByText('3 fields')
      .click();
    await route.getByText('What each player posts (chips)').waitFor();
    await expectSound(reader);

    // The search hides this code, so following the link must clear the search.
    await route.getByRole('link', { name: 'GAME_DISABLED' }).click();
    await isInView(reader, 'error-GAME_DISABLED');
    await entry(reader, 'error-GAME_DISABLED').getByRole('link', { name: 'join_table' }).click();
    await entry(reader, 'client-join_table').getByText('Defaults to the lowest that is free').waitFor();
    await page.goBack();
    await isInView(reader, 'error-GAME_DISABLED');

    await reader.field('Search the reference').fill('hand.finished');
    await entry(reader, 'webhook-hand.finished').getByText('A poker hand has ended').click();
    await reader.sees('webhook-signature');

    await reader.field('Search the reference').fill('no such words');
    await reader.sees('Nothing has all of those words.');
    expect([...origins]).toEqual([origin]);
  });

  test("a stranger's phone opens it at an anchor, and gets about by its contents", async () => {
    const reader = await site.visit('/api/v1/docs#server-table_state', undefined, PHONE);
    await isInView(reader, 'server-table_state');
    const seats = entry(reader, 'server-table_state').locator('.field-row', {
      hasText: /^seats list of SeatView/,
    });
    await seats.getByText(/^\d+ fields$/).click();
    await seats.getByText('Dealt into the current hand').waitFor();

    await reader.button('Contents').click();
    await reader.page.getByRole('navigation').getByRole('link', { name: 'Using the socket' }).click();
    await reader.page.getByRole('navigation').waitFor({ state: 'hidden' });
    await isInView(reader, 'using-the-socket');
    expect(await reader.page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  });
}
