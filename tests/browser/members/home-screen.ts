import type { Locator } from 'playwright-core';
import { restoringSettings } from '../../e2e/members/room-changes.js';
import { until } from '../../support/index.js';
import { callDown, PHONE, SIDEWAYS_PHONE, type Site } from '../fixtures/site.js';

export function homeScreen(site: Site): void {
  const desk = restoringSettings(site);

  test("a stranger's phone can install a closed room, and learns only its name and colour", async () => {
    const name = 'The "Friday" <Club>';
    await desk.set({ name, accent: '#3366cc', notice: 'For members', signUp: 'closed', guests: false });
    // Only a trusted origin can be installed, and loopback is one.
    const { page } = await site.visit(site.platform.url, undefined, PHONE);
    const chromium = await page.context().newCDPSession(page);
    // The headless shell's `Page.getInstallabilityErrors` is empty for any page, so what it would check is checked here.
    const { errors, data } = await chromium.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { icons, ...manifest } = JSON.parse(data!);
    expect(manifest).toEqual({
      ...{ name, short_name: name, theme_color: '#3366cc', background_color: '#0c1315' },
      ...{ id: '/', start_url: '/', scope: '/', display: 'standalone' },
    });

    const sizeOf = (src: string | null) =>
      page.evaluate(`fetch('${src}').then((answer) => answer.blob()).then(createImageBitmap)
        .then(({ width, height }) => width + 'x' + height)`);
    expect(icons).toMatchObject([{ sizes: '192x192' }, { sizes: '512x512' }, { purpose: 'maskable' }]);
    for (const { src, sizes } of icons) expect(await sizeOf(src)).toBe(sizes);
    expect(await sizeOf(await page.locator('link[rel=apple-touch-icon]').getAttribute('href'))).toBe(
      '180x180',
    );
  });

  test.each([
    ['upright', PHONE, { top: 47, right: 0, bottom: 34, left: 0 }],
    ['sideways', SIDEWAYS_PHONE, { top: 0, right: 47, bottom: 21, left: 47 }],
  ])('held %s, the table keeps clear of the notch and the home bar', async (_, device, insets) => {
    const game = await site.headsUp();
    const player = await site.visit(game.path, game.players[0], device);
    const { page } = player;
    const chromium = await page.context().newCDPSession(page);
    await chromium.send('Emulation.setSafeAreaInsetsOverride', { insets });
    callDown(game.tables[1]!);
    await game.start();
    await player.turn.waitFor();

    const { width, height } = device.viewport;
    const controls: Locator[] = await page.locator('button:visible, a:visible').all();
    for (const control of controls) {
      const box = (await control.boundingBox())!;
      const { top, right, bottom, left } = insets;
      const gaps = [
        box.y - top,
        width - right - box.x - box.width,
        height - bottom - box.y - box.height,
        box.x - left,
      ];
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
    }
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(height);
  });

  test('a page that stays open through an upgrade offers the new version', async () => {
    for (const [path, rule] of [
      ['/', 'no-cache'],
      ['/manifest.webmanifest', 'no-cache'],
      ['/api/v1/room', 'no-store'],
    ])
      expect((await fetch(site.platform.url + path)).headers.get('cache-control')).toBe(rule);

    const player = await site.visit('/cashier', await site.guest(), PHONE);
    const { page, relay } = player;
    let served = await (await fetch(site.platform.url)).text();
    let looks = 0;
    await page.route('/', (route) =>
      route.fulfill({ contentType: 'text/html', body: served }).then(() => looks++),
    );
    const reconnect = () => {
      relay.cut();
      relay.mend();
    };
    await player.sees('10,000');
    reconnect();
    await until(() => looks > 0);
    expect(await player.button('Load the new version').count()).toBe(0);

    served = served.replace(/(type="module"[^>]+)\.js/, '$1-next.js');
    reconnect();
    await player.sees('The room has been upgraded.');
    await Promise.all([page.waitForEvent('load'), player.button('Load the new version').click()]);
  });
}
