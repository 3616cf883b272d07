import { until } from '../../support/index.js';
import { seriousFindings } from '../fixtures/axe.js';
import { callDown, DESKTOP, PHONE, type Site } from '../fixtures/site.js';

export function accessibility(site: Site): void {
  test.each([
    ['desktop', DESKTOP],
    ['phone', PHONE],
  ])('axe finds nothing serious on any page, and none scrolls sideways, on a %s', async (_, device) => {
    // Without motion, nothing is measured while it is still fading in.
    const still = { ...device, reducedMotion: 'reduce' } as const;
    const game = await site.headsUp({ gameType: 'OMAHA_HI_LO' });
    const [stranger, ann] = await Promise.all([
      site.visit('/', undefined, still),
      site.visit(game.path, game.players[0], still),
    ]);
    const findings: string[] = [];
    const check = async (where: string, visitor = ann) => {
      const isTooWide = await visitor.page.evaluate(
        `document.documentElement.scrollWidth > ${device.viewport.width}`,
      );
      const found = [...(await seriousFindings(visitor)), ...(isTooWide ? ['too wide'] : [])];
      findings.push(...found.map((finding) => `${where}: ${finding}`));
    };
    const checkDialog = async (button: string) => {
      await ann.button(button).click();
      await ann.page.getByRole('dialog').waitFor();
      await check(button);
      await ann.confirm('Close');
    };

    await stranger.button('Play now').waitFor();
    await check('entry', stranger);

    await game.start();
    await game.tables[1]!.say('Good luck');
    await ann.turn.waitFor();
    await check('turn');
    for (const table of game.tables) callDown(table);
    await ann.group('Result').waitFor();
    if (device === DESKTOP) await ann.button('Table').click();
    await check('showdown');
    const dialogs =
      device === DESKTOP
        ? ['Add chips', 'Keyboard help', 'Settings']
        : ['Menu', 'Table menu', 'Open the chat, new messages'];
    for (const button of dialogs) await checkDialog(button);

    await ann.goTo('Lobby');
    await ann.link(/The Green Room/).waitFor();
    await check('lobby');
    await checkDialog('Host a table');
    await ann.link('Cashier').click();
    await ann.sees('Buy-in');
    await check('cashier');
    await until(async () => (await game.players[0]!.api.hands()).items.length > 0);
    await ann.link('History').click();
    await ann.link(/Replay #1/).waitFor();
    await check('history');
    await ann.link(/Replay #1/).click();
    await ann.button('Last step').click();
    await check('replay');
    expect(findings).toEqual([]);
  });
}
