import { Refusal } from '../../base/refusal.js';
import { Seating } from '../tournaments/seating.js';
import { RemovalWorkflow } from './removal-workflow.js';
import { type RemovalCause, Removals } from './removals.js';

const MINUTE_MS = 60_000;
const BEGAN_MS = 1000 * MINUTE_MS;
const SEAT_COMMANDS = { ban: 'removePlayer', break: 'sitOut' };

/** Ann's ban or break began at `BEGAN_MS`. She and Bob sit at two tables, and she waits for a third. */
function room(cause: RemovalCause) {
  const world = { down: '', seated: ['ann', 'bob'], doneBeforeMs: 0, told: [] as string[] };
  const reach = (part: string) => {
    if (world.down === part) throw new Refusal('UNAVAILABLE', 'No answer.');
  };
  const records = {
    bans: async () => (cause === 'ban' ? [{ playerId: 'ann', atMs: BEGAN_MS }] : []),
    breaksSince: async (sinceMs: number) => {
      reach('wallet');
      return cause === 'break' && sinceMs <= BEGAN_MS ? ['ann'] : [];
    },
    doneBeforeMs: async () => world.doneBeforeMs,
    markDoneBefore: async (ms: number) => (world.doneBeforeMs = ms),
  };
  const lobby = {
    all: async () => ['one', 'two'].map((id) => ({ id, players: world.seated.map((id) => ({ id })) })),
  };
  const tables = {
    command: async (table: string, _id: string, command: { $case: string; value: { playerId: string } }) => {
      reach(table);
      world.told.push(`${command.$case} ${command.value.playerId} at ${table}`);
    },
  };
  const send = async (route: string, { bearer }: { bearer: { player: { id: string } } }) => {
    reach('seating');
    if (route === 'leaveWaitingList') world.told.push(`${bearer.player.id} stops waiting`);
    return { items: route === 'myWaits' ? [{ tableId: 'three', status: 'waiting' }] : [] };
  };
  const seating = new Seating({ send } as never, {} as never);
  const removals = new Removals(lobby as never, tables as never, seating);
  const gateway = () => {
    const workflow = new RemovalWorkflow(records as never, removals, {} as never, { warn() {} } as never);
    /** Gives what the last of these rounds told the games. */
    return async (...minutes: number[]) => {
      for (const each of minutes) {
        world.told = [];
        await workflow.round(BEGAN_MS + each * MINUTE_MS, new AbortController().signal);
      }
      return world.told.sort();
    };
  };
  return { world, gateway };
}

describe.each(['ban', 'break'] as const)('a %s', (cause) => {
  const at = (table: string) => `${SEAT_COMMANDS[cause]} ann at ${table}`;

  test('takes its player, and nobody else, out of play', async () => {
    expect(await room(cause).gateway()(0)).toEqual(['ann stops waiting', at('one'), at('two')]);
  });

  test.each(['one', 'seating', 'wallet'])(
    'is enforced for a minute after a long outage of %s, and then left alone',
    async (part) => {
      const { world, gateway } = room(cause);
      const roundsAt = gateway();
      world.down = part;
      await roundsAt(0, 10);
      world.down = '';
      expect(await roundsAt(11, 11.5, 12)).toEqual(['ann stops waiting', at('one'), at('two')]);
      expect(await roundsAt(12.1)).not.toContain('ann stops waiting');
    },
  );

  test('is enforced at the tables that answer while one does not', async () => {
    const { world, gateway } = room(cause);
    world.down = 'one';
    expect(await gateway()(0)).toEqual(['ann stops waiting', at('two')]);
  });

  test('passes to the next holder of the lease until it is done, and not after', async () => {
    const { gateway } = room(cause);
    await gateway()(0);
    expect(await gateway()(5000, 5001)).toContain('ann stops waiting');
    expect(await gateway()(5002)).not.toContain('ann stops waiting');
  });
});

test.each(['seating', 'wallet'])(
  'a seat that shows days after a ban is taken away while %s is down',
  async (down) => {
    const { world, gateway } = room('ban');
    const roundsAt = gateway();
    world.seated = [];
    await roundsAt(0, 10, 20);
    Object.assign(world, { seated: ['ann'], down });
    expect(await roundsAt(5000)).toEqual(['removePlayer ann at one', 'removePlayer ann at two']);
  },
);
