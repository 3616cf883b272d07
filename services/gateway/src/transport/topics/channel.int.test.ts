import { json } from '@cardroom/contracts';
import { type Committed, EventStore, Log, NO_COMMITS } from '@cardroom/event-log';
import { Bus, connectNats, createLogger } from '@cardroom/service-kit';
import { type Servers, startServers, until } from '../../../../../tests/support/index.js';
import { Client } from '../socket/client.js';
import { Channels } from './channels.js';

const logger = createLogger('test', 'silent');
let servers: Servers;
let bus: Bus;
let log: Log<number>;

beforeAll(async () => {
  servers = await startServers('nats');
  bus = new Bus(await connectNats('test', servers.natsUrl), logger);
  log = new Log(
    { name: 'count', events: json<number>() },
    await new EventStore(bus.nats, 1, logger).log('count'),
  );
});

afterAll(async () => {
  await bus.nats.close();
  await servers.stop();
});

/** One viewer of a counting aggregate, on a gateway whose live messages can be lost. */
function watched(id: string) {
  const seen: number[] = [];
  const link = { loses: (version: number) => version < 0, listening: 0 };
  const lossy: Bus = Object.assign(Object.create(bus), {
    listenLive: (...[name, aggregateId, hear]: Parameters<Bus['listenLive']>) => {
      link.listening++;
      const stop = bus.listenLive(name, aggregateId, (stored) => {
        if (!link.loses(log.decode(stored).version)) hear(stored);
      });
      return () => (link.listening--, stop());
    },
  });
  const channels = new Channels<number, number>(
    {
      log,
      snapshot: async () => ({ ...NO_COMMITS, feed: 0 }),
      sendState: (_viewer, feed) => seen.push(-feed),
      fanOut: (_before, { version }, viewers) => (viewers.forEach(() => seen.push(version)), version),
    },
    lossy,
    logger,
  );
  const client = new Client(undefined as never, undefined as never);
  let head = NO_COMMITS;
  const count = async (times: number) => {
    const draft = {
      commandId: 'c',
      commandDigest: 0,
      atMs: 0,
      traceparent: '',
      selfGuarded: false,
      events: [1],
    };
    for (let i = 0; i < times; i++) head = (await log.append(id, head, draft)) as Committed<number>;
  };
  const stop = () => (client.release(), channels.onModuleDestroy());
  return { seen, link, count, stop, watch: () => channels.watch(client, id) };
}

test('a viewer starts from the head of the log, and lost messages are repaired in order', async () => {
  const { seen, link, count, watch, stop } = watched('gap');
  await count(2);
  await watch();
  link.loses = (version) => version === 4 || version === 5;
  await count(5);
  await until(() => seen.includes(7));
  stop();
  expect(seen).toEqual([-2, 3, 4, 5, 6, 7]);
  expect(link.listening).toBe(0);
});

test('a lost last message is noticed although nothing follows it', async () => {
  const { seen, link, count, watch, stop } = watched('last');
  await count(1);
  await watch();
  link.loses = () => true;
  await count(1);
  await until(() => seen.includes(2));
  stop();
  expect(seen).toEqual([-1, 2]);
});
