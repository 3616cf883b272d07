import { type CardroomClient, colorOf, neighborsOf } from '@cardroom/client';
import { until } from '../../support/index.js';
import { ONE_SPIN, openRoulette, UNHURRIED } from '../fixtures/roulette-tables.js';
import { DESKTOP, PHONE, type Site } from '../fixtures/site.js';
import type { Visitor } from '../fixtures/visitor.js';
import { flawsOf, headline, outOfSight, SHORT_SCREENS, signed } from './reading.js';

/** Waits until the server has just these wagers of the player's. */
function hasWagers(player: CardroomClient, id: string, wanted: string[]): Promise<unknown> {
  return until(async () => {
    const { own } = await player.api.rouletteTable({ id });
    const placed = own.wagers.filter(({ status }) => status === 'placed');
    expect(placed.map(({ amount, target }) => `${amount} on ${target}`).sort()).toEqual(wanted.toSorted());
    return true;
  });
}

/** A point of a number's printed cell, from (0, 0) at its top left to (1, 1). */
async function pointOf(
  visitor: Visitor,
  number: number,
  across: number,
  down: number,
): Promise<[number, number]> {
  const { x, y, width, height } = (await visitor
    .button(new RegExp(`^${number} (red|black|green)`))
    .boundingBox())!;
  return [x + width * across, y + height * down];
}

/** The number on the wheel that is drawn nearest to the ball. */
const BESIDE_THE_BALL = `(() => {
  const middle = (part) => { const { x, y, width, height } = part.getBoundingClientRect(); return [x + width / 2, y + height / 2]; };
  const [x, y] = middle(document.querySelector('.wheel-ball'));
  const away = (part) => Math.hypot(middle(part)[0] - x, middle(part)[1] - y);
  return [...document.querySelectorAll('.wheel text')].sort((a, b) => away(a) - away(b))[0].textContent;
})()`;

/** Notes whether the tracker, which waits for the ball, had its number when the wallet first rose. */
const WATCH_THE_WALLET = `(() => {
  const wallet = document.querySelector('.header-wallet');
  let last = Infinity;
  new MutationObserver(() => {
    const chips = Number(wallet.textContent.replace(/\\D/g, ''));
    if (chips > last) window.hadLanded ??= document.querySelector('.tracker .pocket') !== null;
    last = chips;
  }).observe(wallet, { subtree: true, characterData: true, childList: true });
})()`;

