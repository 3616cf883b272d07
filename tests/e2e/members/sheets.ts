import pg from 'pg';
import { until } from '../../support/index.js';
import { FREE_CHIPS, type Guest, sum } from '../fixtures/room.js';
import { type Club, PASSWORD } from './club.js';

const rowsOf = (family: string, count: number, chips = 500) =>
  Array.from({ length: count }, (_, at) => ({ name: `${family} ${at + 1}`, chips: chips + at }));

const nameOf = (player: Guest) => player.session.get()!.player.name;

async function chipsOf(staff: Guest, id: string): Promise<number> {
  return (await staff.api.accountBalance({ account: `player:${id}` })).balance;
}

/** Starts requests while the ledger is locked, and kills a gateway and the wallet once an import is owed its chips. */
async function killedDuring<Answer>(club: Club, requests: () => Promise<Answer>): Promise<Answer> {
  const db = new pg.Client((await club.platform.status()).postgresUrl);
  await db.connect();
  try {
    await db.query('select pg_advisory_lock($1::regclass::oid::bigint)', ['wallet.transfers']);
    const answer = requests();
    const underWay = `select from gateway.member_imports, pg_locks
      where not is_paid and objid = 'wallet.transfers'::regclass::oid and not granted`;
    await until(async () => (await db.query(underWay)).rowCount);
    await Promise.all(['gateway', 'wallet'].map((name) => club.platform.kill(name)));
    await db.query('select pg_advisory_unlock_all()');
    return await answer;
  } finally {
    await db.end();
    await club.platform.ready();
  }
}

