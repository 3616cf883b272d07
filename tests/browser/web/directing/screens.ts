import { until } from '../../../support/index.js';
import { PHONE, type Site } from '../../fixtures/site.js';
import { expectSound } from '../../fixtures/soundness.js';
import type { Visitor } from '../../fixtures/visitor.js';
import { liveEvent, TABLET, WALL } from './desk.js';

/** Notes each tone and wake lock. A page on plain http has no wake lock, and a test's page is never hidden, so those two are stood in for. */
const WATCH_DEVICE = `{
  const [tones, locks] = [(window.tones = []), (window.locks = [])];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    tones.push(this.frequency.value);
    start.call(this, at);
  };
  navigator.wakeLock = {
    request: async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    },
  };
  window.setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    if (hidden) for (const lock of locks) lock.released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  };
}`;

const TUNES = { level: [523, 659, 784, 1047], break: [784, 659, 523], lastMinute: [880, 880] };
const LEVELS = [100, 200, 0, 300, 400, 500].map((bigBlind) =>
  bigBlind === 0 ? { seconds: 600, isBreak: true } : { seconds: 1200, bigBlind },
);

async function wallClockOf(site: Site) {
  const event = await liveEvent(site, { tables: { Window: 6 }, names: ['Ann', 'Bo'], levels: LEVELS });
  const wall = await site.visit('/favicon.svg', event.director, WALL);
  await wall.page.addInitScript(WATCH_DEVICE);
  await wall.page.goto(`/tournaments/${event.id}/clock`);
  await wall.sees('Level 1');
  return { ...event, wall };
}

const locksHeld = ({ page }: Visitor) => page.evaluate<boolean[]>('locks.map(({ released }) => !released)');

export function screens(site: Site): void {
  test('the wall clock chimes for a level, its last minute and a break, and not for an edit, a pause or when muted', async () => {
    const { api, id, wall } = await wallClockOf(site);
    const tones = () => wall.page.evaluate<number[]>('tones');
    const heard: number[] = [];
    const hears = async (tune: number[]) => {
      heard.push(...tune);
      await until(async () => (await tones()).length >= heard.length);
      expect(await tones()).toEqual(heard);
    };
    await wall.button('Turn the sound on').click();
    await wall.button('Mute').waitFor();

    await api.setClock({ id, levelIndex: 1 });
    await hears(TUNES.level);
    // A wall that stalls past the moment stays silent, so the moment is made to come again.
    const shows = (time: RegExp) => wall.page.getByRole('timer').filter({ hasText: time }).first().waitFor();
    await until(async () => {
      await api.setClock({ id, remainingMs: 120_000 });
      await shows(/^0?(2:00|1:[1-5]\d)$/);
      if ((await tones()).length > heard.length) return true;
      await api.setClock({ id, remainingMs: 60_500 });
      await shows(/^0?0:\d\d$/);
      return false;
    });
    await hears(TUNES.lastMinute);
    await api.setClock({ id, remainingMs: 500 });
    await hears(TUNES.break);

    await wall.button('Mute').click();
    await api.setClock({ id, levelIndex: 3, remainingMs: 600_000 });
    await wall.sees('Level 3');
    await wall.button('Turn the sound on').click();
    await api.pauseClock({ id });
    await wall.sees('Paused');
    await api.resumeClock({ id });
    await api.changeTournament({ id, levels: LEVELS.slice(1), formerIndexes: [1, 2, 3, 4, 5] });
    await wall.sees('Level 2');
    await api.setClock({ id, levelIndex: 1 });
    await hears(TUNES.break);
  });

  test('the wall clock fills the screen only when asked, and keeps it awake only while it is in sight and play is on', async () => {
    const { api, id, wall, playerIds } = await wallClockOf(site);
    const isFull = () => wall.page.evaluate<boolean>('document.fullscreenElement !== null');
    const holds = (locks: boolean[]) => until(async () => String(await locksHeld(wall)) === String(locks));
    await holds([true]);
    expect(await isFull()).toBe(false);
    await wall.button('Full screen').click();
    await until(isFull);
    await wall.button('Leave full screen').click();
    await until(async () => !(await isFull()));
    expect(await locksHeld(wall)).toEqual([true]);

    await wall.page.evaluate('setHidden(true)');
    expect(await locksHeld(wall)).toEqual([false]);
    await wall.page.evaluate('setHidden(false)');
    await holds([false, true]);

    await api.bustPlayer({ id, playerId: playerIds.Bo! });
    await holds([false, false]);
    await api.undoBust({ id, playerId: playerIds.Bo! });
    await holds([false, false, true]);
    await wall.button('Full screen').click();
    await until(isFull);
    await wall.link('Leave the clock').click();
    await holds([false, false, false]);
    await until(async () => !(await isFull()));
  });

  test("a phone with no account follows the console's link, picks a name once, and is told of a move until it answers", async () => {
    const admin = site.stranger();
    await admin.useToken(await site.platform.token('admin'));
    await admin.api.changeRoom({ clockLinks: true });
    const { api, id, director, playerIds } = await liveEvent(site, {
      ...{ tables: { Window: 6 }, names: ['Ann', 'Bo', 'Cy'], bounty: { amount: 20 } },
      rebuy: { cost: 50, chips: 10_000, throughLevel: 2 },
    });
    const desk = await site.visit(`/director/${id}`, director, TABLET);
    await desk.button('Players’ phones').tap();
    await desk.confirm('Open it without an account');
    await desk.sees('It needs no account.');
    await expectSound(desk);
    const { pathname, hash } = new URL(await desk.field('Players’ link').inputValue());

    const phone = await site.visit(pathname + hash, undefined, PHONE);
    await phone.field('Find your name').fill('bo');
    await phone.button(/^Bo /).tap();
    const playerId = playerIds.Bo!;
    const before = `Window, seat ${(await api.tournamentPlayer({ id, playerId })).seat}`;
    const card = phone.page.getByRole('region', { name: 'Your seat' });
    await card.getByText(before).waitFor();
    await phone.sees('Prize pool 300');
    await expectSound(phone);

    const { id: tableId } = await api.addTournamentTable({ id, name: 'Door', seatCount: 6 });
    await api.rebuyPlayer({ id, playerId, chipCount: 0 });
    await api.seatPlayer({ id, playerId, tableId, seatPosition: 4 });
    await phone.sees('Bo, you have been moved to');
    await phone.page.reload();
    await phone.sees(`You were at ${before}.`);
    expect(await card.textContent()).toMatch(/Door, seat 4.*Bounty on you20.*Your rebuys1/);
    await expectSound(phone);
    await phone.button('I have seen it').tap();
    await card.getByRole('alert').waitFor({ state: 'detached' });
  });
}
