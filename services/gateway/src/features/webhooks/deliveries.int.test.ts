import { createLogger, openPostgres } from '@cardroom/service-kit';
import { type Kysely, sql } from 'kysely';
import { type Servers, startServers } from '../../../../../tests/support/index.js';
import { gatewaySchema, type GatewayTables } from '../../base/storage/schema.js';
import { Deliveries } from './deliveries.js';
import { Feeds } from './feeds.js';

let servers: Servers<'postgres'>;
let db: Kysely<GatewayTables>;
let deliveries: Deliveries;
let count = 0;

beforeAll(async () => {
  servers = await startServers('postgres');
  db = await openPostgres(servers.postgresUrl, gatewaySchema, createLogger('test', 'silent'));
  deliveries = new Deliveries(db);
});

afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

/** A webhook that nothing sends, with so many deliveries of each state and age, oldest first. */
async function webhookWith(...batches: [count: number, state: string, age?: string][]): Promise<string> {
  const id = `hook-${++count}`;
  await sql`
    with made as (insert into webhooks (id, url, secret, secret_made_under) values (${id}, '', '', ''))
    insert into webhook_subscriptions values (${id}, 'hand.finished', '[0]')`.execute(db);
  for (const [at, [size, state, age = '0']] of batches.entries())
    await sql`
      insert into webhook_deliveries (webhook_id, event_id, aggregate, event, state, queued_at)
      select ${id}, ${at}::text || '-' || n, 'table:one', '{}', ${state}, now() - ${age}::interval
      from generate_series(1, ${size}::integer) n`.execute(db);
  return id;
}

async function keptOf(id: string) {
  const { rows } = await sql`
    select state, count(*), (array_agg(event_id order by number))[1] as oldest, dropped
    from webhook_deliveries join webhooks on id = webhook_id where id = ${id} group by state, dropped order by 1`.execute(
    db,
  );
  return rows;
}

test('the wait doubles from a second to ten minutes, and holds back the rest of the aggregate', async () => {
  const id = await webhookWith([3, 'pending']);
  const [first, ...others] = await deliveries.due(id, [], 8);
  expect([others, await deliveries.due(id, ['table:one'], 8)]).toEqual([[], []]);
  const waits: number[] = [];
  for (let tries = 0; tries < 12; tries++) {
    await deliveries.record(first!.number, { status: 500, failure: 'status' });
    const [row] = await deliveries.list(id, { before: first!.number + 1, limit: 1 });
    waits.push((row!.due_at.getTime() - row!.tried_at!.getTime()) / 1000);
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 600, 600]);
  expect(await deliveries.due(id, [], 8)).toEqual([]);
});

test('one that is given up lets the next go, and comes first again when it is retried', async () => {
  const id = await webhookWith([2, 'pending', '25 hours']);
  const next = async () => (await deliveries.due(id, [], 8)).map(({ number }) => number);
  const [first] = await next();
  expect(await deliveries.record(first!, { status: null, failure: 'timeout' })).toBe('failed');
  expect(await next()).toEqual([first! + 1]);
  expect(await deliveries.retryAll(id, ['failed'])).toBe(1);
  expect(await next()).toEqual([first]);
  expect(await deliveries.record(first!, { status: null, failure: 'timeout' })).toBe('pending');
});

test('the newest are kept, and whatever goes undelivered is counted', async () => {
  const id = await webhookWith(
    [2, 'failed', '31 days'],
    [3, 'failed'],
    [1005, 'delivered'],
    [99_999, 'pending'],
  );
  expect([await deliveries.prune(id), await deliveries.prune(id)]).toEqual([4, 0]);
  expect(await keptOf(id)).toEqual([
    { state: 'delivered', count: 1000, oldest: '2-6', dropped: 4 },
    { state: 'failed', count: 1, oldest: '1-3', dropped: 4 },
    { state: 'pending', count: 99_999, oldest: '3-1', dropped: 4 },
  ]);
  const small = await webhookWith([1, 'pending', '31 days'], [1, 'pending', '29 days']);
  expect(await deliveries.prune(small)).toBe(1);
});

test('a long queue is looked through within the time of a statement, behind one delivery or many', async () => {
  const id = await webhookWith([1000, 'delivered'], [20_000, 'pending']);
  await sql`analyze webhook_deliveries`.execute(db);
  const change = (set: string) =>
    sql`update webhook_deliveries set ${sql.raw(set)} where webhook_id = ${id} and state = 'pending'`.execute(
      db,
    );
  await change(`due_at = now() + interval '1 hour' * (event_id = '1-1')::integer`);
  expect(await deliveries.due(id, [], 8)).toEqual([]);
  await change('aggregate = event_id');
  expect(await deliveries.due(id, [], 2)).toMatchObject([{ aggregate: '1-2' }, { aggregate: '1-3' }]);
});

test('a full queue leaves its feed where it is, and goes on from there once it has room', async () => {
  const id = await webhookWith([10_000, 'pending']);
  const asked: unknown[] = [];
  const call = async (_: unknown, { after }: { after: number[] }) => {
    asked.push(after);
    return { ok: true, value: { events: [], cursor: [7] } };
  };
  const feeds = new Feeds(db, { call } as never, deliveries, { toQueue: () => [] } as never);
  expect(await feeds.collect(id, 'hand.finished')).toBe(false);
  await deliveries.record((await deliveries.due(id, [], 1))[0]!.number, { status: 200, failure: null });
  expect([await feeds.collect(id, 'hand.finished'), await feeds.collect(id, 'hand.finished')]).toEqual([
    true,
    false,
  ]);
  expect(asked).toEqual([[0], [7]]);
});
