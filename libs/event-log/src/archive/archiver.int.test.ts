import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { streamOf } from '@cardroom/contracts';
import { jetstreamManager } from '@nats-io/jetstream';
import { alteredShards, scratch, until } from '../../../../tests/support/index.js';
import { ActiveSet } from '../active-set.js';
import { EventStore } from '../event-store.js';
import { Host } from '../host.js';
import { Keyring } from '../keyring.js';
import { Log } from '../log.js';
import { PARTITIONS } from '../partitions.js';
import { Snapshots } from '../snapshots.js';
import type { Stream } from '../stream.js';
import { type Jar, type JarCommand, jarKind, jarLog } from '../testing/jar.js';
import { all, logger, newKey, useNats } from '../testing/nats.js';
import { type ArchiveJob, archiveShard } from './archiver.js';
import type { Bucket } from './bucket.js';
import { FolderBucket } from './folder-bucket.js';
import { segmentKeyOf } from './segments.js';

const nats = useNats();
const keyring = new Keyring({ dealer: newKey() });
const DOWN: Bucket = {
  where: 'nowhere',
  get: () => Promise.reject(new Error('down')),
  put: () => Promise.reject(new Error('down')),
};
const stops: (() => Promise<unknown>)[] = [];
let [name, folder] = ['', ''];

const place = scratch();
beforeEach(() => {
  name = `jar${randomUUID().slice(0, 8)}`;
  folder = join(place.folder, name);
});
afterAll(() => place.reaper.reap());
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

interface Options {
  bucket?: Bucket;
  stream?: (real: Stream) => Partial<Stream>;
}

/** A new process, which believes that it owns every jar of a log with one shard. */
async function start({ bucket = new FolderBucket(folder), stream = () => ({}) }: Options = {}) {
  const store = new EventStore(nats.connection, 1, logger, { bucket, tableShards: 1 });
  const log = new Log({ ...jarLog, name }, alteredShards(await store.log(name), stream), keyring);
  const [snapshotStream, active] = [
    await store.snapshots(name),
    new ActiveSet(name, await store.active(name)),
  ];
  const snapshots = new Snapshots<Jar>(name, 1, snapshotStream, keyring);
  const kind = jarKind(() => Promise.resolve(true));
  const host = new Host({ kind, log, snapshots, active, logger, isReachable: () => true });
  const lease = new AbortController();
  setMaxListeners(PARTITIONS, lease.signal);
  const held = { signal: lease.signal, isHeld: () => !lease.signal.aborted };
  const owning = Array.from({ length: PARTITIONS }, (_, partition) => host.own(partition, held));
  stops.push(() => (lease.abort(), Promise.all(owning)));
  const shard = log.shards[0]!;
  const carry = async (id: string, upTo: number) => (await host.carryPast(id, upTo)).ok;
  const hosted = { snapshots: snapshotStream, active, carry };
  const send = (id: string, command: JarCommand, commandId: string = randomUUID()) =>
    host.execute(id, { commandId, command });
  return {
    log,
    shard,
    hosted,
    send,
    chips: async (id: string) => (await host.read(id)).state.chips,
    async play(id: string, commands: JarCommand[]) {
      for (const command of commands) expect(await send(id, command)).toMatchObject({ ok: true });
      await until(async () => !(await active.claimed()).includes(id));
    },
    /** Everything so far, in segments of a few commits. A shard always keeps its last, so one is added. */
    async archive(changes: Partial<ArchiveJob> = {}) {
      await send('last', { add: 1 });
      await until(async () => !(await active.claimed()).includes('last'));
      const upTo = (await shard.head()) - 1;
      return archiveShard({ shard, hosted, upTo, beforeMs: Date.now(), segmentBytes: 2000, ...changes });
    },
  };
}

const adding = (count: number) => Array.from({ length: count }, () => ({ add: 1 }));
const aLife = (adds: number) => [{ open: true }, ...adding(adds), { open: false }];

test('what is trimmed reads as it did before, by aggregate and by shard, and stays sealed', async () => {
  const { log, shard, play, archive } = await start();
  await Promise.all([play('a', [...aLife(40), { hide: 'ace of spades' }]), play('b', aLife(30))]);
  const [before, ofA] = [await all(shard.read(shard.everything, 0)), await all(log.read('a'))];

  expect(await archive()).toEqual({ trimmedUpTo: before.length, heldBy: [] });

  const reader = await start();
  expect(await shard.stream.subjects(shard.everything)).toHaveLength(1);
  expect(shard.archive.catalogue.entries.length).toBeGreaterThan(2);
  const plain = (messages: typeof before) => messages.map((each) => ({ ...each, bytes: [...each.bytes] }));
  expect(plain((await all(reader.shard.read(shard.everything, 0))).slice(0, -1))).toEqual(plain(before));
  const events = (commits: typeof ofA) => commits.map((commit) => [commit.sequence, commit.events]);
  expect(events(await all(reader.log.read('a', ofA[20]!.sequence)))).toEqual(events(ofA.slice(21)));
  expect((await reader.log.last('a'))?.version).toBe(43);
  expect((await reader.shard.at(7))?.subject).toBe(before[6]!.subject);
  expect([await reader.chips('a'), await reader.chips('b'), await reader.shard.missing()]).toEqual([
    40, 30, 0,
  ]);
  for (const entry of shard.archive.catalogue.entries)
    for (const { bytes } of (await shard.archive.open(entry)).commits)
      expect(Buffer.from(bytes).includes('ace of spades')).toBe(false);
});

