import { createLogger, openPostgres } from '@cardroom/service-kit';
import { sql } from 'kysely';
import { type Servers, startServers } from '../../../../../tests/support/index.js';
import { gatewaySchema, type GatewayTables } from './schema.js';

const silent = createLogger('test', 'silent');
let servers: Servers<'postgres'>;

beforeAll(async () => {
  servers = await startServers('postgres');
});
afterAll(() => servers.stop());

test("of release 0.1.0's accounts, the people without a password are guests", async () => {
  const old = await openPostgres(servers.postgresUrl, gatewaySchema, silent, '003-reports');
  await sql`
    insert into accounts (id, name, name_key, password_hash, is_bot, welcome_owed) values
      ('bot', 'Bot', 'bot', null, true, 0),
      ('guest', 'Guest', 'guest', null, false, 0),
      ('member', 'Member', 'member', 'a hash', false, 0)`.execute(old);
  await old.destroy();

  const db = await openPostgres<GatewayTables>(servers.postgresUrl, gatewaySchema, silent);
  const guests = await db.selectFrom('accounts').select('id').where('is_guest', '=', true).execute();
  await db.destroy();
  expect(guests).toEqual([{ id: 'guest' }]);
});
