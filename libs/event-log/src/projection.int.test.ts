import { Parked } from '@cardroom/contracts';
import { subjectOf } from './partitions.js';
import { until } from '../../../tests/support/index.js';
import { Leases } from './leases.js';
import { NO_COMMITS } from './committed.js';
import { Log } from './log.js';
import { projecting, type Projection } from './projection.js';
import { StoreTimeoutError } from './store-timeout.js';
import { type JarEvent, jarLog } from './testing/jar.js';
import { logger, useNats } from './testing/nats.js';

const nats = useNats(1);
const POISON = 13;
let leases: Leases;
let names = 0;

afterEach(() => leases.stop());

/** Lists each amount added, with its position, as a store would keep them together. */
async function projected() {
  const name = `jar${++names}`;
  const log = new Log({ ...jarLog, name }, await nats.store.log(name));
  const parked = await nats.store.parked();
  const store = { position: 0, amounts: [] as number[], down: false, locked: false, failures: 0 };
  const projection: Projection<JarEvent> = {
    name,
    lingerMs: 5,
    position: async () => store.position,
    apply: async (commits, { from, to }) => {
      if (store.down) throw new Error(`The store is down (${++store.failures}).`);
      if (store.locked && commits.length > 0) throw new StoreTimeoutError(`No answer (${++store.failures}).`);
      if (store.position !== from) return 'moved';
      const amounts = commits.flatMap(({ events }) =>
        events.map(({ event }) => (event as { added: number }).added),
      );
      if (amounts.includes(POISON)) throw new Error('Unlucky.');
      store.amounts.push(...amounts);
      store.position = to;
      return 'applied';
    },
  };
  leases = new Leases({ service: name, leaseMs: 4000, stream: await nats.store.leases(), logger });
  leases.share(name, projecting(projection, { log, parked, logger }, log.shards[0]!));
  leases.start();
  const draft = { commandId: 'c', commandDigest: 0, atMs: 0, traceparent: '', selfGuarded: false };
  const add = (added: number) => log.append(`jar-${added}`, NO_COMMITS, { ...draft, events: [{ added }] });
  const parkedNotes = async () =>
    Promise.all(
      (await parked.subjects(`parked.${name}.*`)).map(async (subject) =>
        Parked.decode((await parked.last(subject))!.bytes),
      ),
    );
  const reaches = (position: number) => until(() => store.position === position);
  return { name, log, store, add, parkedNotes, reaches };
}

test('a projection gets each commit once and in order, and all again after a wipe', async () => {
  const { store, add, reaches } = await projected();
  for (const amount of [1, 2, 3]) await add(amount);
  await reaches(3);
  expect(store.amounts).toEqual([1, 2, 3]);
  Object.assign(store, { position: 0, amounts: [] });
  await reaches(3);
  expect(store.amounts).toEqual([1, 2, 3]);
});

test.each([
  ['an outage of its store', 'down'],
  ['a write that times out, though the store answers others,', 'locked'],
] as const)('%s parks nothing', async (_, fault) => {
  const { store, add, reaches, parkedNotes } = await projected();
  store[fault] = true;
  await add(1);
  await until(() => store.failures > 12);
  store[fault] = false;
  await reaches(1);
  expect(store.amounts).toEqual([1]);
  expect(await parkedNotes()).toEqual([]);
});

test('a commit that cannot be handled or read is parked by name, and the rest go on', async () => {
  const { name, log, store, add, reaches, parkedNotes } = await projected();
  await add(1);
  await add(POISON);
  await log.shardOf('junk').stream.put(subjectOf(name, 'junk'), Buffer.from([0xff, 0xff]));
  await add(2);
  await reaches(4);
  expect(store.amounts).toEqual([1, 2]);
  expect((await parkedNotes()).sort((a, b) => a.sequence - b.sequence)).toMatchObject([
    { sequence: 2, subject: subjectOf(name, 'jar-13'), reason: 'Error: Unlucky.' },
    { sequence: 3, subject: subjectOf(name, 'junk') },
  ]);
});

test('it goes on after NATS is killed and restarted', async () => {
  const { store, add, reaches } = await projected();
  await add(1);
  await reaches(1);
  await nats.servers.kill('nats');
  await nats.servers.restart('nats');
  await until(() => add(2).catch(() => false));
  await reaches(2);
  expect(store.amounts).toEqual([1, 2]);
});