test('only what is old enough and has been passed is archived', async () => {
  const { shard, play, archive } = await start();
  await play('a', aLife(8));
  expect((await archive({ beforeMs: Date.now() - 60_000 })).trimmedUpTo).toBe(0);
  expect((await archive({ upTo: 4 })).trimmedUpTo).toBe(4);
  expect((await shard.stream.extent()).after).toBe(4);
});

test('while the bucket is down, open aggregates play on, new ones open, and nothing is trimmed', async () => {
  const first = await start();
  await first.play('idle', [{ open: true }, ...adding(5)]);
  await first.play('over', aLife(1));
  await first.archive();

  const { log, shard, send, play, chips, archive } = await start({ bucket: DOWN });
  expect(await log.openAggregateIds()).toEqual(['idle']);
  await play('idle', adding(1));
  await play('new', aLife(2));
  expect([await chips('idle'), await chips('new')]).toEqual([6, 2]);
  await expect(chips('over')).rejects.toThrow(/segment .*segment cannot be read/);
  expect(await send('over', { open: true })).toMatchObject({ refusal: { code: 'UNAVAILABLE' } });
  const trimmed = await shard.trimmedUpTo();
  await expect(archive()).rejects.toThrow('down');
  expect(await shard.trimmedUpTo()).toBe(trimmed);
});

test('an open aggregate whose owner does not answer holds the trim back, until it does', async () => {
  const { log, hosted, play, archive } = await start();
  await play('idle', [{ open: true }]);
  const deaf = { ...hosted, carry: () => Promise.resolve(false) };
  expect(await archive({ hosted: deaf })).toMatchObject({ trimmedUpTo: 0, heldBy: ['idle'] });
  expect((await archive()).heldBy).toEqual([]);
  expect(await log.openAggregateIds()).toEqual(['idle']);
});

test("a closed aggregate's snapshot leaves NATS with it, and still spares the reading of its history", async () => {
  const { hosted, shard, play, archive } = await start();
  await play('long', aLife(230));
  await until(() => hosted.snapshots.head());
  await archive();
  expect(await hosted.snapshots.subjects(`snapshot.${name}.*`)).toEqual([]);
  rmSync(join(folder, segmentKeyOf(shard.name, shard.archive.catalogue.entries[0]!)));
  expect(await (await start()).chips('long')).toBe(230);
});

test.each([
  ['is missing', (file: string) => rmSync(file)],
  ['is damaged', (file: string) => writeFileSync(file, readFileSync(file).subarray(1))],
])('a segment that %s is named by every reader', async (fault, spoil) => {
  const first = await start();
  await first.play('a', aLife(60));
  await first.archive();
  const key = segmentKeyOf(first.shard.name, first.shard.archive.catalogue.entries[1]!);
  spoil(join(folder, key));

  const { log, shard, chips } = await start();
  const follow = () => all(shard.follow(0, new AbortController().signal));
  for (const read of [() => all(log.readAll()), () => chips('a'), follow, () => shard.archive.check()])
    await expect(read()).rejects.toThrow(`${key} ${fault}`);
});

test('a segment that does not read back is never recorded', async () => {
  const real = new FolderBucket(folder);
  const forgetful = { where: '', get: (key: string) => real.get(key), put: () => Promise.resolve() };
  const { shard, play, archive } = await start({ bucket: forgetful });
  await play('a', aLife(1));
  await expect(archive()).rejects.toThrow('is missing');
  expect([await shard.archive.catalogue.refresh(), await shard.trimmedUpTo()]).toEqual([0, 0]);
});

test('a trim that was cut short is no loss', async () => {
  const { shard, hosted, play, archive } = await start();
  await play('a', [{ open: true }, ...adding(5)]);
  await archive({ hosted: { ...hosted, carry: () => Promise.resolve(false) } });
  await shard.stream.trim(3);
  expect(await shard.missing()).toBe(0);
  expect((await all(shard.read(shard.everything, 0))).map(({ sequence }) => sequence)).toEqual([
    1, 2, 3, 4, 5, 6, 7,
  ]);
});

