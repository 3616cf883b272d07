import { Refusal } from '../../base/refusal.js';
import { Evictions } from './evictions.js';

const MINUTE_MS = 60_000;
const NO_ANSWER = { code: 'UNAVAILABLE', message: 'No answer.' };

/** Ann has just been banned. */
function room() {
  const bannedMs = Date.now();
  const world = { down: '', seated: [] as string[], entrySweeps: 0 };
  const standings = {
    bannedSince: (sinceMs: number) => (sinceMs <= bannedMs ? ['ann'] : []),
    isBanned: (id: string) => id === 'ann',
  };
  const lobby = { all: async () => [{ id: 'one', players: world.seated.map((id) => ({ id })) }] };
  const tables = {
    command: async (_table: string, _id: string, { value }: { value: { playerId: string } }) => {
      world.seated = world.seated.filter((id) => id !== value.playerId);
    },
  };
  const seating = {
    ask: async (_call: unknown, { active }: { active?: true }) => {
      if (world.down === 'seating') throw new Refusal(NO_ANSWER.code, NO_ANSWER.message);
      if (active) world.entrySweeps++;
      return { items: [] };
    },
  };
  const bus = {
    call: async () => (world.down === 'wallet' ? { ok: false, refusal: NO_ANSWER } : { ok: true }),
  };
  const parts = [standings, lobby, tables, seating, bus, { warn: jest.fn() }];
  const evictions = new Evictions(...(parts as unknown as ConstructorParameters<typeof Evictions>));
  const sweepAt = async (...minutes: number[]) => {
    for (const each of minutes) await evictions.sweep(bannedMs + each * MINUTE_MS);
  };
  return { world, sweepAt };
}

test('a seat that shows days after the ban is taken away, even while seating is down', async () => {
  const { world, sweepAt } = room();
  await sweepAt(0, 10, 20);
  Object.assign(world, { seated: ['ann', 'bob'], down: 'seating' });
  await sweepAt(5000);
  expect(world.seated).toEqual(['bob']);
});

test.each(['seating', 'wallet'])(
  'entries are swept for a minute after an outage of %s, and then left alone',
  async (down) => {
    const { world, sweepAt } = room();
    world.down = down;
    await sweepAt(0, 10);
    Object.assign(world, { down: '', entrySweeps: 0 });
    await sweepAt(11, 11.5, 12, 13, 14);
    expect(world.entrySweeps).toBe(3);
  },
);
