import { gzipSync } from 'node:zlib';
import { until } from '../../support/index.js';
import type { Site } from '../fixtures/site.js';

const SCRIPT_BYTES_MAX = 250_000;

export function arriving(site: Site): void {
  test('a newcomer types a name and is seated among bots', async () => {
    const { api } = await site.guest();
    await until(async () => (await api.lobby()).items.some(({ players }) => players.length > 1));
    const ann = await site.visit('/');
    await ann.field('Your name').fill('Newcomer');
    await ann.page.keyboard.press('Enter');
    expect(await ann.group('Your seat').textContent()).toContain('Newcomer');
    await ann.sees(/^Bot$/);
  });

  test('an account is registered and signed in to again, and a refusal keeps what was typed', async () => {
    const ann = await site.visit('/cashier');
    const enter = async (way: string, password: string) => {
      await ann.button(way).click();
      await ann.field('Your name').fill('Regular');
      await ann.field('Password').fill(password);
      await ann.page.keyboard.press('Enter');
    };
    await enter('Register', 'correct horse');
    await ann.button('Settings').click();
    await ann.button('Sign out').click();
    await ann.confirm('Sign out now');

    await enter('Sign in', 'wrong horse');
    expect(await ann.page.getByRole('alert').textContent()).toMatch(/password/);
    expect(await ann.field('Your name').inputValue()).toBe('Regular');
    await enter('Sign in', 'correct horse');
    await ann.page.getByRole('row', { name: /Free chips.*10,000/ }).waitFor();
  });

  test('the lobby is live and filtered, and with a table costs under 250 kB of gzipped JavaScript', async () => {
    const host = await site.guest();
    const ann = await site.visit('/', await site.guest());
    const scripts: Promise<Buffer>[] = [];
    ann.page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    // Routing turns the browser's cache off, so that the reload fetches everything.
    await ann.page.route('**/never', (route) => route.abort());
    await ann.page.reload();

    const listed = ann.page.getByRole('main').getByRole('listitem');
    await ann.field('Game').selectOption('OMAHA_5');
    // One of the bots' mixes deals this game too.
    await ann.field('Table name').fill('Big');
    await ann.sees('No tables here');
    await host.api.openTable({ name: 'Big other game', gameType: 'OMAHA', smallBlind: 1, bigBlind: 2 });
    const { id } = await host.api.openTable({
      name: 'Big O',
      gameType: 'OMAHA_5',
      smallBlind: 1,
      bigBlind: 2,
    });
    await host.table(id).join({ buyIn: 200, seat: 1 });
    await ann.link(/Big O.*1 of \d+ seated/).waitFor();
    expect(await listed.count()).toBe(1);
    await listed.click();
    await ann.group('Seat 1').waitFor();

    const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
    expect(sizes).not.toHaveLength(0);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(SCRIPT_BYTES_MAX);
  });
}
