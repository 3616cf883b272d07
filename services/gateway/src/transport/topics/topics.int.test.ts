import { randomBytes, randomUUID } from 'node:crypto';
import { Accepted, bytesOf, commandSubjectOf, ok, refuse } from '@cardroom/contracts';
import type { ServerMessage } from '@cardroom/contracts/api';
import { PictureAnswer } from '@cardroom/contracts/topics';
import { type Change, Keyring, type Log, partitionOf } from '@cardroom/event-log';
import { Bus, connectNats, pictureKeyOf, Publisher } from '@cardroom/service-kit';
import type { Verified } from '@cardroom/service-kit/tokens';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { type Servers, startServers, until } from '../../../../../tests/support/index.js';
import { Client } from '../socket/client.js';
import type { ConnectedClients } from '../socket/connected-clients.js';
import type { ApiSocket } from '../socket/api-socket.js';
import { Pictures } from './pictures.js';
import { Topics } from './topics.js';

const logger = pino({ level: 'silent' });
const keyring = new Keyring({ hole: `1:${randomBytes(32).toString('base64url')}` });
const said = (type: string, more?: object) => ({
  message: { type } as ServerMessage,
  ...more,
});

/** An aggregate whose state is its version, and which has one secret for the player `holder`. */
const presenter: ConstructorParameters<typeof Publisher<number, never>>[0]['presenter'] = {
  pictureOf: ({ state }) =>
    state === 0
      ? refuse('TABLE_NOT_FOUND', 'There is no such counter.')
      : ok({ frames: [said(`picture ${state}`), said('ace of spades', { to: 'holder', isSecret: true })] }),
  framesOf: (_before, _commit, { state }) => [said(`change ${state}`)],
};

let servers: Servers<'nats' | 'redis'>;
let redis: Redis;
let topics: Topics;
const buses: Bus[] = [];

async function newBus(): Promise<Bus> {
  buses.push(new Bus(await connectNats('test', servers.natsUrl), logger));
  return buses.at(-1)!;
}

beforeAll(async () => {
  servers = await startServers('nats', 'redis');
  redis = new Redis(servers.redisUrl);
  const bus = await newBus();
  topics = new Topics(
    new Pictures(bus, redis, keyring),
    { onArrival() {} } as unknown as ConnectedClients,
    bus,
    keyring,
    logger,
  );
  topics.onModuleInit();
});

afterAll(async () => {
  topics.onModuleDestroy();
  redis.disconnect();
  await Promise.all(buses.map(({ nats }) => nats.close()));
  await servers.stop();
});

/** The owner of one counter, in a log of its own. */
async function newOwner(
  version = 1,
  shownBy = presenter,
  name = { kind: `log${randomBytes(4).toString('hex')}`, id: randomUUID() },
) {
  const bus = await newBus();
  const now = () => ({ head: { version, sequence: version }, state: version });
  const host = { resident: now, read: () => Promise.resolve(now()) };
  const log = { name: name.kind } as Log<never>;
  const publisher = new Publisher({ host, log, presenter: shownBy, keyring, bus, logger });
  publisher.serve(partitionOf(name.id), { signal: new AbortController().signal, isHeld: () => true });
  await bus.nats.flush();
  const commit = (fate: 'heard' | 'lost' = 'heard') => {
    const lose = fate === 'lost' && jest.spyOn(bus, 'sendPacket').mockReturnValue();
    const change = { from: version, before: version, after: ++version };
    publisher.publish({ ...change, commit: { aggregateId: name.id, version } } as Change<number, never>);
    if (lose) lose.mockRestore();
  };
  const watch = async (playerId = 'spectator') => {
    const got: string[] = [];
    const sendEncoded = (json: Buffer) => got.push((JSON.parse(json.toString()) as ServerMessage).type);
    const client = new Client(
      { sendEncoded } as unknown as ApiSocket,
      { player: { id: playerId } } as Verified,
    );
    await topics.watch(client, name);
    return got;
  };
  return { name, bus, publisher, commit, watch };
}

test('lost frames are fetched when a later one shows the gap', async () => {
  const { commit, watch } = await newOwner();
  const got = await watch();
  for (const fate of ['heard', 'lost', 'lost', 'heard'] as const) commit(fate);
  await until(() => got.includes('change 5'));
  expect(got).toEqual(['picture 1', 'change 2', 'change 3', 'change 4', 'change 5']);
});

test('a long gap is closed with a fresh state', async () => {
  const { commit, watch } = await newOwner();
  const got = await watch();
  for (let count = 0; count < 30; count++) commit('lost');
  commit();
  await until(() => got.length > 1);
  expect(got).toEqual(['picture 1', 'picture 32']);
});

