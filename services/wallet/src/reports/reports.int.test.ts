import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_ROWS, type ReportName, type ReportRow } from '@cardroom/contracts/api';
import { financeCalls, reportCall, type ReportRequest } from '@cardroom/contracts/wallet';
import { sql } from 'kysely';
import { until } from '../../../../tests/support/index.js';
import { testOnce } from '../../../../tests/support/stories.js';
import { ROOT } from '../../../../tests/support/root.js';
import { balanceOf, newId, rows, signed, tamper } from '../testing/books.js';
import { DealtTable } from '../testing/dealt-table.js';
import { codeOf, openRoom, type Room, route } from '../testing/room.js';
import { StakedGame } from '../testing/staked-game.js';

const { deposit, withdraw, reverse } = financeCalls;
const DAY = { from: '2024-03-31', to: '2024-03-31' };

let room: Room;
let table: DealtTable;
let other: DealtTable;

function posting(playerId: string, amount: number, reference = newId()) {
  return { ...signed(), playerId, amount, reference, reason: 'At the desk' };
}

/** Books of three days, whose transfers lie on both sides of each midnight. */
beforeAll(async () => {
  room = await openRoom();
  await room.startWallet();
  const times: string[] = [];
  const at = async (time: string, happen: () => Promise<unknown>) => {
    await happen();
    times.push(
      `when position <= ${(await rows(room.db, 'select from wallet.transfers')).length} then '2024-${time}Z'`,
    );
  };
  const playHand = async (where: DealtTable, rakeSoFar: number) => {
    await where.deal();
    await where.playOut();
    await until(async () => (await balanceOf(room.db, 'rake')) === rakeSoFar);
  };
  [table, other] = [await DealtTable.open(room, 'Night owls'), await DealtTable.open(room, 'Other')];
  const wheel = new StakedGame(room);

  await at('03-30 23:59:59.999', async () => {
    await room.must(deposit, posting('ann', 1000, 'R1'));
    await room.must(deposit, posting('bob', 1000, 'R2'));
    for (const playerId of ['ann', 'bob']) await table.seat(playerId, 400);
    await playHand(table, 2);
  });
  await at('03-31 00:00', async () => {
    await playHand(table, 4);
    await playHand(table, 6);
    await room.must(deposit, posting('cat', 500, 'R3'));
  });
  await at('03-31 23:59:59.999', async () => {
    const { position } = await room.must(deposit, posting('cat', 9000, 'R4'));
    await room.must(reverse, { ...signed(), position, reason: 'Mistyped' });
    await room.must(withdraw, posting('bob', 50, 'R5'));
    await wheel.settle(await wheel.stake('cat', 30), 0);
    await wheel.settle(await wheel.stake('cat', 10), 20);
    await until(async () => (await balanceOf(room.db, 'house')) === 20);
    await wheel.stake('cat', 5);
  });
  await at('04-01 00:00', async () => {
    for (const playerId of ['ann', 'bob']) await other.seat(playerId, 100);
    await playHand(other, 8);
    await playHand(table, 10);
  });
  await tamper(room.db, `update wallet.transfers set posted_at = (case ${times.join(' ')} end)::timestamptz`);
  await room.reconcile();
});

afterAll(() => room.close());

type Query = Partial<Omit<ReportRequest, 'report'>>;

