import { sql } from 'kysely';
import { type Servers, startServers, until } from '../../../../tests/support/index.js';
import type { WalletDatabase } from '../database/schema.js';
import { balanceOf, issue, newId, openBooks, rows, silent, transfer } from '../testing/books.js';
import { codeOf } from '../testing/room.js';
import { Ledger, QUEUE_MAX } from './ledger.js';
import { lockLedger } from './lock.js';
import type { Instruction } from './instructions.js';

let servers: Servers<'postgres'>;
let db: WalletDatabase;
let otherDb: WalletDatabase;
let ledger: Ledger;
let other: Ledger;

beforeAll(async () => {
  servers = await startServers('postgres');
  [db, otherDb] = await Promise.all([openBooks(servers.postgresUrl), openBooks(servers.postgresUrl)]);
  ledger = new Ledger(db, silent);
  other = new Ledger(otherDb, silent);
});

afterAll(async () => {
  await Promise.all([db.destroy(), otherDb.destroy()]);
  await servers.stop();
});

async function funded(chips: number) {
  const account = `player:${newId()}`;
  await ledger.submit(issue(chips, account));
  return account;
}

async function untilAnswered(instance: Ledger, instruction: Instruction) {
  return until(async () => {
    const code = codeOf(await instance.submit(instruction));
    return code !== 'UNAVAILABLE' && code;
  });
}

test('instructions that arrive together share a commit, in the order of their arrival', async () => {
  const account = `player:${newId()}`;
  await Promise.all([1, 2, 3].map((amount) => ledger.submit(issue(amount, account))));
  const entries = await rows<{ balance: number; commit: string }>(
    db,
    `select balance, xmin::text as commit from wallet.entries where account = '${account}' order by position`,
  );
  expect(entries.map(({ balance }) => balance)).toEqual([1, 3, 6]);
  expect(new Set(entries.map(({ commit }) => commit)).size).toBe(1);
});

test('two instances that are given the same instructions agree on every answer, and overdraw nothing', async () => {
  const [from, to] = [await funded(150), `table:${newId()}`];
  const answers = await Promise.all(
    Array.from({ length: 8 }, async () => {
      const codes = [];
      for (let turn = 0; turn < 25; turn++) {
        const instruction = transfer(1, from, to);
        codes.push(
          (await Promise.all([ledger.submit(instruction), other.submit(instruction)])).map(codeOf).join(),
        );
      }
      return codes;
    }),
  );
  expect(answers.flat().sort()).toEqual([
    ...Array<string>(50).fill('INSUFFICIENT_FUNDS,INSUFFICIENT_FUNDS'),
    ...Array<string>(150).fill('ok,ok'),
  ]);
  expect([await balanceOf(db, from), await balanceOf(db, to)]).toEqual([0, 150]);
});

test('a reader never sees a transfer before all earlier ones, while two instances write', async () => {
  let writing = true;
  const writers = [ledger, other, ledger, other].map(async (instance) => {
    for (let turn = 0; turn < 30; turn++)
      expect(codeOf(await instance.submit(issue(1, `player:${newId()}`)))).toBe('ok');
  });
  const written = Promise.all(writers).finally(() => (writing = false));
  while (writing)
    expect(
      await rows(db, 'select coalesce(max(position), 0) - count(*) as unseen from wallet.transfers'),
    ).toEqual([{ unseen: 0 }]);
  await written;
});

test('a full queue refuses at once, and that refusal is not the answer to the id', async () => {
  const account = await funded(1);
  const filler = transfer(1, account, 'rake');
  const queued = Array.from({ length: QUEUE_MAX }, () => ledger.submit(filler));
  const late = issue(7, account);
  expect(codeOf(await ledger.submit(late))).toBe('OVERLOADED');
  expect(new Set((await Promise.all(queued)).map(codeOf))).toEqual(new Set(['ok']));
  expect(codeOf(await ledger.submit(late))).toBe('ok');
  expect(await balanceOf(db, account)).toBe(7);
});

test('an instruction that the database rejects does not fail the rest of its batch', async () => {
  const account = `player:${newId()}`;
  const instructions = [issue(1, account), issue(1, 'no such kind'), issue(1, account), issue(1, account)];
  const answers = await Promise.all(instructions.map((instruction) => ledger.submit(instruction)));
  expect(answers.map(codeOf)).toEqual(['ok', 'UNAVAILABLE', 'ok', 'ok']);
  expect(await balanceOf(db, account)).toBe(3);
});

test("a log's position is stored with its payments or not at all", async () => {
  const position = () => rows(db, `select sequence from wallet.log_positions where shard = 'dice_0'`);
  await ledger.pay([issue(1, 'rake')], { shard: 'dice_0', sequence: 4 });
  await expect(ledger.pay([issue(1, 'no such kind')], { shard: 'dice_0', sequence: 9 })).rejects.toThrow();
  await other.pay([], { shard: 'dice_0', sequence: 2 });
  expect(await position()).toEqual([{ sequence: 4 }]);
});

test('an instance that freezes during its turn loses it', async () => {
  const frozen = otherDb.transaction().execute(async (transaction) => {
    await lockLedger(transaction);
    expect(codeOf(await ledger.submit(issue(1, 'rake')))).toBe('ok');
    await sql`select 1`.execute(transaction);
  });
  await expect(frozen).rejects.toThrow(/connection|queryable/i);
});

test('when Postgres is killed under load, asking again makes each transfer once', async () => {
  const account = `player:${newId()}`;
  let [made, running] = [0, true];
  const callers = Array.from({ length: 16 }, async (_, caller) => {
    while (running) {
      expect(await untilAnswered(caller % 2 ? ledger : other, issue(1, account))).toBe('ok');
      made++;
    }
  });
  try {
    await until(() => made > 100);
    await servers.kill('postgres');
    await until(async () => codeOf(await ledger.submit(issue(1, 'rake'))) === 'UNAVAILABLE');
    await servers.restart('postgres');
    const before = made;
    await until(() => made > before + 100);
  } finally {
    running = false;
    await Promise.all(callers);
  }
  expect(await balanceOf(db, account)).toBe(made);
});