export function imports(club: Club): void {
  test('members come in by their links, with their opening chips as signed deposits and no free ones', async () => {
    const admin = await club.staff('admin');
    const rows = [...rowsOf('Oak', 2), { name: 'Oak Nothing' }];
    const made = await admin.api.importMembers({ rows, reason: 'From the old book' });
    expect(made).toMatchObject({ count: 3, total: 1001, isPaid: true, waiting: 3, withPassword: 0 });
    const [first, , last] = made.links;
    expect(first!.expiresAt).toBeGreaterThan(Date.now() + 28 * 24 * 3600_000);

    const member = club.strangerAtOther();
    await member.resetPassword({ code: first!.code, password: PASSWORD });
    expect(await member.api.me()).toMatchObject({ kind: 'member', player: { name: 'Oak 1' } });
    expect((await member.api.statement()).items).toMatchObject([{ kind: 'deposit', amount: 500 }]);
    expect(await chipsOf(admin, last!.player.id)).toBe(0);
    expect((await admin.api.accountStatement({ account: `player:${member.id}` })).items).toMatchObject([
      { reason: 'From the old book', authorId: admin.id, reference: `import-${made.id}/1` },
    ]);
    expect((await admin.api.imports()).items[0]).toMatchObject({ id: made.id, withPassword: 1, waiting: 2 });

    const logged = JSON.stringify(await admin.api.adminActs({ looks: true }));
    expect(logged).toContain('importMembers');
    expect(logged + club.platform.output()).not.toMatch(new RegExp(`Oak \\d|${last!.code}`));
  });

  test('a check names every refused row, and an import with one opens no account', async () => {
    const admin = await club.staff('admin');
    await club.member('Bill Elm');
    const rows = [
      { row: 2, name: 'Sound Elm', chips: 10 },
      { row: 3, name: 'BILL ELM' },
      { row: 4, name: 'BiII Elm' },
      { row: 5, name: 'Admin' },
      { row: 6, name: 'sound  elm' },
      { row: 7, name: 'Half Elm', chips: 0.5 },
      { row: 8, name: 'Owing Elm', chips: -1 },
      { row: 9, name: ' ' },
    ];
    const { count, total, refused } = await admin.api.checkImport({ rows });
    expect([count, total]).toEqual([1, 10]);
    expect(refused.map(({ row, field, code }) => `${row} ${field} ${code}`)).toEqual([
      ...['3 name NAME_TAKEN', '4 name NAME_TAKEN', '5 name NAME_RESERVED', '6 name NAME_TAKEN'],
      ...['7 chips INVALID_INPUT', '8 chips INVALID_INPUT', '9 name INVALID_INPUT'],
    ]);
    await expect(admin.api.importMembers({ rows: rows.slice(0, 2) })).rejects.toMatchObject({
      code: 'NAME_TAKEN',
      field: 'rows.1.name',
      message: expect.stringMatching(/^Row 3: /),
    });
    expect((await admin.api.checkImport({ rows: rows.slice(0, 1) })).refused).toEqual([]);
  });

  test('the same key, or the same rows at once on two gateways, give the same links and pay once', async () => {
    const token = await club.platform.token('admin');
    const body = { rows: rowsOf('Ash', 30) };
    const send = (key: string, url = club.urls[0], sent = body) =>
      club.ask('POST /admin/imports', { token, url, body: sent, headers: { 'idempotency-key': key } });
    const answers = await Promise.all([send('a'), send('a', club.urls[1]), send('b', club.urls[1])]);
    answers.push(await send('c'));
    expect(answers.map(({ status }) => status)).toEqual([201, 201, 201, 201]);
    for (const answer of answers) expect(answer.body.links).toEqual(answers[0].body.links);
    const admin = await club.staff('admin');
    expect(await chipsOf(admin, answers[0].body.links[29].player.id)).toBe(529);
    expect((await admin.api.checkImport(body)).importedBefore?.id).toBe(answers[0].body.id);

    await send('d', club.urls[0], { rows: rowsOf('Elder', 2) });
    expect((await send('d', club.urls[0], { rows: rowsOf('Fir', 2) })).body.code).toBe('ID_REUSED');
  });

  test('a member who has changed their name is not imported and paid again under the old one', async () => {
    const admin = await club.staff('admin');
    const rows = rowsOf('Yew', 2);
    const made = await admin.api.importMembers({ rows });
    const { id } = made.links[0]!.player;
    await admin.api.renameAccount({ id, name: 'Yew Renamed' });
    expect((await admin.api.importMembers({ rows })).id).toBe(made.id);
    expect((await admin.api.checkImport({ rows: rowsOf('Yew', 3) })).refused).toMatchObject([
      { message: 'This member was imported before, with 500 chips.' },
      { message: 'This member was imported before, with 501 chips.' },
    ]);
  });

  test('new links go to those without a password, and end their old ones', async () => {
    const admin = await club.staff('admin');
    const { id, links } = await admin.api.importMembers({ rows: rowsOf('Pine', 3) });
    await club.stranger().resetPassword({ code: links[0]!.code, password: PASSWORD });
    expect((await admin.api.importLinks({ id })).links).toEqual(links.slice(1));

    const renewed = await admin.api.importLinks({ id, renew: true });
    expect(renewed.links.map(({ player }) => player.name)).toEqual(['Pine 2', 'Pine 3']);
    const reset = (code: string) =>
      club.ask('POST /auth/reset', { body: { code, password: PASSWORD }, from: club.newAddress() });
    expect((await reset(links[1]!.code)).body.code).toBe('INVALID_CODE');
    expect((await reset(renewed.links[0]!.code)).body.player.name).toBe('Pine 2');
  });

  test('an undo erases the untouched accounts, takes back their chips and frees their names', async () => {
    const admin = await club.staff('admin');
    const rows = [...rowsOf('Lime', 3), { name: 'Lime Nothing' }];
    const { id, links } = await admin.api.importMembers({ rows });
    const ids = links.map(({ player }) => player.id);
    await club.stranger().resetPassword({ code: links[0]!.code, password: PASSWORD });
    await admin.api.deposit({ playerId: ids[1]!, amount: 9, reason: 'Cash', reference: 'lime' });

    await admin.api.undoImport({ id });
    const undone = await until(async () =>
      (await admin.api.imports()).items.find((each) => each.id === id && each.undo === 'done'),
    );
    expect(undone).toMatchObject({ erased: 2, withPassword: 1, waiting: 1 });
    expect(await Promise.all(ids.map((each) => chipsOf(admin, each)))).toEqual([500, 510, 0, 0]);
    expect((await admin.api.importLinks({ id })).links).toEqual([links[1]]);
    expect((await admin.api.checkImport({ rows })).refused.map(({ row }) => row)).toEqual([1, 2]);
    const deposits = await admin.api.checkDeposits({ rows: [{ nameOrId: ids[2]!, amount: 1 }] });
    expect(deposits.refused).toMatchObject([{ code: 'ACCOUNT_ERASED' }]);
  });
}

