import { openPostgres } from '@cardroom/service-kit';
import { type Servers, startServers } from '../../../../tests/support/index.js';
import { walletSchema } from '../database/migrations/index.js';
import type { WalletDatabase, WalletSchema } from '../database/schema.js';
import { Ledger } from '../ledger/ledger.js';
import { issue, openBooks, rows, silent } from '../testing/books.js';
import { codeOf } from '../testing/room.js';

let servers: Servers<'postgres'>;
let db: WalletDatabase;
let ledger: Ledger;

// The books begin with two deposits from before references had keys, one a respelling of the other.
beforeAll(async () => {
  servers = await startServers('postgres');
  const old = await openPostgres<WalletSchema>(servers.postgresUrl, walletSchema, silent, '003-protection');
  for (const [at, reference] of ['Old-É1', 'OLD-é1'].entries()) {
    const position = at + 1;
    await rows(
      old,
      `with t as (
        insert into wallet.transfers (position, id, digest, kind, posted_at, reason, author_id, author, reference)
        values (${position}, '${position}', '', 'deposit', now(), 'Cash', 'fay', 'Fay', '${reference}'))
      insert into wallet.entries (position, leg, account, amount, balance)
      values (${position}, 0, 'issuance', -1, -${position}), (${position}, 1, 'player:ann', 1, ${position})`,
    );
  }
  await old.destroy();
  db = await openBooks(servers.postgresUrl);
  ledger = new Ledger(db, silent);
});

afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

async function deposit(reference: string) {
  const signature = { authorId: 'fay', author: 'Fay', reference };
  return codeOf(await ledger.submit({ ...issue(1, 'player:ann'), kind: 'deposit', signature }));
}

test.each([
  ['inv-7', 'INV-7'],
  ['inv 8', 'INV\u00A0 8'],
  ['DE89 3704', 'de893704'],
  ['café-1', 'CAFE\u0301-1'],
  ['inv-9', 'ｉｎｖ－９'],
  ['inv-10', 'inv\u201310'],
  ['inv-11', 'inv-\u200B11'],
  ['Straße 1', 'STRASSE 1'],
])('%s and %s are one reference', async (first, second) => {
  expect([await deposit(first), await deposit(second)]).toEqual(['ok', 'REFERENCE_USED']);
});

test('of two spellings that arrive together, one posts', async () => {
  expect(await Promise.all(['race-1', 'RACE-1'].map(deposit))).toEqual(['ok', 'REFERENCE_USED']);
});

test('references that differ in a digit, an accent or their punctuation all post', async () => {
  expect(await Promise.all(['e-12', 'e-13', 'é-12', 'e1-2'].map(deposit))).toEqual(Array(4).fill('ok'));
});

test('a reference that was posted before the upgrade is known in any spelling', async () => {
  expect(await deposit('old-é1')).toBe('REFERENCE_USED');
});
