import type { ReportName } from '@cardroom/contracts/api';
import {
  financeCalls,
  reportCall,
  type ReportRequest,
  walletCalls,
  zoneCalls,
} from '@cardroom/contracts/wallet';
import { sql } from 'kysely';
import { newId, rows, signed } from './testing/books.js';
import { DealtTable } from './testing/dealt-table.js';
import { fakeClock } from './testing/fake-clock.js';
import { codeOf, openRoom, type Room, route } from './testing/room.js';
import { StakedGame } from './testing/staked-game.js';
import { story } from '../../../tests/support/stories.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

let room: Room;
let clock: Awaited<ReturnType<typeof fakeClock>>;

beforeAll(async () => {
  room = await openRoom();
  clock = await fakeClock(room);
  await clock.set('2040-01-01');
  await room.startWallet(0, clock.postgresUrl);
});

afterAll(async () => {
  clock.restore();
  await room.close();
});

async function setZone(timeZone: string) {
  const { timeZone: was } = await room.must(zoneCalls.read, {});
  expect(await room.must(zoneCalls.change, { was, timeZone })).toEqual({ timeZone });
}

async function stake(playerId: string, chips: number) {
  return room.ask(walletCalls.hold, (await new StakedGame(room).logIntent(playerId, chips)).request);
}

async function report<Name extends ReportName>(name: Name, query: Partial<ReportRequest>) {
  return (await room.must(reportCall<Name>(), { ...query, report: name, limit: 500 })).items;
}

/** As the finance role, whose session is in a zone of its own. */
function inSql(query: string) {
  return room.db.transaction().execute(async (transaction) => {
    await sql`set local role finance; set local timezone = 'Pacific/Auckland'`.execute(transaction);
    return cells(await rows(transaction, query));
  });
}

const cells = (found: readonly object[]) => found.map((row) => Object.values(row));

// The ledger dates no transfer before the one ahead of it, so each step is later than the last.
const step = story();

step('a raised limit holds for 24 hours to the millisecond, and a refusal says until when', async () => {
  const asked = Date.parse('2040-01-02T10:20Z');
  await clock.set(asked);
  const playerId = await room.newPlayer(1000);
  const limit = (week: number) => room.must(...route('changeLimits', playerId, { body: { week } }));
  await limit(100);
  expect(codeOf(await stake(playerId, 100))).toBe('ok');
  await limit(300);

  await clock.set(asked + DAY_MS - 1);
  expect(await stake(playerId, 1)).toMatchObject({
    refusal: {
      code: 'PLAY_LIMIT',
      message:
        'This takes 1 chip, and your weekly limit leaves 0. That limit holds until 2040-01-03 10:20 UTC.',
      until: asked + DAY_MS,
    },
  });
  await clock.set(asked + DAY_MS);
  expect(await room.must(...route('mayPlay', playerId, { query: {} }))).toEqual({ left: 200 });
  expect([await stake(playerId, 201), await stake(playerId, 200)].map(codeOf)).toEqual(['PLAY_LIMIT', 'ok']);
  expect((await room.must(...route('protection', playerId))).limits.week).toEqual({
    amount: 300,
    next: null,
  });
});

for (const [code, body, since, end, words] of [
  [
    'ON_TIME_OUT',
    { kind: 'time_out', hours: 24 },
    '2040-01-10T10:20Z',
    '2040-01-11T10:20Z',
    '2040-01-11 15:50',
  ],
  [
    'SELF_EXCLUDED',
    { kind: 'self_exclusion', months: 6 },
    '2040-01-12T20:00Z',
    '2040-07-12T20:00Z',
    '2040-07-13 01:30',
  ],
] as const)
  step(`a break refuses with ${code} until its last millisecond, and then ends`, async () => {
    await setZone('Asia/Kolkata');
    await clock.set(since);
    const [playerId, until] = [await room.newPlayer(1000), Date.parse(end)];
    await room.must(...route('takeBreak', playerId, { body }));

    await clock.set(until - 1);
    const refusal = { code, until, message: expect.stringContaining(`until ${words} (Asia/Kolkata).`) };
    expect(await stake(playerId, 5)).toMatchObject({ refusal });
    expect(await room.ask(...route('mayPlay', playerId, { query: {} }))).toMatchObject({ refusal });
    await clock.set(until);
    expect(codeOf(await stake(playerId, 5))).toBe('ok');
    expect((await room.must(...route('protection', playerId))).break).toBeNull();
  });

