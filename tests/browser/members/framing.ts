import type { Page } from 'playwright-core';
import { eventually } from '../../e2e/fixtures/eventually.js';
import { restoringSettings } from '../../e2e/members/room-changes.js';
import { until } from '../../support/index.js';
import { examplesIn } from '../../support/manual.js';
import { frameIn, neighbour } from '../fixtures/neighbour.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';

/** What a frame meets where third-party storage is blocked. */
const NO_STORAGE = `
  const refuse = () => { throw new DOMException('Access is denied.', 'SecurityError'); };
  Object.defineProperty(window, 'localStorage', { get: refuse });
  navigator.locks.request = async () => refuse();`;

export function framing(site: Site): void {
  const desk = restoringSettings(site);
  const origins = neighbour();
  const room = (path: string) => site.platform.url + path;
  const atListedSite = async (device?: typeof PHONE) => {
    await desk.set({ origins: [origins.listed] });
    return site.visit(origins.listed, undefined, device);
  };
  const statusOfRoom = (page: Page) =>
    page.evaluate(async (url) => (await fetch(url)).status, room('/api/v1/room'));

  test('an admin lists a site from a phone, and its open frame stops when it is removed', async () => {
    const admin = await site.visit('/admin/site/origins', desk.admin, PHONE);
    const add = async (typed: string) => {
      await admin.field('The site’s address').fill(typed);
      await admin.button('Add the site').click();
    };
    await add(`${origins.listed}/poker`);
    await admin.sees(`An origin has no path, query or user name. Give ${origins.listed}.`);
    await add(`${origins.listed.toUpperCase()}/`);
    await admin.page.getByRole('cell', { name: origins.listed, exact: true }).waitFor();
    await expectSound(admin);

    const visitor = await site.visit(origins.listed);
    const { frame, hand } = await frameIn(visitor.page, room('/'));
    await hand((await site.guest()).session.get());
    await frame.getByRole('button', { name: 'Host a table' }).waitFor();

    await admin.button(/^Remove/).click();
    await admin.submit('Yes, remove');
    await frame.getByText('This site can no longer show the room').waitFor();
    await expect(statusOfRoom(visitor.page)).rejects.toThrow('Failed to fetch');
    // The room's page is in this browser's cache, with the list as it was.
    await visitor.page.reload();
    await frameIn(visitor.page, room('/'));
    await until(() => visitor.faults.length > 0);
    expect(visitor.faults.splice(0)).toEqual([expect.stringContaining("frame-ancestors 'none'")]);
  });

  test('an unlisted site can neither call, nor open a socket, nor frame', async () => {
    await desk.set({ origins: [origins.listed] });
    const { page, faults } = await site.visit(origins.other);
    await expect(statusOfRoom(page)).rejects.toThrow('Failed to fetch');
    const outcome = await page.evaluate(
      (url) =>
        new Promise((resolve) => {
          const socket = new WebSocket(url);
          socket.onopen = socket.onerror = ({ type }) => resolve(type);
        }),
      room('/ws').replace('http', 'ws'),
    );
    expect(outcome).toBe('error');
    await frameIn(page, room('/'));
    await until(() => faults.length > 0);
    expect(faults.splice(0)).toEqual([expect.stringContaining(`frame-ancestors ${origins.listed}`)]);
  });

  test('the SDK signs in, is refused in words and sits down from a listed site', async () => {
    const { page } = await atListedSite();
    const told = await page.evaluate(`(async () => {
      const { CardroomClient } = await import('/sdk.js');
      const client = new CardroomClient({ url: '${room('')}' });
      const { code } = await client.login('Nobody', 'a wrong password').catch((error) => error);
      await client.guest('From next door');
      const { id } = await client.api.openTable({
        name: 'Next door', gameType: 'TEXAS_HOLDEM', smallBlind: 1, bigBlind: 2, isPrivate: true,
      });
      await client.table(id).join({ buyIn: 100 });
      return { code, available: (await client.api.wallet()).available };
    })()`);
    expect(told).toEqual({ code: 'WRONG_CREDENTIALS', available: 9900 });
  });

  test("with no storage, a frame follows the site's user, and shows none of them another's cards", async () => {
    const [{ page }, game, onlooker] = await Promise.all([atListedSite(PHONE), site.headsUp(), site.guest()]);
    await page.addInitScript(NO_STORAGE);
    const { frame, hand } = await frameIn(page, room(game.path));
    const shownCards = frame
      .getByRole('group', { name: /^(Your seat|Seat \d)$/ })
      .getByRole('img', { name: / of / });
    await hand(null);
    await frame.getByText('Sign in on this site to play').waitFor();

    const first = game.players[0]!;
    await hand(first.session.get());
    await game.start();
    await until(async () => (await shownCards.count()) === 2);
    expect(await frame.getByRole('button', { name: 'Menu', exact: true }).count()).toBe(0);

    await hand(onlooker.session.get());
    await frame
      .getByRole('button', { name: /^Sit here/ })
      .first()
      .waitFor();
    expect(await shownCards.count()).toBe(0);
    await eventually(() => expect(first.api.me()).rejects.toMatchObject({ code: 'SIGNED_OUT' }));

    await hand(null);
    await frame.getByText('Sign in on this site to play').waitFor();
    expect(await page.evaluate('heard')).toEqual([{ type: 'cardroom:ready' }]);
  });

  test('the site is told when the session ends, or is no session, and can hand over another', async () => {
    const [{ page }, player] = await Promise.all([atListedSite(), site.guest()]);
    const { frame, hand, hears } = await frameIn(page, room('/'));
    await hand({ token: 'alone' });
    expect(await hears('session-ended')).toMatchObject({ code: 'INVALID_INPUT' });
    await page.evaluate('heard.pop()');

    await hand(player.session.get());
    await frame.getByRole('link', { name: /^Wallet/ }).waitFor();
    const stored = await page.frames()[1]!.evaluate(() => JSON.stringify({ ...localStorage }));
    expect(stored).not.toContain(player.session.get()!.refreshToken);
    await player.logout();
    expect(await hears('session-ended')).toMatchObject({ code: 'INVALID_TOKEN' });
    await frame.getByText('Your session has ended').waitFor();
  });

  test('a frame takes a session from the page around it, and from no other', async () => {
    const [{ page }, player] = await Promise.all([atListedSite(), site.guest()]);
    const { frame, hand } = await frameIn(page, room('/'));
    await hand(player.session.get());
    await frame.getByRole('link', { name: /^Wallet/ }).waitFor();
    await frameIn(page, origins.other, 'advert');
    await until(() => page.frame('advert')?.url().startsWith(origins.other));
    const inRoom = page.frame('cardroom-site')!;
    await inRoom.evaluate(`addEventListener('message', () => setTimeout(() => (window.isDelivered = true)))`);
    await page
      .frame('advert')!
      .evaluate(`parent.frames[0].postMessage({ type: 'cardroom:session', session: null }, '*')`);
    await until(() => inRoom.evaluate('window.isDelivered'));
    expect(await inRoom.getByRole('link', { name: /^Wallet/ }).count()).toBe(1);
  });

  test("the manual's page signs its user in", async () => {
    const [{ page }, player] = await Promise.all([atListedSite(), site.guest()]);
    const { source } = examplesIn('html').find(
      (example) => example.page === 'docs/integrators/embedding.md',
    )!;
    await page.route('**/room-session', (route) => route.fulfill({ json: player.session.get() }));
    await page.setContent(source.replace('https://poker.club.example', room('')));
    await page
      .frameLocator('iframe')
      .getByRole('link', { name: /^Wallet/ })
      .waitFor();
  });

  test('a frame with no name has its own sign-in, which lasts with no storage', async () => {
    const { page } = await atListedSite();
    await page.addInitScript(NO_STORAGE);
    // Its first token is spent at once, so the wallet shows only if the session can be refreshed.
    await page.route('**/auth/guest', async (route) => {
      const session = await (await route.fetch()).json();
      await route.fulfill({ json: { ...session, token: 'spent' } });
    });
    const { frame } = await frameIn(page, room('/'), '');
    await frame.getByRole('textbox').fill('Walked in');
    await frame.getByRole('textbox').press('Enter');
    await frame.getByRole('link', { name: /^Wallet/ }).waitFor();
  });

  test("staff's pages do not open in a frame, even for an admin", async () => {
    const { page } = await atListedSite();
    const { frame, hand } = await frameIn(page, room('/director/templates'));
    await hand(desk.admin.session.get());
    const refusal = frame.getByText('Staff pages do not open in a frame');
    await refusal.waitFor();
    for (const path of ['/admin/room', '/FINANCE', '/setup']) {
      await frame.getByRole('link', { name: 'Go to the lobby' }).click();
      await frame.getByRole('link', { name: 'Tournaments' }).waitFor();
      expect(await frame.getByRole('link', { name: /^(Admin|Finance)$/ }).count()).toBe(0);
      await page.frames()[1]!.evaluate((to) => history.pushState(null, '', to), path);
      await refusal.waitFor();
    }
  });
}
