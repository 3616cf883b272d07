import { ok, type Outcome, refuse } from '@cardroom/contracts';
import { type Bus, openPostgres } from '@cardroom/service-kit';
import { type Kysely, sql } from 'kysely';
import { type Servers, startServers } from '../../../../tests/support/index.js';
import { newId, silent } from '../../../../tests/support/service-caller.js';
import { seatingSchema } from '../schema.js';
import type { WaitingTables } from './schema.js';
import { SeatOffers } from './seat-offers.js';
import { WaitStore } from './wait-store.js';

const SILENCE = refuse('UNAVAILABLE', 'No answer.');

let servers: Servers<'postgres'>;
let db: Kysely<WaitingTables>;

beforeAll(async () => {
  servers = await startServers('postgres');
  db = await openPostgres(servers.postgresUrl, seatingSchema, silent);
});
afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

/** A waiting list in Postgres, at a table that answers joins with `answers` and then with yes. */
async function listOf(names: string[], freeSeats: number, ...answers: Outcome<unknown>[]) {
  const tableId = newId();
  const table = { freeSeats, joins: [] as { name: string; commandId: string }[], keptSeats: 0 };
  const tell = jest.fn();
  const bus = {
    tell,
    call: async () => ok({ tableName: 'Oak', freeSeats: table.freeSeats }),
    async command(_log, _id, { commandId, command: { command } }) {
      if (command.$case === 'keepSeats') return ok((table.keptSeats = command.value.count));
      table.joins.push({ name: command.value.name, commandId });
      const answer = answers.shift() ?? ok({});
      if (answer.ok) table.freeSeats--;
      return answer;
    },
  } as unknown as Bus;
  const store = new WaitStore(db, bus);
  const idOf = (name: string) => `${tableId}-${name}`;
  const begin = async (name: string, change = {}) => {
    const player = { player_id: idOf(name), name, is_bot: false, buy_in: 100, rake_percent: 0, rake_cap: 0 };
    const wait = { id: idOf(name), table_id: tableId, table_name: 'Oak', ...player, ...change };
    return (await store.begin(wait))?.refusal.code ?? 'ok';
  };
  for (const name of names) await begin(name);
  const waitOf = async (name: string) => (await store.find(idOf(name)))!;
  return {
    table,
    tell,
    store,
    begin,
    waitOf,
    // A new instance each time, which knows only what is stored.
    tend: () => new SeatOffers(store, bus).tend(tableId),
    outcomes: async () =>
      (await Promise.all(names.map(waitOf))).map(({ status, reason }) => reason?.code ?? status),
    backdate: () =>
      sql`update waits set began_at = now() - interval '121 minutes' where table_id = ${tableId}`.execute(db),
  };
}

describe('a free seat', () => {
  test('goes to the first on the list; the rest are told their places, and the table keeps seats for them', async () => {
    const { table, tell, tend, outcomes } = await listOf(['ann', 'bob', 'cy'], 1);
    tell.mockClear();
    expect(await tend()).toBe(true);
    expect([await outcomes(), table.keptSeats]).toEqual([['seated', 'waiting', 'waiting'], 2]);
    expect(tell.mock.calls.map(([, { wait }]) => wait.position)).toEqual([null, 1, 2]);
  });

  test('passes over a player who cannot pay', async () => {
    const { tend, outcomes } = await listOf(['ann', 'bob'], 1, refuse('INSUFFICIENT_FUNDS', 'Too few.'));
    await tend();
    expect(await outcomes()).toEqual(['INSUFFICIENT_FUNDS', 'seated']);
  });

  test('is asked for again under the same id after silence, so that it is bought once', async () => {
    const { table, tend, outcomes } = await listOf(['ann', 'bob'], 1, SILENCE);
    expect([await tend(), await tend()]).toEqual([false, true]);
    expect(table.joins).toEqual([table.joins[0], table.joins[0]]);
    expect(await outcomes()).toEqual(['seated', 'waiting']);
  });

  test('that is gone leaves the player first, and the next offer has a new id', async () => {
    const { table, tend, outcomes } = await listOf(['ann', 'bob'], 1, refuse('TABLE_FULL', 'Full.'));
    expect([await tend(), await tend()]).toEqual([false, true]);
    expect(table.joins[1]!.commandId).not.toBe(table.joins[0]!.commandId);
    expect(await outcomes()).toEqual(['seated', 'waiting']);
  });

  test('is offered under one id by instances that race', async () => {
    const { table, tend } = await listOf(['ann'], 1);
    await Promise.all([tend(), tend(), tend()]);
    expect(new Set(table.joins.map(({ commandId }) => commandId)).size).toBe(1);
  });
});

describe('a wait', () => {
  test('expires after two hours, unless its buy-in is under way', async () => {
    const { tend, outcomes, backdate } = await listOf(['ann', 'bob'], 1, SILENCE);
    await tend();
    await backdate();
    await tend();
    expect(await outcomes()).toEqual(['seated', 'WAIT_EXPIRED']);
  });

  test('cannot be left on the strength of a look from before its offer', async () => {
    const { store, tend, waitOf, outcomes } = await listOf(['ann'], 1, SILENCE);
    const seen = await waitOf('ann');
    await tend();
    expect([await store.end(seen, { status: 'left' }), await outcomes()]).toEqual([false, ['waiting']]);
  });

  test('is begun once under its id, and once for a player at a table', async () => {
    const { begin } = await listOf(['ann'], 0);
    expect([await begin('ann'), await begin('ann', { id: newId() })]).toEqual(['ok', 'ALREADY_WAITING']);
  });

  test.each([
    ['LIST_FULL', 50, () => ['anyone', { id: newId(), player_id: newId() }] as const],
    ['TOO_MANY_WAITS', 10, () => ['ann', { id: newId(), table_id: newId() }] as const],
  ])('is refused with %s after %i, though all ask at once', async (code, most, request) => {
    const { begin } = await listOf([], 0);
    const codes = await Promise.all(Array.from({ length: most + 2 }, () => begin(...request())));
    expect(codes.filter((each) => each !== 'ok')).toEqual([code, code]);
  });
});