async function read<Name extends ReportName>(report: Name, query: Query = {}) {
  const found: ReportRow<Name>[] = [];
  let cursor: string | undefined;
  do {
    const page = await room.must(reportCall<Name>(), { report, limit: 500, ...query, cursor });
    found.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return found;
}

/** In a zone that is not UTC, as a reader's session may be. */
function asFinance(query: string) {
  return room.db.transaction().execute(async (transaction) => {
    await sql`set local role finance; set local timezone = 'Pacific/Auckland'`.execute(transaction);
    return rows(transaction, query);
  });
}

const MOVEMENTS = [
  ['held', 0, 45, 40, 5],
  ['house', 0, 30, 10, 20],
  ['issuance', -2000, 9050, 9500, -2450],
  ['player', 1200, 9520, 9095, 1625],
  ['rake', 2, 4, 0, 6],
  ['table', 798, 0, 4, 794],
];

const OWED = [
  ['held', 1, 5],
  ['player', 3, 1625],
  ['table', 1, 794],
];

const cells = (found: readonly object[]) => found.map((row) => Object.values(row));

// Some of the queries are about all time, so they are asked before any test adds to the books.
const onThreeDays = testOnce(
  'the read-only role gets the right answer to every query in the manual',
  async () => {
    const manual = readFileSync(join(ROOT, 'docs/operators/ledger-sql.md'), 'utf8');
    const answers: Record<string, unknown> = {};
    for (const [, query] of manual.matchAll(/```sql\n([^`]+)```/g))
      answers[/^-- (.+)/.exec(query!)![1]!] = cells(await asFinance(query!));
    const time = expect.anything();
    expect(answers).toEqual({
      "The day's close": MOVEMENTS,
      'What was owed to players at midnight': OWED,
      'The balances sum to zero': [[0]],
      'Postings to tick against outside records': [
        ['deposit', 500, 'R3', 'Fay', false],
        ['deposit', 9000, 'R4', 'Fay', true],
        ['reversal', -9000, null, 'Fay', false],
        ['withdrawal', -50, 'R5', 'Fay', false],
      ],
      'The tables that raked most': [['Night owls', 2, 4]],
      'Actual beside theoretical return': [['roulette', 40, 20, '0.500000', '0.972973']],
      "The room's zone, and when a day began": [['UTC', '2024-03-31 00:00:00 +00:00']],
      "An account's statement": [10, 8, 6, 4, 2].map((balance) => [time, 'rake', 2, balance]),
      "An account's balance at a time": [[-2500]],
      'What has waited for over an hour': [['hold', 5]],
      'The last reconciliation': [[time, 20, 0]],
    });
  },
);
beforeAll(onThreeDays);

test('the read-only role reads every view, and can change nothing', async () => {
  const views = await rows<{ name: string }>(
    room.db,
    `select viewname as name from pg_views where schemaname = 'finance'`,
  );
  expect(views).toContainEqual({ name: 'trial_balance' });
  for (const { name } of views) await asFinance(`select * from finance.${name}`);
  for (const query of [
    'update finance.trial_balance set balance = 1',
    'delete from finance.reconciliations',
    `insert into finance.account_names values ('house', 'Mine')`,
    'select * from wallet.entries',
    'select wallet.lock_ledger()',
    'create table finance.notes ()',
  ])
    await expect(asFinance(query)).rejects.toThrow('permission denied');
});

describe('a report', () => {
  test('of a day has its first and last millisecond, and no other', async () => {
    expect(cells(await read('movements', DAY))).toEqual(MOVEMENTS);
    expect(cells(await read('owed', { at: DAY.to }))).toEqual(OWED);
    expect(cells(await read('house-results', DAY))).toEqual([['roulette', 2, 40, 20, 20, 0.5, 0.972973]]);
    expect(cells(await read('transfer-totals', DAY))).toEqual([
      ['deposit', 2, 9500, 9500],
      ['hold', 3, 45, -45],
      ['rake', 2, 4, 0],
      ['reversal', 1, 9000, -9000],
      ['settlement', 2, 40, 20],
      ['withdrawal', 1, 50, -50],
    ]);
    expect((await read('statement', { ...DAY, account: 'rake' })).map(({ balance }) => balance)).toEqual([
      6, 4,
    ]);
  });

  test('of rake is by day and table', async () => {
    const last = [
      ['2024-04-01', table.id, 'Night owls', 1, 2],
      ['2024-04-01', other.id, 'Other', 1, 2],
    ];
    expect(cells(await read('rake'))).toEqual([
      ['2024-03-30', table.id, 'Night owls', 1, 2],
      ['2024-03-31', table.id, 'Night owls', 2, 4],
      ...(table.id < other.id ? last : last.toReversed()),
    ]);
  });

  test.each([
    ['0000-01-01', 0],
    ['2024-03-30T23:59:59.998Z', 0],
    ['2024-03-30', 2],
    ['2024-03-31T01:59:59.9999+02:00', 2],
    ['2024-03-31T02:00:00+02:00', 6],
    ['9999-12-31', 10],
  ])('of balances at %s has %d chips of rake', async (at, balance) => {
    expect(
      await room.must(...route('accountBalance', 'clerk', { params: { account: 'rake' }, query: { at } })),
    ).toEqual({
      account: 'rake',
      balance,
    });
    const balances = await read('trial-balance', { at });
    expect(balances.find(({ account }) => account === 'rake')?.balance ?? 0).toBe(balance);
    expect(balances.reduce((sum, each) => sum + each.balance, 0)).toBe(0);
  });

  test('is the same in pages of any size, and its rows keep to the contract', async () => {
    const broke = await DealtTable.open(room);
    for (const ghost of ['eve', 'fox']) await broke.logAnswer(await broke.logIntent(ghost, 400));
    for (const ghost of ['eve', 'fox']) await broke.leave(ghost);
    await until(async () => (await read('unpaid-payments')).length === 2);
    expect(await read('unpaid-payments')).toMatchObject([
      { kind: 'cash_out', account: 'player:eve', amount: 400, code: 'INSUFFICIENT_FUNDS' },
      { account: 'player:fox' },
    ]);
    await new StakedGame(room).stake('cat', 1);
    await room.reconcile();

    const ageless = (found: object[]) => found.map((row) => ({ ...row, ageSeconds: 0 }));
    for (const report of Object.keys(REPORT_ROWS) as ReportName[]) {
      const scope = report === 'statement' ? { account: 'player:cat' } : {};
      const whole = await read(report, scope);
      expect([report, whole.length > 0]).toEqual([report, true]);
      expect(REPORT_ROWS[report].array().parse(whole)).toEqual(whole);
      for (const limit of [1, 3])
        expect(ageless(await read(report, { ...scope, limit }))).toEqual(ageless(whole));
    }
    const newestFirst = await read('statement', { account: 'player:cat' });
    expect(await read('statement', { account: 'player:cat', isOldestFirst: true, limit: 2 })).toEqual(
      newestFirst.toReversed(),
    );
  });

  test('shows one state of the ledger on all its pages', async () => {
    const whole = await read('trial-balance');
    const first = await room.must(reportCall(), { report: 'trial-balance', limit: 3 });
    await room.must(deposit, posting('cat', 77));
    const rest = await room.must(reportCall(), {
      report: 'trial-balance',
      limit: 500,
      cursor: first.nextCursor!,
    });
    expect([...first.items, ...rest.items]).toEqual(whole);
  });

  test('stops at the position that it is given, whatever is posted since', async () => {
    const { upTo } = await room.must(...route('ledgerSpan', 'clerk', { query: {} }));
    const reports = [
      'movements',
      'transfer-totals',
      'owed',
      'house-results',
      'trial-balance',
      'journal',
      'postings',
    ] as const;
    const before = await Promise.all(reports.map((report) => read(report)));
    const chips = await room.available('cat');
    const wheel = new StakedGame(room);
    await wheel.settle(await wheel.stake('cat', 10), 30);
    await room.must(deposit, posting('cat', 3));
    await room.caughtUp('casino');
    expect(await Promise.all(reports.map((report) => read(report, { upTo, limit: 4 })))).toEqual(before);
    expect(
      await room.must(
        ...route('accountBalance', 'clerk', { params: { account: 'player:cat' }, query: { upTo } }),
      ),
    ).toMatchObject({ balance: chips });
    expect(await read('movements', { from: '9999-01-01', upTo: 0 })).toEqual([]);
  });

  test.each([
    ['from', { from: '2024-02-30' }],
    ['to', { to: '2024-03-31T10:00:00' }],
    ['to', { from: '2024-04-01', to: '2024-03-31' }],
    ['at', { at: DAY.to, to: DAY.to }],
    ['account', { account: 'rake' }],
    ['account', { report: 'statement' }],
    ['account', { report: 'statement', account: "rake' or true" }],
    ['cursor', { cursor: 'nonsense' }],
    ['limit', { limit: 501 }],
  ] as const)('refuses a bad %s: %j', async (field, query) => {
    expect(await room.ask(reportCall(), { report: 'journal', limit: 5, ...query })).toMatchObject({
      refusal: { code: 'INVALID_INPUT', field },
    });
  });
});

describe('a posting', () => {
  const undo = (position: number) => room.ask(reverse, { ...signed(), position, reason: 'A mistake' });

  test('records its reason, reference and author, and is made once', async () => {
    const request = posting(newId(), 60);
    const first = await room.must(deposit, request);
    const grounds = {
      kind: 'deposit',
      reason: 'At the desk',
      reference: request.reference,
      author: 'Fay',
      authorId: 'fay',
    };
    expect(first.entries).toMatchObject([
      { ...grounds, account: 'issuance', amount: -60 },
      { ...grounds, account: `player:${request.playerId}`, amount: 60, balance: 60 },
    ]);
    expect(await room.must(deposit, request)).toEqual(first);
    expect(codeOf(await room.ask(deposit, { ...request, amount: 61 }))).toBe('ID_REUSED');
    expect(codeOf(await room.ask(withdraw, posting(request.playerId, 61)))).toBe('INSUFFICIENT_FUNDS');
    expect(await room.available(request.playerId)).toBe(60);
  });

  test('keeps its reference to itself until it is reversed, however many clerks race', async () => {
    const [playerId, reference] = [newId(), newId()];
    const again = () => room.ask(deposit, posting(playerId, 60, reference));
    const answers = await Promise.all([again(), again(), again()]);
    expect(answers.map(codeOf).sort()).toEqual(['REFERENCE_USED', 'REFERENCE_USED', 'ok']);
    const { position } = answers.find((answer) => answer.ok)!.value;
    expect((await Promise.all([undo(position), undo(position)])).map(codeOf).sort()).toEqual([
      'ALREADY_REVERSED',
      'ok',
    ]);
    expect(codeOf(await again())).toBe('ok');
    expect(await room.available(playerId)).toBe(60);
  });

  test('cannot be reversed into an overdraft', async () => {
    const playerId = newId();
    const { position } = await room.must(deposit, posting(playerId, 60));
    await room.must(withdraw, posting(playerId, 1));
    expect(codeOf(await undo(position))).toBe('INSUFFICIENT_FUNDS');
  });

  test("cannot reverse a reversal, a game's rightful transfer, or nothing", async () => {
    const journal = await read('journal');
    for (const wanted of ['reversal', 'buy_in', 'rake', 'hold', 'settlement'])
      expect(codeOf(await undo(journal.find(({ kind }) => kind === wanted)!.position))).toBe(
        'NOT_REVERSIBLE',
      );
    expect(codeOf(await undo(1e9))).toBe('TRANSFER_NOT_FOUND');
  });

  test.each([
    ['amount', 0],
    ['amount', 1.5],
    ['reason', ' '],
    ['reference', undefined],
    ['reference', 'a\0b'],
    ['author', undefined],
  ])('is refused if its %s is %j', async (field, value) => {
    expect(await room.ask(deposit, { ...posting('ann', 5), [field]: value })).toMatchObject({
      refusal: { code: 'INVALID_INPUT', field },
    });
  });
});
