import { Refusal } from '../../base/refusal.js';
import { BreakSweep } from './breaks.js';

const MINUTE_MS = 60_000;
const BEGAN_MS = 1000 * MINUTE_MS;

/** Ann sits at two tables, and took a break at `BEGAN_MS`. */
function room() {
  const down = new Set<string>();
  const satOutAt: string[] = [];
  const bus = {
    call: (_: unknown, { sinceMs }: { sinceMs: number }) =>
      Promise.resolve(
        down.has('wallet') ? { ok: false } : { ok: true, value: sinceMs <= BEGAN_MS ? ['ann'] : [] },
      ),
  };
  const lobby = {
    all: () => Promise.resolve(['one', 'two'].map((id) => ({ id, players: [{ id: 'ann' }] }))),
  };
  const tables = {
    command: (id: string) =>
      down.has(id)
        ? Promise.reject(new Refusal('UNAVAILABLE', 'No answer.'))
        : Promise.resolve(satOutAt.push(id)),
  };
  const seating = { ask: () => Promise.resolve({ items: [] }) };
  const logger = { warn: jest.fn() };
  const breaks = new BreakSweep(
    bus as never,
    lobby as never,
    tables as never,
    seating as never,
    logger as never,
  );
  return { down, satOutAt, sweepAt: (minutes: number) => breaks.sweep(BEGAN_MS + minutes * MINUTE_MS) };
}

test.each(['one', 'wallet'])(
  'a break is enforced after a long outage of %s, and then left alone',
  async (part) => {
    const { down, satOutAt, sweepAt } = room();
    down.add(part);
    await sweepAt(0);
    await sweepAt(10);
    expect(satOutAt).not.toContain('one');
    down.clear();
    await sweepAt(11);
    expect(satOutAt.splice(0)).toContain('one');
    await sweepAt(12);
    expect(satOutAt).toEqual([]);
  },
);

test('a table that does not answer keeps no other from sitting the player out', async () => {
  const { down, satOutAt, sweepAt } = room();
  down.add('one');
  await sweepAt(0);
  expect(satOutAt).toEqual(['two']);
});

test('a gateway that starts long after a break still enforces it', async () => {
  const { satOutAt, sweepAt } = room();
  await sweepAt(600);
  expect(satOutAt).toEqual(['one', 'two']);
});
