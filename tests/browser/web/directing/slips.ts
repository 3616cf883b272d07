import type { Locator } from 'playwright-core';
import { until } from '../../../support/index.js';
import type { Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import type { Visitor } from '../../fixtures/visitor.js';
import { chooseFor, directorOf, liveEvent, seesRow, TABLET, WALL } from './desk.js';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
/** As the console has it. */
const DOUBLE_TAP_MS = 550;

/** Holds the page's timer for a double tap until `release()`, so that a slow machine does not make two taps of it. */
async function holdShield({ page }: Visitor): Promise<void> {
  await page.locator(':root:not([data-tapped])').waitFor();
  await page.evaluate(`{
    const real = setTimeout;
    let held;
    window.setTimeout = (run, ms, ...rest) => (ms === ${DOUBLE_TAP_MS} ? void (held = run) : real(run, ms, ...rest));
    window.release = () => ((window.setTimeout = real), held?.());
  }`);
}

/** Presses Enter on a button, and again after the answer, and holds it past the shield's time. Counts the clicks. */
async function clicksOfHeldEnter(
  desk: Visitor,
  button: Locator,
  answered: () => Promise<unknown>,
): Promise<number> {
  const { page } = desk;
  await holdShield(desk);
  await page.evaluate(`window.clicks = 0, document.addEventListener('click', () => clicks++)`);
  await button.press('Enter');
  await answered();
  await page.keyboard.down('Enter');
  await page.evaluate('release()');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  return page.evaluate<number>('clicks');
}

/** Taps a button, and the same spot again once the answer has changed the page. */
async function doubleTap(desk: Visitor, button: Locator, answered: () => Promise<unknown>): Promise<void> {
  const { page } = desk;
  await holdShield(desk);
  await button.tap({ trial: true });
  const { x, y, width, height } = (await button.boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await answered();
  await page.evaluate(
    `addEventListener('click', ({ target }) => (window.hit = target.closest('button')?.textContent ?? 'nothing'), { once: true })`,
  );
  await page.touchscreen.tap(x + width / 2 + 6, y + height / 2 - 4);
  expect(
    await (await page.waitForFunction(() => Reflect.get(globalThis, 'hit') as unknown)).jsonValue(),
  ).toBe('nothing');
  await page.evaluate('delete window.hit, release()');
}

/** All six sit at the first of two tables, so it takes three moves to balance them. */
async function lopsided(site: Site) {
  const event = await liveEvent(site, { tables: { Window: 6 }, names: NAMES });
  const { api, id, director } = event;
  const { id: doorId } = await api.addTournamentTable({ id, name: 'Door', seatCount: 6 });
  const moved = async () => (await api.tournamentTable({ id, tableId: doorId })).playerCount;
  await api.seatPlayer({ id, playerId: event.playerIds.Flo!, tableId: doorId, seatPosition: 1 });
  const { suggestions } = await api.suggestMoves({ id });
  const desk = await site.visit(`/director/${id}`, director, TABLET);
  const card = (at: number) =>
    desk.page.getByRole('region', { name: `Suggestion for ${suggestions[at]!.playerName}` });
  return { ...event, desk, doorId, suggestions, card, moved };
}

export function slips(site: Site): void {
  test('a double tap or a held Enter acts once, though the answer has put another button under the finger', async () => {
    const { api, id, desk, card, moved } = await lopsided(site);
    await doubleTap(desk, card(0).getByRole('button', { name: 'Accept' }), () =>
      card(0).waitFor({ state: 'detached' }),
    );
    await card(1).getByRole('button', { name: 'Accept' }).waitFor();
    expect(await moved()).toBe(2);

    await doubleTap(desk, desk.button('Hand-for-hand'), () => desk.button('End hand-for-hand').waitFor());
    await desk.button('Window: hand complete').tap();
    await desk.button('Window has played').waitFor();
    await doubleTap(desk, desk.button('Door: hand complete'), () => desk.sees('Hand 2'));
    expect((await api.tournament({ id })).round).toMatchObject({ currentHandNumber: 2, completedTables: 0 });

    const ended = () => desk.button('Hand-for-hand').waitFor();
    expect(await clicksOfHeldEnter(desk, desk.button('End hand-for-hand'), ended)).toBe(1);
    expect((await api.tournament({ id })).handForHand).toBe(false);

    const dialog = desk.page.getByRole('dialog', { name: 'Set the clock' });
    await doubleTap(desk, desk.button('Set clock'), () => dialog.waitFor());
    expect(await dialog.isVisible()).toBe(true);
  });

  test('a suggestion that a bust has changed is shown as changed before it can be accepted', async () => {
    const { api, id, desk, suggestions, card, moved } = await lopsided(site);
    await card(0).waitFor();
    await api.bustPlayer({ id, playerId: suggestions[0]!.playerId });
    await desk.sees('The suggestion has changed');
    await desk.sees(`It was to move ${suggestions[0]!.playerName} from Window`);
    expect(await desk.button('Accept').count()).toBe(0);
    await expectSound(desk);
    await desk.button('I have read it').tap();
    await desk.button('Accept').tap();
    await desk.page.getByRole('region', { name: /^Suggestion for/ }).waitFor({ state: 'detached' });
    expect(await moved()).toBe(2);
  });

  test("a name, a table's name or a blueprint that is there already gets a warning, and can be insisted on", async () => {
    const { api, id, director } = await liveEvent(site, {
      tables: { Window: 6 },
      names: ['Ann Archer', 'Bo'],
    });
    await api.saveBlueprint({ id, name: 'Back room' });
    const desk = await site.visit(`/director/${id}`, director, TABLET);
    const isWarnedOf = async (words: string) => {
      await desk.page.getByRole('alert').getByText(words).waitFor();
      await desk.confirm('Close');
    };

    await desk.button('Use a blueprint').tap();
    await desk.confirm('Use Back room');
    await isWarnedOf('This would make two of “Window”.');
    await desk.confirm('Close');
    await desk.button('Add a table').tap();
    await desk.field('Name').fill('window');
    await desk.confirm('Add the table');
    await isWarnedOf('There is already a table named “window”.');

    await desk.button('Players').tap();
    await chooseFor(desk, 'Bo', 'Chips');
    await desk.field('Name').fill('ANN ARCHER');
    await desk.confirm('Save');
    await isWarnedOf('There is already a player named “ANN ARCHER”.');
    await desk.button('Enter a list').tap();
    await desk.field(/^Paste names/).fill('Cy\n#REF!');
    await desk.field('Enter line 2 as').fill('cy');
    await desk.confirm('Enter 2 players');
    await isWarnedOf('There is already a player named “cy”.');
    await desk.button('Enter a player').tap();
    await desk.field('Name').fill('ann  archer');
    await desk.confirm('Enter');
    await desk.sees('There is already a player named');
    await expectSound(desk);
    expect(await api.tournament({ id })).toMatchObject({ players: 2, tableCount: 1 });
    await desk.field('Have two players of one name').check();
    await desk.confirm('Enter');
    await desk.sees('3 of 3 players');
  });

  test('a pasted list links only the names that are ticked, and a link can be taken away', async () => {
    const { api, id, director } = await liveEvent(site, { tables: { Window: 6 }, names: ['Ann'] });
    const [pia] = await Promise.all([site.guest('Pia Pasted'), site.guest('Quin Pasted')]);
    const desk = await site.visit(`/director/${id}`, director, TABLET);
    const linked = async () =>
      (await api.tournamentPlayers({ id })).items.flatMap(({ name, accountId }) =>
        accountId ? [[name, accountId]] : [],
      );
    await desk.button('Players').tap();
    await desk.button('Enter a list').tap();
    await desk.field(/^Paste names/).fill('PIA PASTED\nQuin Pasted\nPia');
    await desk.field('Quin Pasted (guest)').waitFor();
    await desk.field('Pia Pasted (guest)').check();
    await expectSound(desk);
    await desk.submit('Enter 3 players and link 1');
    expect(await linked()).toEqual([['PIA PASTED', pia.session.get()!.player.id]]);

    await desk.button('More for PIA PASTED').tap();
    await desk.confirm('Unlink member');
    await desk.submit('Unlink them');
    expect(await linked()).toEqual([]);
  });

  test('an undone bust whose table was broken is proposed a seat, and a re-entry and an entry are taken back', async () => {
    const { api, id, director, tableIds } = await liveEvent(site, {
      tables: { Window: 6, Door: 6 },
      names: NAMES,
    });
    const [first, second] = (await api.tournamentTable({ id, tableId: tableIds.Door! })).seats.filter(
      ({ isEmpty }) => !isEmpty,
    );
    for (const seat of [first!, second!]) await api.bustPlayer({ id, playerId: seat.playerId! });
    await api.breakTable({ id, tableId: tableIds.Door! });
    const desk = await site.visit(`/director/${id}`, director, TABLET);
    const confirmSeat = async (name: string) => {
      await desk.page
        .getByRole('dialog', { name: `A seat for ${name}` })
        .getByText(/^Window, seat/)
        .waitFor();
      await desk.submit('Confirm the seat');
    };

    await desk.button('Players').tap();
    await chooseFor(desk, second!.playerName!, 'Undo the bust');
    await confirmSeat(second!.playerName!);

    await chooseFor(desk, first!.playerName!, 'Re-enter');
    await desk.sees('This is a new entry. Take 100');
    expect((await api.tournament({ id })).prizePool).toBe(600);
    await desk.confirm('Record the re-entry');
    await confirmSeat(first!.playerName!);
    expect((await api.tournament({ id })).prizePool).toBe(700);
    await chooseFor(desk, first!.playerName!, 'Take back the re-entry');
    await desk.submit('Take it back');
    await seesRow(desk, new RegExp(`^${first!.playerName} Out in 6th`));
    await chooseFor(desk, second!.playerName!, 'Withdraw');
    await desk.submit('Withdraw the entry');
    expect(await api.tournament({ id })).toMatchObject({ entries: 5, prizePool: 500 });
  });

  test('a start in the past is refused at its field, and an event that too few enter says so and shows no pool', async () => {
    const [director, player] = await Promise.all([directorOf(site), site.guest()]);
    const { id } = await director.api.createTournament({
      name: 'Thin',
      mode: 'online',
      buyIn: 100,
      guarantee: 500,
    });
    await player.api.registerForTournament({ id });
    const [desk, wall] = await Promise.all([
      site.visit(`/director/${id}`, director, TABLET),
      site.visit(`/tournaments/${id}/clock`, player, WALL),
    ]);
    await desk.button('Setup').tap();
    await desk.button('Change details').tap();
    await desk.field('Starts at').fill('2020-01-01T19:30');
    const passed = 'That time has passed. Choose a later one.';
    await desk.sees(passed);
    await desk.field('Starts at').press('Enter');
    await desk.page.getByRole('alert').getByText(passed).waitFor();
    await until(async () => (await desk.page.getByText(passed).count()) === 1);
    expect(await desk.field('Starts at').getAttribute('aria-invalid')).toBe('true');
    await desk.confirm('Close');
    await wall.sees('Prize pool');

    await player.api.unregisterFromTournament({ id });
    // On a machine that stalls, the time may have passed before the room reads it.
    await until(() => director.api.changeTournament({ id, startsAt: Date.now() + 1000 }).catch(() => null));
    for (const screen of [desk, wall]) {
      await screen.sees('too few players registered');
      expect(await screen.page.getByRole('main').innerText()).not.toMatch(/prize|pool|\d paid/i);
    }
  });
}