test('a lost last frame is noticed although nothing follows it', async () => {
  const { commit, watch } = await newOwner();
  const got = await watch();
  commit('lost');
  await until(() => got.length > 1);
  expect(got).toEqual(['picture 1', 'change 2']);
});

test('frames that died with an owner are fetched when its partition is taken over', async () => {
  const { name, bus, commit, watch } = await newOwner();
  const got = await watch();
  // With the date held still, the topic never counts as quiet.
  const date = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  commit('lost');
  bus.answer(commandSubjectOf(name.kind, partitionOf(name.id)), Accepted, () =>
    Promise.resolve(ok({ version: 0 })),
  );
  await until(() => got.length > 1).finally(() => date.mockRestore());
  expect(got).toEqual(['picture 1', 'change 2']);
});

test("a command's frames come before its answer, even if they were lost", async () => {
  const { name, commit, watch } = await newOwner();
  const got = await watch();
  commit('lost');
  await topics.reach(name, 2);
  expect(got).toEqual(['picture 1', 'change 2']);
});

test('a crowd shares one subscription and few pictures, and a secret reaches only its player', async () => {
  const { commit, watch, bus } = await newOwner();
  const gatewayStats = () => buses[0]!.nats.stats();
  const askedBefore = bus.nats.stats().inMsgs;
  const [holder, ...crowd] = await Promise.all([
    watch('holder'),
    ...Array.from({ length: 200 }, () => watch()),
  ]);
  // Watches begin 16 at a time, and those that begin together ask together.
  expect(bus.nats.stats().inMsgs - askedBefore).toBeLessThanOrEqual(14);
  const heardBefore = gatewayStats().inMsgs;
  commit();
  await until(() => holder.includes('change 2'));
  // Earlier tests' topics may be checked meanwhile.
  expect(gatewayStats().inMsgs - heardBefore).toBeLessThan(10);
  expect(holder).toEqual(['picture 1', 'ace of spades', 'change 2']);
  for (const got of crowd) expect(got).toEqual(['picture 1', 'change 2']);
});

test('newcomers who each find a newer state do not each have it sent to those who watch already', async () => {
  const { name, commit, watch } = await newOwner(1, { pictureOf: presenter.pictureOf });
  const got = await watch();
  // With no time passing, only the first state may be sent.
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  try {
    for (let version = 2; version <= 10; version++) {
      commit('lost');
      await watch();
      await topics.reach(name, version);
    }
    expect(got).toEqual(['picture 1', 'picture 2']);
    jest.advanceTimersByTime(1000);
    expect(got).toEqual(['picture 1', 'picture 2', 'picture 10']);
  } finally {
    jest.useRealTimers();
  }
});

test('while no owner answers, the sealed picture in Redis is served', async () => {
  const { name, bus, publisher, watch } = await newOwner(7);
  const picture = await publisher.picture(name.id, 7);
  const stored = Buffer.from(picture.ok ? bytesOf(PictureAnswer, picture.value) : []);
  await redis.set(pictureKeyOf(name), stored);
  await bus.nats.close();
  expect(stored.includes('ace of spades')).toBe(false);
  expect(await watch('holder')).toEqual(['picture 7', 'ace of spades']);
});

/** An owner that has died after this gateway passed on version 8, with version 7 in Redis. */
async function deadOwner() {
  const owner = await newOwner(7);
  const picture = await owner.publisher.picture(owner.name.id, 7);
  await redis.set(
    pictureKeyOf(owner.name),
    Buffer.from(picture.ok ? bytesOf(PictureAnswer, picture.value) : []),
  );
  const got = await owner.watch();
  owner.commit();
  await until(() => got.includes('change 8'));
  await owner.bus.nats.close();
  return owner;
}

test('a picture in Redis that is older than what was passed on waits for the next owner', async () => {
  const { name, watch } = await deadOwner();
  const reads = jest.spyOn(redis, 'getBuffer');
  const watching = watch();
  await until(() => reads.mock.calls.length > 0);
  reads.mockRestore();
  await newOwner(8, presenter, name);
  expect(await watching).toEqual(['picture 8']);
});

test('that older picture is served if the owner stays down, and only the first to ask waits', async () => {
  const { watch } = await deadOwner();
  expect((await watch())[0]).toBe('picture 7');
  const reads = jest.spyOn(redis, 'getBuffer');
  expect((await watch())[0]).toBe('picture 7');
  expect(reads).toHaveBeenCalledTimes(1);
  reads.mockRestore();
});

test("the owner's refusal is the watcher's", async () => {
  const { watch } = await newOwner(0);
  await expect(watch()).rejects.toMatchObject({ code: 'TABLE_NOT_FOUND' });
});
