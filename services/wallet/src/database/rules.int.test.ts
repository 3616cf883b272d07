import { type Servers, startServers } from '../../../../tests/support/index.js';
import { balanceOf, openBooks, rows } from '../testing/books.js';
import type { WalletDatabase } from './schema.js';

let servers: Servers<'postgres'>;
let db: WalletDatabase;

type Entry = [account: string, amount: number, balance: number];

function insertEntries(position: number, entries: Entry[], firstLeg = 0) {
  const values = entries.map(
    ([account, amount, balance], leg) =>
      `(${position}, ${firstLeg + leg}, '${account}', ${amount}, ${balance})`,
  );
  return `insert into wallet.entries (position, leg, account, amount, balance) values ${values.join()}`;
}

function insertTransfer(position: number, id: string) {
  return `insert into wallet.transfers (position, id, digest, kind, posted_at, reason)
    values (${position}, '${id}', '', 'test', now(), 'test')`;
}

function post(position: number, id: string, ...entries: Entry[]) {
  return `with t as (${insertTransfer(position, id)}) ${insertEntries(position, entries)}`;
}

const toRake: Entry[] = [
  ['player:ann', -1, 99],
  ['rake', 1, 1],
];

beforeAll(async () => {
  servers = await startServers('postgres');
  db = await openBooks(servers.postgresUrl);
  await rows(db, post(1, 'first', ['issuance', -100, -100], ['player:ann', 100, 100]));
  await rows(db, `insert into wallet.unposted (id, digest) values ('refused', '')`);
  await rows(
    db,
    `insert into wallet.holds values
      ('open', 'ann', 5, 'dice', 0, 1, null, null, null), ('late', null, null, null, null, null, 'voided', null, null)`,
  );
});

afterAll(async () => {
  await db.destroy();
  await servers.stop();
});

describe('whoever writes the SQL, the database refuses', () => {
  test.each<[string, string, RegExp]>([
    [
      'entries that do not sum to zero',
      post(2, 'x', ['player:ann', -1, 99], ['rake', 2, 2]),
      /sum to 1, not to zero/,
    ],
    ['a lone entry', post(2, 'x', ['rake', 2, 2]), /sum to 2, not to zero/],
    ['a transfer without entries', insertTransfer(2, 'x'), /with its entries/],
    ['entries without a transfer', insertEntries(2, toRake), /with its entries/],
    [
      'more entries for an old transfer',
      insertEntries(
        1,
        [
          ['house', -1, -1],
          ['rake', 1, 1],
        ],
        2,
      ),
      /with its entries/,
    ],
    [
      'a running balance that does not follow',
      post(2, 'x', ['player:ann', -1, 100], ['rake', 1, 1]),
      /player:ann after transfer 2/,
    ],
    [
      'a new account that opens above zero',
      post(2, 'x', ['player:ann', -1, 99], ['rake', 1, 7]),
      /rake after transfer 2/,
    ],
    ['an account of no known kind', post(2, 'x', ['player:ann', -1, 99], ['pocket', 1, 1]), /known_kind/],
    [
      'a balance too large to be exact',
      post(2, 'x', ['house', -(2 ** 53), -(2 ** 53)], ['rake', 2 ** 53, 2 ** 53]),
      /safe_integer/,
    ],
    ['a position that leaves a gap', post(3, 'x', ...toRake), /no gap/],
    ["another transfer's id", post(2, 'first', ...toRake), /transfers_id_key/],
    ['the id of a refused request', post(2, 'refused', ...toRake), /answered already/],
    [
      "a refusal under a transfer's id",
      `insert into wallet.unposted (id, digest) values ('first', '')`,
      /answered already/,
    ],
    ['a balance set by hand', `update wallet.accounts set balance = 5`, /only by its entries/],
    [
      'an account opened by hand',
      `insert into wallet.accounts values ('player:bob', 5)`,
      /only by its entries/,
    ],
    ['a changed entry', `update wallet.entries set amount = amount * 2`, /immutable/],
    ['a changed transfer', `update wallet.transfers set kind = 'other'`, /immutable/],
    ['a changed answer', `update wallet.unposted set refusal = null`, /immutable/],
    ['a changed stake', `update wallet.holds set amount = 6 where id = 'open'`, /resolves once/],
    ['a second resolution', `update wallet.holds set outcome = 'voided' where id = 'late'`, /resolves once/],
    [
      'a settlement without a return',
      `update wallet.holds set outcome = 'settled', resolved_by = 1 where id = 'open'`,
      /with_a_return/,
    ],
    [
      'a hold after its void',
      `insert into wallet.holds values ('late', 'ann', 5, 'dice', 0, 2)`,
      /holds_pkey/,
    ],
  ])('%s', async (_, statement, reason) => {
    await expect(rows(db, statement)).rejects.toThrow(reason);
  });

  test.each(['player:bob', 'held:bob', 'table:t', 'pool:p', 'rake', 'fees'])(
    '%s below zero',
    async (account) => {
      const overdraft = post(2, 'x', [account, -1, -1], ['player:ann', 1, 101]);
      await expect(rows(db, overdraft)).rejects.toThrow(/only_issuance_and_house_go_negative/);
    },
  );

  test.each(['transfers', 'entries', 'accounts', 'unposted', 'holds'])(
    'to delete or truncate %s',
    async (table) => {
      await expect(rows(db, `delete from wallet.${table}`)).rejects.toMatchObject({ code: '23001' });
      await expect(rows(db, `truncate wallet.${table}`)).rejects.toMatchObject({ code: '23001' });
    },
  );
});

test('a sound transfer is taken, lets the house go negative, and moves the balances', async () => {
  // It is rolled back, since the other tests post at the same position.
  const trial = await db.startTransaction().execute();
  try {
    await rows(trial, post(2, 'x', ['house', -30, -30], ['player:ann', 20, 120], ['fees', 10, 10]));
    await rows(trial, 'set constraints all immediate');
    expect(await balanceOf(trial, 'house')).toBe(-30);
    expect(await balanceOf(trial, 'player:ann')).toBe(120);
    expect(await rows(trial, 'select sum(balance)::bigint from finance.trial_balance')).toEqual([{ sum: 0 }]);
  } finally {
    await trial.rollback().execute();
  }
});
