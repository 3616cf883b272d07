import { StoreTimeoutError } from '@cardroom/event-log';
import {
  BaseConfig,
  Bus,
  createLogger,
  forLongWork,
  Health,
  postgresProvider,
  redisProvider,
  startService,
} from '@cardroom/service-kit';
import { PostgresConnection } from '@cardroom/service-kit/postgres-connection';
import { Module } from '@nestjs/common';
import { Redis } from 'ioredis';
import { Kysely, sql } from 'kysely';
import { type Servers, startServers, until } from '../support/index.js';
import { Relay } from './cluster/relay.js';

let servers: Servers;
const stops: (() => unknown)[] = [];
beforeAll(async () => void (servers = await startServers()));
afterAll(async () => {
  for (const stop of stops.reverse()) await stop();
  await servers.stop();
});

async function relayTo(url: string) {
  const relay = new Relay(Number(new URL(url).port));
  stops.push(() => relay.close());
  return { relay, url: await relay.open(url) };
}

/** A service with a schema of its own, which reaches each server through a relay. */
async function service(name: string) {
  const [nats, postgres, redis] = [
    await relayTo(servers.natsUrl),
    await relayTo(servers.postgresUrl),
    await relayTo(servers.redisUrl),
  ];
  const up = async (db: Kysely<unknown>) =>
    void (await sql`create table chips (id int primary key)`.execute(db));
  @Module({ providers: [postgresProvider({ name, migrations: { '001': { up } } }), redisProvider] })
  class Own {}
  const config = {
    ...BaseConfig.parse({ port: 0, natsUrl: nats.url }),
    postgresUrl: postgres.url,
    redisUrl: redis.url,
  };
  const app = await startService(
    { name, config: BaseConfig, module: Own },
    config,
    createLogger(name, 'silent'),
  );
  stops.push(() => app.close());
  const db = app.get<Kysely<unknown>>(Kysely);
  return {
    app,
    db,
    relays: { nats: nats.relay, postgres: postgres.relay, redis: redis.relay },
    says: (check: string, state: string) =>
      until(async () => (await app.get(Health).report('all')).checks[check] === state, { intervalMs: 100 }),
    ids: async () => (await sql<{ id: number }>`select id from chips`.execute(db)).rows.map(({ id }) => id),
  };
}

test.concurrent(
  'one deadline rids the pool of every silent connection, and health says so meanwhile',
  async () => {
    const { db, relays, says, ids } = await service('pooled');
    await Promise.all(Array.from({ length: 8 }, () => sql`select pg_sleep(0.2)`.execute(db)));
    relays.postgres.abandon();
    await expect(ids()).rejects.toThrow(StoreTimeoutError);
    expect(await ids()).toEqual([]);
    await says('postgres', 'unavailable');
    await says('postgres', 'ok');
  },
);

test.concurrent('health fails while work hangs, though a new connection answers at once', async () => {
  const { db, relays, says, ids } = await service('hung');
  let isOver = false;
  const work = db.transaction().execute(async (transaction) => {
    await sql`insert into chips values (1)`.execute(transaction);
    relays.postgres.abandon();
    await sql`select`.execute(transaction).finally(() => (isOver = true));
  });
  const failure = expect(work).rejects.toThrow(StoreTimeoutError);
  await until(() => ids());
  await says('postgres', 'unavailable');
  expect(isOver).toBe(false);
  await failure;
  // The abandoned backend would hold this key for ever.
  await sql`insert into chips values (1)`.execute(db);
});

test.concurrent('a COMMIT that is cut off is an unknown outcome, and may have been made', async () => {
  const { db, relays, ids } = await service('committing');
  const work = db.transaction().execute(async (transaction) => {
    await sql`insert into chips values (7)`.execute(transaction);
    relays.postgres.abandon({ outward: false });
  });
  await expect(work).rejects.toThrow('the outcome is not known');
  expect(await ids()).toEqual([7]);
});

test.concurrent(
  'long work runs on in good health, where usual work is cut off and its backend ended',
  async () => {
    const { app, db } = await service('slow');
    const usual = await service('limited');
    const long = sql`select pg_sleep(23)`.execute(forLongWork(db));
    await expect(sql`select pg_sleep(100)`.execute(usual.db)).rejects.toThrow('no answer for 15 s');
    expect((await app.get(Health).report('own')).checks.postgres).toBe('ok');
    const sleepers = sql`select from pg_stat_activity where query = 'select pg_sleep(100)'`;
    await until(async () => (await sleepers.execute(db)).rows.length === 0, { timeoutMs: 10_000 });
    expect((await long).rows).toHaveLength(1);
  },
);

test.concurrent(
  "a command's connection neither waits for ever on a silent server, nor hangs as it ends",
  async () => {
    const { relay, url } = await relayTo(servers.postgresUrl);
    const [asking, leaving] = [1, 2].map(
      () => new PostgresConnection({ connectionString: url, application_name: 'command' }),
    );
    await Promise.all([asking!.connect(), leaving!.connect()]);
    relay.abandon();
    await Promise.all([expect(asking!.query('select')).rejects.toThrow(StoreTimeoutError), leaving!.end()]);
  },
);

test.concurrent('a silent connection to Redis or NATS is replaced', async () => {
  const { app, relays, says } = await service('others');
  await says('redis', 'ok');
  relays.redis.abandon();
  relays.nats.abandon();
  await Promise.all([says('redis', 'unavailable'), says('nats', 'unavailable')]);
  await Promise.all([says('redis', 'ok'), says('nats', 'ok')]);
  expect(await app.get(Redis).ping()).toBe('PONG');
  expect(app.get(Bus).nats.isClosed()).toBe(false);
});
