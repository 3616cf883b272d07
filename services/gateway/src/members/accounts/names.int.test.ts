import { nameKeyOf } from '@cardroom/contracts';
import { createLogger, openPostgres } from '@cardroom/service-kit';
import { type Kysely, sql } from 'kysely';
import { type Servers, startServers } from '../../../../../tests/support/index.js';
import { Refusal } from '../../base/refusal.js';
import { gatewaySchema, type GatewayTables } from '../../base/storage/schema.js';
import { AccountStore } from './account-store.js';
import { Names } from './names.js';

const logger = createLogger('test', 'silent');
const OLD_NAMES = ['Admin', 'Bill', 'BiII', 'P\u0430ul'];
let servers: Servers<'postgres'>;
let db: Kysely<GatewayTables>;
let names: Names;
let accounts: AccountStore;

beforeAll(async () => {
  servers = await startServers('postgres');
  const old = await openPostgres(servers.postgresUrl, gatewaySchema, logger, '003-reports');
  for (const name of OLD_NAMES)
    await sql`
      insert into accounts (id, name, name_key, is_bot, welcome_owed)
      values (${name}, ${name}, ${nameKeyOf(name)}, false, 0)`.execute(old);
  await old.destroy();
  db = await openPostgres(servers.postgresUrl, gatewaySchema, logger);
  names = new Names(db, { current: { name: 'Cardroom' } } as never);
  accounts = new AccountStore(db, names);
  await Promise.all([names.onModuleInit(), names.onModuleInit()]);
});

afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

const guest = (name: string) => ({ name, is_bot: false, is_guest: true, welcome_owed: 0 });
const outcomes = async (wanted: string[], trx = db) =>
  (await accounts.openAll(wanted.map(guest), trx)).map((each) =>
    each instanceof Refusal ? each.code : 'ok',
  );

test("the first release's accounts keep names that break the rule, and nobody new may look like them", async () => {
  for (const name of OLD_NAMES) expect(await accounts.named(name)).toMatchObject({ id: name, name });
  expect(await outcomes(['Bi11', 'Paul'])).toEqual(['NAME_TAKEN', 'NAME_TAKEN']);
});

test('of two old look-alikes, the one who stays is still guarded, and may change their case', async () => {
  await db.transaction().execute((trx) => names.exchange(trx, { id: 'Bill', name: 'bill' }));
  await names.release(db, ['Bill']);
  expect(await outcomes(['Bi11'])).toEqual(['NAME_TAKEN']);
});

test("looks that an earlier version stored are made again, a held name's too", async () => {
  const { id } = (await accounts.open(guest('Holly')))!;
  await db.insertInto('former_names').values({ account_id: id, name: 'Ivy', is_by_staff: false }).execute();
  await sql`update name_looks set look = 'old ' || look where account_id = ${id}`.execute(db);
  await sql`update accounts set looks_version = 0 where id = ${id}`.execute(db);
  await names.onModuleInit();
  expect(await outcomes(['Ho11y', 'lvy'])).toEqual(['NAME_TAKEN', 'NAME_TAKEN']);
});

test('a name that was given up is free once its hold has run out', async () => {
  const { id } = (await accounts.open(guest('Ollie')))!;
  await db.transaction().execute((trx) => names.exchange(trx, { id, name: 'Oliver' }));
  expect(await outcomes(['O11ie'])).toEqual(['NAME_TAKEN']);
  await sql`update name_looks set held_until = now() where held_until is not null`.execute(db);
  expect(await outcomes(['O11ie'])).toEqual(['ok']);
});

test('a list is checked against itself, and a rollback frees its names', async () => {
  const undone = db.transaction().execute(async (trx) => {
    expect(await outcomes(['Lola', 'Lo1a', 'Staff'], trx)).toEqual(['ok', 'NAME_TAKEN', 'NAME_RESERVED']);
    throw new Error('All or none');
  });
  await expect(undone).rejects.toThrow('All or none');
  expect(await outcomes(['Lo1a'])).toEqual(['ok']);
});

test('lists that arrive together in opposite orders give each name once', async () => {
  const list = Array.from({ length: 300 }, (_, at) => `Racer ${at}`);
  const answers = await Promise.all([
    outcomes(list),
    outcomes(list.map((name) => name.replaceAll('1', 'l')).reverse()),
  ]);
  expect(answers.flat().filter((each) => each === 'ok')).toHaveLength(list.length);
});