export function roulette(site: Site): void {
  test('a click or a key bets on a number, an edge, a corner or the racetrack, and takes it back', async () => {
    const [{ id, path }, player] = await Promise.all([
      openRoulette(site, { ...UNHURRIED, racetrack: true }),
      site.guest(),
    ]);
    const ann = await site.visit(path, player, { ...DESKTOP, reducedMotion: 'reduce' });
    const { mouse, keyboard } = ann.page;

    await mouse.click(...(await pointOf(ann, 17, 0.5, 0.5)));
    await mouse.click(...(await pointOf(ann, 17, 1, 0.5)));
    await mouse.click(...(await pointOf(ann, 17, 1, 0)));
    await mouse.click(...(await pointOf(ann, 16, 0.5, 1)));
    const board = ['5 on 17', '5 on split 17/20', '5 on corner 17/18/20/21', '5 on street 16/17/18'];
    await hasWagers(player, id, board);
    await ann.page.getByRole('radio', { name: '25', exact: true }).check();
    await ann.button('Orphelins').getByText('Orphelins').click();
    await hasWagers(player, id, [...board, '125 on orphelins']);
    await ann.sees('145 staked');
    await ann.link('Wallet: 9,855').waitFor();
    expect(await flawsOf(ann)).toEqual([]);

    await ann.page.getByRole('radio', { name: '25', exact: true }).press('u');
    await hasWagers(player, id, board);
    await mouse.click(...(await pointOf(ann, 17, 0.5, 0.5)), { button: 'right' });
    await hasWagers(player, id, board.slice(1));
    await ann.button('Clear').click();
    await ann.link('Wallet: 10,000').waitFor();

    await ann.button('1 red').focus();
    for (const key of ['-', 'ArrowUp', 'Enter', 'ArrowRight', 'Space', 'b']) await keyboard.press(key);
    await keyboard.type('split 1 9\n');
    await ann.sees('A split is two numbers that share an edge');
    await ann.field('Type a bet').fill('Jeu Zéro');
    await keyboard.press('Enter');
    await hasWagers(player, id, ['5 on split 1/2', '5 on corner 1/2/4/5', '20 on jeu zero']);

    await ann.button('Payouts').click();
    await ann.page.getByRole('row', { name: 'Basket 8 to 1 10.8% 2.70%' }).waitFor();
    await ann.button(/^Double zero/).click();
    await ann.page.getByRole('row', { name: 'Basket 6 to 1 13.2% 7.89%' }).waitFor();
    expect(await flawsOf(ann)).toEqual([]);
  });

  test('on a phone, a tap bets on the upright board, a refusal says why, and a closed table refunds', async () => {
    const [table, player] = await Promise.all([
      openRoulette(site, { ...UNHURRIED, wheel: 'double', maxBet: 15, maxTotal: 15 }),
      site.guest(),
    ]);
    const ann = await site.visit(table.path, player, { ...PHONE, reducedMotion: 'reduce' });
    const { touchscreen } = ann.page;

    await touchscreen.tap(...(await pointOf(ann, 5, 1, 0.5)));
    await touchscreen.tap(...(await pointOf(ann, 5, 0, 1)));
    await touchscreen.tap(...(await pointOf(ann, 0, 1, 0.4)));
    await hasWagers(player, table.id, ['5 on split 5/6', '5 on corner 4/5/7/8', '5 on split 0/00']);
    expect(await flawsOf(ann)).toEqual([]);
    await touchscreen.tap(...(await pointOf(ann, 11, 0.5, 0.5)));
    await ann.page
      .getByRole('alert')
      .getByText(/\b15\b/)
      .waitFor();

    await table.close();
    await ann.sees('This table is closed');
    await ann.link('Wallet: 10,000').waitFor();
  });

  test('on a small phone, upright or sideways, the board and the chips are in sight and a tap bets', async () => {
    const [{ id, path }, player] = await Promise.all([
      openRoulette(site, { ...UNHURRIED, racetrack: true }),
      site.guest(),
    ]);
    const ann = await site.visit(path, player, { ...PHONE, reducedMotion: 'reduce' });
    const { page } = ann;
    const controls = page.getByRole('radio').or(ann.button(/^(Undo|Clear|Rebet|Racetrack|Fairness)$/));
    for (const screen of SHORT_SCREENS) {
      await page.setViewportSize(screen);
      await page
        .locator(`.board[data-orientation=${screen.width > screen.height ? 'wide' : 'upright'}]`)
        .waitFor();
      expect(await outOfSight(ann.group('Betting board').or(controls))).toEqual([]);
      await page.touchscreen.tap(...(await pointOf(ann, 36, 0.5, 0.5)));
      await hasWagers(player, id, ['5 on 36']);
      await ann.sees('5 staked');
      await ann.button('Racetrack').tap();
      expect(await outOfSight(ann.group('Racetrack'))).toEqual([]);
      await ann.button('Racetrack').tap();
      await ann.button('Undo').tap();
      await hasWagers(player, id, []);
    }
  });

  test("the header's wallet does not rise before the ball has landed", async () => {
    const [table, player] = await Promise.all([openRoulette(site, ONE_SPIN), site.guest()]);
    const ann = await site.visit(table.path, player);
    await ann.sees('Bet to start a spin');
    await ann.link('Wallet: 10,000').waitFor();
    await ann.page.evaluate(WATCH_THE_WALLET);
    // Whichever pocket wins, 36 of the 37 chips come back.
    await player.roulette(table.id).betAll([
      { target: 'red', amount: 18 },
      { target: 'black', amount: 18 },
      { target: '0', amount: 1 },
    ]);
    await ann.link('Wallet: 9,963').waitFor();
    await ann.link('Wallet: 9,999').waitFor();
    expect(await ann.page.evaluate('window.hadLanded')).toBe(true);
  });

  test('the ball lands on the logged pocket, with motion or without, and the result is paid and can be rebet', async () => {
    const [table, player, spectator] = await Promise.all([
      openRoulette(site, ONE_SPIN),
      site.guest(),
      site.guest(),
    ]);
    const [ann, bob] = await Promise.all([
      site.visit(table.path, player),
      site.visit(table.path, spectator, { ...PHONE, reducedMotion: 'reduce' }),
    ]);
    await Promise.all([ann, bob].map((visitor) => visitor.sees('Bet to start a spin')));
    await player.roulette(table.id).betAll([
      { target: 'red', amount: 100 },
      { target: 'dozen 1', amount: 30 },
    ]);

    await ann.sees(/^(Paid|Settled)$/);
    const pocket = (await spectator.api.rouletteTable({ id: table.id })).lastSpin!.pocket;
    const nets = [
      colorOf(pocket) === 'red' ? 100 : -100,
      Number(pocket) >= 1 && Number(pocket) <= 12 ? 60 : -30,
    ];
    const net = nets[0]! + nets[1]!;
    for (const { page } of [ann, bob]) {
      await page.getByRole('img', { name: `Wheel, the ball is in ${pocket} ${colorOf(pocket)}` }).waitFor();
      await until(() => page.evaluate('document.getAnimations().length === 0'));
      expect(await page.evaluate(BESIDE_THE_BALL)).toBe(pocket);
      const neighbours = page.getByRole('list', { name: 'its neighbours' }).getByRole('listitem');
      expect(await neighbours.allTextContents()).toEqual(neighborsOf('single', pocket, 2));
      await page.getByRole('list', { name: 'newest first' }).getByText(pocket, { exact: true }).waitFor();
    }
    const result = ann.page.getByRole('region', { name: 'Result' });
    expect(await result.getByRole('paragraph').textContent()).toBe(headline(net));
    expect(await result.getByRole('listitem').allTextContents()).toEqual([
      `100 on Red${signed(nets[0]!)}`,
      `30 on Dozen 1${signed(nets[1]!)}`,
    ]);
    await ann.link(`Wallet: ${(10_000 + net).toLocaleString('en')}`).waitFor();
    expect(await bob.page.getByRole('region', { name: 'Result' }).count()).toBe(0);
    expect(await flawsOf(ann)).toEqual([]);

    await table.change(UNHURRIED);
    await ann.sees('Place your bets');
    await ann.button('Rebet').click();
    await hasWagers(player, table.id, ['100 on red', '30 on dozen 1']);
    await ann.button('Leave after spin').click();
    await ann.sees('Leaving after this spin');
    await ann.button('Stay').click();
    await ann.button('Sit out').click();
    await ann.sees('Sitting out');
  });
}