export function depositSheets(club: Club): void {
  const GROUNDS = { reason: 'Bank transfers' };

  test('a sheet posts an ordinary deposit for each row, once, and warns of a repeat', async () => {
    const [finance, [ann, bo]] = await Promise.all([club.staff('finance'), club.guests(2)]);
    const rows = [
      { row: 4, nameOrId: nameOf(ann!).toUpperCase(), amount: 100 },
      { row: 5, nameOrId: bo!.id, amount: 250, reference: 'wire-77', reason: 'Late' },
    ];
    const sheet = { ...GROUNDS, rows, reference: 'week-1' };
    const posted = await finance.api.postDeposits(sheet, { idempotencyKey: 'week-1' });
    expect(posted).toMatchObject({ count: 2, total: 350, reversed: 0, author: { id: finance.id } });
    expect(await finance.api.postDeposits(sheet, { idempotencyKey: 'week-1' })).toEqual(posted);
    expect((await finance.api.postings({ limit: 2 })).items).toMatchObject([
      { kind: 'deposit', name: nameOf(bo!), amount: 250, reference: 'wire-77', reason: 'Late' },
      { kind: 'deposit', name: nameOf(ann!), amount: 100, reference: 'week-1/4', reason: 'Bank transfers' },
    ]);
    for (const other of [rows.slice(0, 1), [...rows, { row: 6, nameOrId: bo!.id, amount: 1 }]])
      await expect(
        finance.api.postDeposits({ ...sheet, rows: other }, { idempotencyKey: 'week-1' }),
      ).rejects.toMatchObject({ code: 'ID_REUSED' });

    const reordered = rows.toReversed().map(({ nameOrId, amount }) => ({ nameOrId, amount }));
    const again = { ...GROUNDS, rows: reordered, reference: 'week-2' };
    expect((await finance.api.checkDeposits({ rows: reordered })).postedBefore).toEqual(posted);
    await expect(finance.api.postDeposits(again)).rejects.toMatchObject({ code: 'SHEET_POSTED_BEFORE' });
    expect(await ann!.chips()).toBe(FREE_CHIPS + 100);
    await finance.api.postDeposits({ ...again, allowRepeat: true });
    expect(await ann!.chips()).toBe(FREE_CHIPS + 200);
  });

  test('a check names each row that fails, and a sheet with one posts nothing', async () => {
    const [finance, [ann, bo]] = await Promise.all([club.staff('finance'), club.guests(2)]);
    await club.stranger().guest(bo!.id);
    await finance.api.deposit({ ...GROUNDS, playerId: bo!.id, amount: 1, reference: 'used-1' });
    const sound = { nameOrId: ann!.id, amount: 5, reference: 'fresh-1' };
    const rows = [
      sound,
      { ...sound, reference: 'USED-1' },
      { ...sound, reference: 'Fresh-1' },
      { nameOrId: 'Nobody At All', amount: 5 },
      { nameOrId: bo!.id, amount: 5 },
      { nameOrId: ann!.id, amount: 0 },
      { nameOrId: ann!.id, amount: 2e12 },
    ];
    const check = await finance.api.checkDeposits({ rows });
    expect(check).toMatchObject({ count: 1, total: 5, matches: [{ row: 1, player: { id: ann!.id } }] });
    expect(check.refused.map(({ row, code }) => `${row} ${code}`)).toEqual([
      ...['2 REFERENCE_USED', '3 REFERENCE_USED', '4 PLAYER_NOT_FOUND', '5 PLAYER_AMBIGUOUS'],
      ...['6 INVALID_INPUT', '7 INVALID_INPUT'],
    ]);
    expect(check.refused[1]!.message).toBe('Row 1 has the same reference.');
    for (const [at, { code }] of check.refused.entries())
      await expect(
        finance.api.postDeposits({ ...GROUNDS, reference: 'bad', rows: [sound, rows[at + 1]!] }),
      ).rejects.toMatchObject({ code, message: expect.stringMatching(/^Row 2: /) });
    expect(await ann!.chips()).toBe(FREE_CHIPS);
  });

  test('a sheet is reversed whole, or not at all while a player lacks the chips', async () => {
    const [finance, players] = await Promise.all([club.staff('finance'), club.guests(3)]);
    const chips = () => Promise.all(players.map(async (player) => (await player.chips()) - FREE_CHIPS));
    const rows = players.map(({ id }) => ({ nameOrId: id, amount: 70 }));
    const { id, firstPosition } = await finance.api.postDeposits({ ...GROUNDS, rows, reference: 'week-3' });
    await finance.api.reverse({ position: firstPosition, reason: 'Bounced' });
    const short = players[2]!;
    const taken = { playerId: short.id, amount: FREE_CHIPS + 1, reason: 'Cash', reference: 'short' };
    const { position } = await finance.api.withdraw(taken);

    const reversal = { id, reason: 'Wrong week' };
    await expect(finance.api.reverseDeposits(reversal)).rejects.toMatchObject({
      code: 'INSUFFICIENT_FUNDS',
      message: `This takes 70 chips and ${nameOf(short)}'s wallet has 69. Nothing was reversed.`,
    });
    expect(await chips()).toEqual([0, 70, 69 - FREE_CHIPS]);
    await finance.api.reverse({ position, reason: 'Paid back' });
    for (let tries = 0; tries < 2; tries++)
      expect(await finance.api.reverseDeposits(reversal, { idempotencyKey: id })).toMatchObject({
        reversed: 3,
      });
    expect(await chips()).toEqual([0, 0, 0]);
    await expect(finance.api.reverseDeposits(reversal)).rejects.toMatchObject({ code: 'ALREADY_REVERSED' });
    expect((await finance.api.checkDeposits({ rows })).postedBefore).toBeUndefined();
  });

  test('when gateway and wallet die, a retried sheet and an abandoned import are each paid once', async () => {
    const [admin, players] = await Promise.all([club.staff('admin'), club.guests(2)]);
    const rows = Array.from({ length: 1200 }, (_, at) => ({ nameOrId: players[at % 2]!.id, amount: 3 }));
    const body = { rows: rowsOf('Birch', 200) };
    const [posted, imported] = await killedDuring(club, () =>
      Promise.all([
        admin.api.postDeposits({ ...GROUNDS, rows, reference: 'week-4' }),
        club.ask('POST /admin/imports', { token: admin.session.get()!.token, body }).catch(() => 'cut off'),
      ]),
    );
    expect([posted, imported]).toMatchObject([{ count: 1200, total: 3600 }, 'cut off']);
    for (const player of players) expect(await player.chips()).toBe(FREE_CHIPS + 1800);

    const made = await until(async () =>
      (await admin.api.imports()).items.find(({ count, isPaid }) => count === 200 && isPaid),
    );
    const { id, links } = await admin.api.importMembers(body);
    expect([id, links.length]).toEqual([made.id, 200]);
    expect((await admin.api.depositSheets()).items.filter(({ count }) => count === 200)).toMatchObject([
      { id, total: sum(body.rows.map(({ chips }) => chips)) },
    ]);
    await club.expectBalancedBooks();
  });
}