for (const [timeZone, start, hours] of [
  ['UTC', '2040-12-31T00:00Z', 24],
  ['America/Los_Angeles', '2041-03-10T00:00-08:00', 23],
  ['America/Los_Angeles', '2041-11-03T00:00-07:00', 25],
  // The clocks skip midnight, then repeat the hour before it, then repeat the hour after it.
  ['America/Havana', '2042-03-09T01:00-04:00', 23],
  ['America/Santiago', '2042-04-05T00:00-03:00', 25],
  ['America/Havana', '2042-11-02T00:00-04:00', 25],
  ['Australia/Lord_Howe', '2043-04-05T00:00+11:00', 24.5],
  // Postgres reads the first two as other zones, and may not have the third.
  ['CET', '2043-07-01T00:00+02:00', 24],
  ['IST', '2043-08-01T00:00+05:30', 24],
  ['US/Pacific', '2043-09-01T00:00-07:00', 24],
] as const)
  step(
    `in ${timeZone} the day from ${start} has ${hours} hours, and each opening is the last closing`,
    async () => {
      await setZone(timeZone);
      const [startMs, endMs] = [Date.parse(start), Date.parse(start) + hours * HOUR_MS];
      const dayAt = (ahead: number) =>
        new Date(Date.parse(start.slice(0, 10)) + ahead * DAY_MS).toISOString().slice(0, 10);
      await clock.set(startMs - 1);
      const table = await DealtTable.open(room);
      for (const playerId of [await room.newPlayer(400), await room.newPlayer(400)])
        await table.seat(playerId, 400);
      for (const [atMs, amount] of [
        [startMs - 1, 1],
        [startMs, 10],
        [endMs - 1, 100],
        [endMs, 1000],
      ] as const) {
        await clock.set(atMs);
        await room.must(financeCalls.deposit, {
          ...signed(),
          playerId: 'ann',
          amount,
          reference: newId(),
          reason: 'Cash',
        });
        await table.deal();
        await table.playOut();
        await room.caughtUp('table');
      }

      let closing: unknown;
      for (const [day, deposited, hands] of [
        [dayAt(-1), 1, 1],
        [dayAt(0), 110, 2],
        [dayAt(1), 1000, 1],
      ] as const) {
        const period = { from: day, to: day };
        const movements = await report('movements', period);
        const balances = (end: 'opening' | 'closing') => movements.map((row) => [row.kind, row[end]]);
        if (closing) expect(balances('opening')).toEqual(closing);
        closing = balances('closing');
        expect(movements.reduce((sum, row) => sum + row.closing, 0)).toBe(0);
        expect(await inSql(`select * from finance.movements_on('${day}') order by kind`)).toEqual(
          cells(movements),
        );

        const totals = await report('transfer-totals', period);
        expect(totals.find(({ kind }) => kind === 'deposit')?.amount).toBe(deposited);
        const wallets = movements.find(({ kind }) => kind === 'player')!;
        expect(totals.reduce((sum, row) => sum + row.toWallets, 0)).toBe(wallets.closing - wallets.opening);
        expect(await inSql(`select * from finance.transfer_totals_on('${day}') order by kind`)).toEqual(
          cells(totals),
        );
        expect(await inSql(`select * from finance.owed_to_players_on('${day}') order by kind`)).toEqual(
          cells(await report('owed', { at: day })),
        );
        expect(
          await inSql(
            `select account, balance from finance.trial_balance_on('${day}') order by account collate "C"`,
          ),
        ).toEqual(
          (await report('trial-balance', { at: day })).map(({ account, balance }) => [account, balance]),
        );
        expect(await report('rake', period)).toMatchObject([{ day, hands }]);
      }
      const byDay = [
        [dayAt(-1), 1],
        [dayAt(0), 2],
        [dayAt(1), 1],
      ];
      expect((await report('rake', { from: dayAt(-1) })).map(({ day, hands }) => [day, hands])).toEqual(
        byDay,
      );
      expect(
        await inSql(
          `select day::text, hands from finance.rake_by_table_and_day where table_id = '${table.id}' order by 1`,
        ),
      ).toEqual(byDay);
      expect(await inSql(`select finance.local_time(finance.day_start('${dayAt(0)}'))`)).toEqual([
        [`${dayAt(0)} ${start.slice(11, 16)}:00 ${start.slice(16).replace('Z', '+00:00')}`],
      ]);
    },
  );

step('the zone outlasts a restart, and a late change does not undo a newer one', async () => {
  await setZone('Asia/Tokyo');
  expect(await room.must(zoneCalls.change, { was: 'UTC', timeZone: 'Europe/Paris' })).toEqual({
    timeZone: 'Asia/Tokyo',
  });
  expect(codeOf(await room.ask(zoneCalls.change, { was: 'Asia/Tokyo', timeZone: 'Mars/Olympus' }))).toBe(
    'INVALID_INPUT',
  );
  await room.stopWallets();
  const midnight = `select finance.time_zone(), finance.day_start('2044-01-02')`;
  expect(await inSql(midnight)).toEqual([['Asia/Tokyo', new Date('2044-01-01T15:00Z')]]);
  // As if an older Node had stored other rules for it.
  await sql`update wallet.zone_offsets set ahead = '1 hour'`.execute(room.db);
  await room.startWallet(0, clock.postgresUrl);
  expect(await inSql(midnight)).toEqual([['Asia/Tokyo', new Date('2044-01-01T15:00Z')]]);
});