test('commits that were missing when their segment was written, and have come back, are not trimmed', async () => {
  const first = await start({
    stream: (real) => ({
      async *read(filter, after) {
        for await (const stored of real.read(filter, after)) if (stored.sequence !== 2) yield stored;
      },
    }),
  });
  await first.play('a', [{ open: true }, ...adding(5)]);
  await first.archive({ hosted: { ...first.hosted, carry: () => Promise.resolve(false) } });
  const { shard, archive } = await start();
  await expect(archive()).rejects.toThrow('The stream has commits that the segment');
  expect(await shard.trimmedUpTo()).toBe(0);
});

test('an aggregate that opens again after it was archived loads without the bucket', async () => {
  const first = await start();
  await first.play('wheel', aLife(230));
  await until(() => first.hosted.snapshots.head());
  await first.archive();
  await (await start()).play('wheel', [{ open: true }]);
  await until(() => first.hosted.snapshots.last(`snapshot.${name}.wheel`));
  expect(await (await start({ bucket: DOWN })).chips('wheel')).toBe(230);
});

test('a crowd that waits on a silent bucket is turned away', async () => {
  const first = await start();
  await first.play('a', aLife(1));
  await first.archive();
  const { log } = await start({ bucket: { ...DOWN, get: () => new Promise(() => undefined) } });
  await expect(Promise.race(Array.from({ length: 200 }, () => log.last('a')))).rejects.toThrow('busy');
});

test('a reader that is overtaken by a trim misses nothing', async () => {
  const { shard, play, archive } = await start();
  await Promise.all([play('a', aLife(20)), play('b', aLife(20))]);
  const [ofA] = (await shard.stream.subjects(shard.everything)).filter((subject) => subject.endsWith('.a'));
  const readers = [shard.everything, ofA!].map((filter) => shard.read(filter, 0, 2)[Symbol.asyncIterator]());
  await Promise.all(readers.map((reader) => reader.next()));
  await archive();
  const rests = await Promise.all(readers.map((reader) => all({ [Symbol.asyncIterator]: () => reader })));
  expect(rests[0]!.slice(0, 43).map(({ sequence }) => sequence)).toEqual(
    Array.from({ length: 43 }, (_, i) => i + 2),
  );
  expect(rests[1]).toHaveLength(21);
});

describe('the guard holds for a subject that has been trimmed away', () => {
  const versionsOf = async (id: string) =>
    (await all((await start()).log.read(id))).map(({ version }) => version);

  test('against an owner that still believes the aggregate to be new', async () => {
    const [stale, owner] = [await start(), await start()];
    let goOn = () => {};
    const waiting = new Promise<void>((resolve) => (goOn = resolve));
    const claim = stale.hosted.active.claim.bind(stale.hosted.active);
    const claiming = jest
      .spyOn(stale.hosted.active, 'claim')
      .mockImplementationOnce((id) => waiting.then(() => claim(id)));
    const late = stale.send('a', { add: 5 });
    await until(() => claiming.mock.calls.length);
    await owner.play('a', aLife(1));
    expect(await owner.archive()).toEqual({ trimmedUpTo: 3, heldBy: [] });
    goOn();
    expect(await late).toEqual({ ok: true, value: { version: 4 } });
    expect(await versionsOf('a')).toEqual([1, 2, 3, 4]);
  });

  test("while a stale owner's first append is on its way", async () => {
    let send: (() => void) | undefined;
    const stale = await start({
      stream: (real) => ({
        put: async (...message) => {
          if (!send) await new Promise<void>((resolve) => (send = resolve));
          return real.put(...message);
        },
      }),
    });
    const owner = await start();
    const late = stale.send('a', { add: 5 });
    await until(() => send);
    for (const command of aLife(1)) await owner.send('a', command);
    expect(await owner.archive()).toMatchObject({ trimmedUpTo: 0, heldBy: ['a'] });
    send!();
    await late;
    expect(await versionsOf('a')).toEqual([1, 2, 3, 4]);
  });

  test('for two owners that both write after the last commit that they knew', async () => {
    const owners = [await start(), await start()];
    await owners[0]!.play('a', [{ open: true }]);
    await owners[1]!.play('a', [{ open: false }]);
    await owners[1]!.archive();
    await Promise.all(owners.map(({ send }) => until(async () => (await send('a', { add: 1 })).ok)));
    expect(await versionsOf('a')).toEqual([1, 2, 3, 4]);
  });
});

test('a stream that was lost is made again after its archive, and not over it', async () => {
  const first = await start();
  await first.play('a', aLife(3));
  await first.archive();
  await (await jetstreamManager(nats.connection)).streams.delete(streamOf(first.shard.name));
  const { log, shard, play } = await start();
  expect(await shard.head()).toBe(5);
  const following = shard.follow(0, new AbortController().signal)[Symbol.asyncIterator]();
  expect((await following.next()).value).toHaveLength(5);
  await following.return!();
  await play('a', adding(1));
  expect((await all(log.readAll())).map(({ sequence }) => sequence)).toEqual([1, 2, 3, 4, 5, 6]);
});
