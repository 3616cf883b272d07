import type { CardroomClient, Table } from '@cardroom/client';
import type { Locator } from 'playwright-core';
import { until } from '../../support/index.js';
import { isInSight } from '../fixtures/sight.js';
import { PHONE, type Site } from '../fixtures/site.js';
import { expectSound } from '../fixtures/soundness.js';
import type { Visitor } from '../fixtures/visitor.js';

/** Presses the form's button, and follows the table that it opens. */
async function opened(host: Visitor, player: CardroomClient): Promise<Table> {
  await host.confirm('Open the table');
  await host.page.waitForURL(/\/table\//);
  const table = player.table(new URL(host.page.url()).pathname.split('/').at(-1)!);
  await table.ready();
  return table;
}

/** The refusal is on the screen, and is what a screen reader says of the field. */
async function expectRefusal(visitor: Visitor, field: Locator, words: string): Promise<void> {
  const note = visitor.page.getByRole('alert').filter({ hasText: words });
  expect(await note.textContent()).toBe(words);
  await until(() => isInSight(note));
  expect((await field.getAttribute('aria-describedby'))!.split(' ')).toContain(await note.getAttribute('id'));
}

const gameField = (visitor: Visitor): Locator =>
  visitor.page.getByRole('dialog').getByLabel('Game', { exact: true });
const box = (visitor: Visitor, name: RegExp): Locator => visitor.page.getByRole('checkbox', { name });
const buyIns = (visitor: Visitor): Promise<string[]> =>
  Promise.all(['Least buy-in', 'Most buy-in'].map((label) => visitor.field(label).inputValue()));

export function gameForms(site: Site): void {
  async function hosting(): Promise<{ host: Visitor; player: CardroomClient }> {
    const player = await site.guest();
    const host = await site.visit('/', player, PHONE);
    await host.button('Host a table').click();
    return { host, player };
  }

  test('the form proposes buy-ins of 40 to 200 big blinds, until the host types their own', async () => {
    const { host, player } = await hosting();
    expect(await buyIns(host)).toEqual(['400', '2000']);
    await host.field('Big blind').fill('50');
    expect(await buyIns(host)).toEqual(['2000', '10000']);
    await host.field('Most buy-in').fill('7000');
    await host.field('Big blind').fill('20');
    await gameField(host).selectOption('Badugi');
    expect(
      await host
        .field('Straddle')
        .or(box(host, /Run it twice|Bomb pots/))
        .count(),
    ).toBe(0);
    expect((await (await opened(host, player)).ready()).settings).toMatchObject({
      gameType: 'BADUGI',
      minBuyIn: 800,
      maxBuyIn: 7000,
    });
  });

  test('buy-ins follow a change of stakes, and a cap can be lifted', async () => {
    const player = await site.guest();
    const game = await site.game([player], { minBuyIn: 100, maxBuyIn: 200 }, [200]);
    const host = await site.visit(game.path, player);
    await host.button('Table').click();
    await host.button('Change stakes').click();
    await host.field('Small blind').fill('500');
    await host.field('Big blind').fill('1000');
    expect(await buyIns(host)).toEqual(['10000', '20000']);
    await host.field('Most buy-in').fill('200');
    await host.confirm('Apply from the next hand');
    await expectRefusal(host, host.field('Most buy-in'), 'The least is 1,000.');
    await host.field('Most buy-in').clear();
    await host.submit('Apply from the next hand');
    const { view } = await game.tables[0]!.state.until(({ view }) => view!.settings.bigBlind === 1000);
    expect(view!.settings).toMatchObject({ smallBlind: 500, minBuyIn: 10_000, maxBuyIn: null });
    await host.sees('10,000 or more');
  });

  test('on a phone, a refusal is put in plain words at its field and brought into view, whoever makes it', async () => {
    const { host } = await hosting();
    await gameField(host).selectOption('HORSE');
    for (let left = 5; left > 0; left--) await host.button(/^Remove .*, game 1$/).click();
    await host.confirm('Open the table');
    await expectRefusal(host, host.group('The games, in order'), 'Add at least one game to the mix.');

    await host.field('Add a game').selectOption('Razz');
    await host.button('Add to the mix').click();
    await host.field('Name').fill('   ');
    await host.confirm('Open the table');
    await expectRefusal(host, host.field('Name'), 'This cannot be empty.');
    expect(await host.field('Name').getAttribute('aria-invalid')).toBe('true');

    await host.field('Name').fill('Refused');
    await host.page.getByText('More options').click();
    await host.field('Pause, seconds').fill('61');
    await host.page.getByText('More options').click();
    await host.confirm('Open the table');
    await expectRefusal(host, host.field('Pause, seconds'), 'The most is 60.');
    expect(await host.field('Name').getAttribute('aria-invalid')).toBeNull();
    await expectSound(host);
  });

  test("a preset's games can be reordered and given limits, and be left to the dealer's choice", async () => {
    const { host, player } = await hosting();
    await gameField(host).selectOption('HORSE');
    await host.button('Move up Razz, game 3').click();
    await host.page.keyboard.press('Enter');
    await host.button('Remove Seven-card stud, game 4').click();
    await host.field('Betting in Hold’em, game 2').selectOption('Pot-limit');
    await host.field('Add a game').selectOption('2-7 triple draw');
    await host.button('Add to the mix').click();
    await host.field('Hands of each').fill('3');
    await box(host, /Dealer’s choice/).check();
    expect(await host.field('Seats').getAttribute('max')).toBe('6');
    await expectSound(host);

    expect((await (await opened(host, player)).ready()).mixedGame).toMatchObject({
      variants: ['RAZZ', 'TEXAS_HOLDEM', 'OMAHA_HI_LO', 'STUD_HI_LO', 'DEUCE_TRIPLE_DRAW'],
      limits: ['FIXED_LIMIT', 'POT_LIMIT', 'FIXED_LIMIT', 'FIXED_LIMIT', 'FIXED_LIMIT'],
      handsPerVariant: 3,
      dealersChoice: true,
    });
    await host.button('Table menu').click();
    await host.sees(/^Fixed-limit Razz, Pot-limit Hold’em, /);
  });

  test('house options are chosen, shown in the lobby and switched off again, and a bomb pot is called and taken back', async () => {
    const { host, player } = await hosting();
    await host.field('Name').fill('The works');
    await gameField(host).selectOption('Eight-game');
    await host.field('Straddle').selectOption('On the button');
    await box(host, /Run it twice/).check();
    await box(host, /Bomb pots/).check();
    await host.field('One hand in every').fill('10');
    await host.field('Boards').selectOption('Two');
    const table = await opened(host, player);
    expect((await table.ready()).settings).toMatchObject({
      straddle: 'button',
      runItTwice: true,
      bombPot: { everyHands: 10, ante: 20, boards: 2 },
    });

    await host.goTo('Lobby');
    const card = host.link(/The works.*Eight-game.*Straddle.*Run it twice.*Bomb pots/);
    await card.waitFor();
    await card.click();
    await host.button('Table menu').click();
    await host.sees('Every 10 hands, ante 20, two boards');
    await host.button('Bomb pot next hand').click();
    await table.state.until(({ view }) => view!.isBombPotCalled);
    await host.button('Cancel bomb pot').click();
    await table.state.until(({ view }) => !view!.isBombPotCalled);

    await host.button('Change stakes').click();
    await host.field('Straddle').selectOption('None');
    await box(host, /Run it twice/).uncheck();
    await box(host, /Bomb pots/).uncheck();
    await host.submit('Apply from the next hand');
    const { view } = await table.state.until(({ view }) => !view!.settings.bombPot);
    expect([view!.settings.straddle, view!.settings.runItTwice]).toEqual([undefined, undefined]);
    await host.button('Bomb pot next hand').waitFor({ state: 'detached' });
  });

  test('a private table that is opened elsewhere comes into a lobby that is on the screen', async () => {
    const player = await site.guest();
    const host = await site.visit('/', player, PHONE);
    await host.page.clock.install();
    await Promise.all([host.page.waitForResponse(/mine=true/), host.page.reload()]);
    const terms = { gameType: 'OMAHA', smallBlind: 1, bigBlind: 2, isPrivate: true } as const;
    await player.api.openTable({ name: 'Kitchen table', ...terms });
    await until(async () => (await player.api.lobby({ mine: true })).items.length === 1);
    await host.page.clock.fastForward(10_000);
    await host.link(/Kitchen table/).waitFor();
  });

  test('a tournament is hosted with the same choice of mixes', async () => {
    const player = await site.guest();
    const host = await site.visit('/tournaments', player, PHONE);
    await host.button('Host a tournament').click();
    await host.field('Name').fill('Eight ways');
    await gameField(host).selectOption('Eight-game');
    await host.page.getByRole('dialog').locator('[type=submit]').click();
    await host.page.waitForURL(/\/tournaments\/./);
    await host.sees(/Online · Eight-game/);
    const id = new URL(host.page.url()).pathname.split('/').at(-1)!;
    const { variants, limits, seatCount } = await player.api.tournament({ id });
    expect([variants.slice(-2), limits.slice(-2), seatCount]).toEqual([
      ['TEXAS_HOLDEM', 'OMAHA'],
      ['NO_LIMIT', 'POT_LIMIT'],
      6,
    ]);
    await player.api.cancelTournament({ id });
  });
}
