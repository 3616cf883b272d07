import { Refusal } from '../refusal.js';
import { Evictions } from './evictions.js';

const MINUTE_MS = 60_000;
const BANNED_MS = 1000 * MINUTE_MS;

test('a ban is swept until every service has answered, and one that is down holds up no other', async () => {
  let isSeatingDown = true;
  const standings = { bannedSince: (sinceMs: number) => (sinceMs <= BANNED_MS ? ['ann'] : []) };
  const lobby = { all: () => Promise.resolve([{ id: 'one', players: [{ id: 'ann' }] }]) };
  const tables = { command: jest.fn(() => Promise.resolve(1)) };
  const seating = {
    ask: () =>
      isSeatingDown
        ? Promise.reject(new Refusal('UNAVAILABLE', 'No answer.'))
        : Promise.resolve({ items: [] }),
  };
  const logger = { warn: jest.fn() };
  const evictions = new Evictions(
    standings as never,
    lobby as never,
    tables as never,
    seating as never,
    logger as never,
  );
  const removalsAfter = async (minutes: number) => {
    await evictions.sweep(BANNED_MS + minutes * MINUTE_MS);
    return tables.command.mock.calls.length;
  };

  expect([await removalsAfter(0), await removalsAfter(10)]).toEqual([1, 2]);
  isSeatingDown = false;
  expect([await removalsAfter(11), await removalsAfter(12)]).toEqual([3, 3]);
});
