import type { SeatView, TableView } from '@cardroom/client';
import { buyInFor, DESERTED_AFTER_MS, nextChore } from './chores.js';

function seatOf(seat: number, isBot: boolean, change: Partial<SeatView> = {}) {
  return { seat, player: { isBot }, stack: 1000, pendingChips: 0, ...change } as SeatView;
}

function tableOf(seats: SeatView[], change: Partial<TableView> = {}) {
  const settings = { maxPlayers: 3, bigBlind: 10, minBuyIn: 200, maxBuyIn: null };
  return { status: 'open', settings, seats, reservedSeats: [], result: null, ...change } as TableView;
}

/** The chore of the bot in seat 1. */
function choreAt(view: TableView, isDemoTable = false, withoutPeopleMs = 0) {
  return nextChore({
    view,
    seat: view.seats.find(({ seat }) => seat === 1) ?? null,
    isDemoTable,
    withoutPeopleMs,
  });
}

const people = [seatOf(2, false), seatOf(3, false)];

test("a bot takes the last seat of a host's table, and leaves that of a demo table to people", () => {
  expect(choreAt(tableOf(people))).toBe('join');
  expect(choreAt(tableOf(people), true)).toBeNull();
});

test('one bot makes room at a full demo table, once its hand is over', () => {
  expect(choreAt(tableOf([seatOf(1, true), ...people]), true)).toBe('stand_up');
  expect(choreAt(tableOf([seatOf(1, true, { inHand: true }), ...people]), true)).toBeNull();
  expect(choreAt(tableOf([seatOf(1, true), seatOf(2, true), seatOf(3, false)]), true)).toBeNull();
});

test('a bot rebuys when broke, but not when all-in or waiting for chips', () => {
  expect(choreAt(tableOf([seatOf(1, true, { stack: 0, sittingOut: true })]))).toBe('rebuy');
  expect(choreAt(tableOf([seatOf(1, true, { stack: 0, inHand: true })]))).toBeNull();
  expect(choreAt(tableOf([seatOf(1, true, { stack: 0, pendingChips: 1000 })]))).toBeNull();
});

test("without people a bot leaves a host's table, and rests at a demo table until one sits", () => {
  const [playing, resting] = [tableOf([seatOf(1, true)]), tableOf([seatOf(1, true, { sittingOut: true })])];
  expect(choreAt(playing, false, DESERTED_AFTER_MS)).toBe('quit');
  expect(choreAt(playing, true, DESERTED_AFTER_MS)).toBe('sit_out');
  expect(choreAt(resting, true, DESERTED_AFTER_MS)).toBeNull();
  expect(choreAt(resting, true)).toBe('sit_in');
});

test('a bot agrees to run it twice where the table offers that, and says so once', () => {
  const settings = { ...tableOf([]).settings, runItTwice: true };
  const preferences = { straddle: false, runItTwice: true };
  expect(choreAt(tableOf([seatOf(1, true)], { settings }))).toBe('run_it_twice');
  expect(choreAt(tableOf([seatOf(1, true, { preferences })], { settings }))).toBeNull();
});

test('a bot does not sit at a closing table, and quits a closed one', () => {
  expect(choreAt(tableOf([], { status: 'closing' }))).toBeNull();
  expect(choreAt(tableOf([], { status: 'closed' }), true)).toBe('quit');
});

test("a buy-in is a hundred big blinds, within the table's limits", () => {
  const { settings } = tableOf([]);
  const buyIn = (change: object) => buyInFor(tableOf([], { settings: { ...settings, ...change } }));
  expect([buyIn({}), buyIn({ maxBuyIn: 500 }), buyIn({ minBuyIn: 3000 })]).toEqual([1000, 500, 3000]);
});
