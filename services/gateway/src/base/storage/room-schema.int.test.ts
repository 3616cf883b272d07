import { createLogger, openPostgres } from '@cardroom/service-kit';
import { sql } from 'kysely';
import { type Servers, startServers } from '../../../../../tests/support/index.js';
import { gatewaySchema, type GatewayTables } from './schema.js';

const FIRST_RELEASE = '003-reports';
const silent = createLogger('test', 'silent');
let servers: Servers<'postgres'>;

beforeAll(async () => {
  servers = await startServers('postgres');
}, 120_000);
afterAll(() => servers.stop());

/** Migrates an empty database once for each stop, and gives the settings that it is left with. */
async function settingsAfter(...stops: (string | undefined)[]) {
  const open = (last?: string) =>
    openPostgres<GatewayTables>(servers.postgresUrl, gatewaySchema, silent, last);
  for (const last of stops) await (await open(last)).destroy();
  const db = await open();
  const rows = await db.selectFrom('room_settings').selectAll().execute();
  await sql`drop schema gateway cascade`.execute(db);
  await db.destroy();
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

test('a room of the first release keeps its open door, even with no account in it', async () => {
  expect(await settingsAfter(FIRST_RELEASE)).toEqual({ signUp: 'open', guests: true });
});

test("a new room is left to its mode's defaults, however often it is migrated before it starts", async () => {
  expect(await settingsAfter()).toEqual({});
  expect(await settingsAfter(undefined, undefined)).toEqual({});
});
