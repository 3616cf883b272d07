import { WebhookEventType } from '@cardroom/contracts/api';
import { Receiver, until } from '../../support/index.js';
import { removeAdmins } from '../fixtures/admins.js';
import { eventually } from '../fixtures/eventually.js';
import { tableOf } from '../fixtures/room.js';
import { withPostgres, withRedis } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';
import { everyAnswer } from './every-answer.js';
import { emptyWallet, giveHistory } from './history.js';

/** Some of the places that have the name until it is erased, which shows that the search would find it. */
const NAMED_BEFORE =
  `hands hand exportHand exportHands exportMe tally table lobby standings auditTrail myWaits mutes notes handLinks
  seasonStandings exportSeason tournamentTables myTable accountHands tableHands findHands reviewHand tableRecord inspectTally
  inspectLog inspectHand adminActs playerReports readChat inspectAccount postings depositSheets exportReport table_state
  finance.postings finance.account_names gateway.admin_log webhookDeliveries gateway.webhook_deliveries`.split(
    /\s+/,
  );

export function erasure(club: Club): void {
  const query = (text: string, values?: unknown[]) =>
    withPostgres(club.platform, async (postgres) => (await postgres.query(text, values)).rows);

  let receiver: Receiver;
  beforeAll(async () => void (receiver = await Receiver.start()));
  afterAll(async () => {
    await query('delete from gateway.webhooks');
    await receiver.stop();
  });

  test('no route, socket, view or table of the gateway has an erased name, and a later namesake keeps it', async () => {
    const { api: admin } = await club.staff('admin');
    await admin.createWebhook({ url: receiver.url, events: WebhookEventType.options });
    const history = await giveHistory(club, 'Quillon', 'Zéphyrine');
    const { member, rival, open } = history;
    const { id } = member;
    const { token, refreshToken } = member.session.get()!;
    const placesNaming = async (url: string) => {
      const said = await everyAnswer(club, history, url);
      const tables = await query(`select tablename from pg_tables where schemaname = 'gateway'`);
      for (const { tablename } of tables)
        said.set(`gateway.${tablename}`, JSON.stringify(await query(`select * from gateway.${tablename}`)));
      return [...said].flatMap(
        ([place, text]) =>
          /.{0,80}(quillon|phyrine).{0,40}/i.exec(text)?.map((found) => ({ place, found }))[0] ?? [],
      );
    };
    await emptyWallet(club, member, 'Paid to Zéphyrine');
    const before = (await placesNaming(club.urls[0])).map(({ place }) => place);
    expect(NAMED_BEFORE.filter((place) => !before.includes(place))).toEqual([]);

    await admin.eraseAccount({ id });
    expect(await club.statusesFor(token)).toEqual([401, 401]);
    const entrant = { id: history.liveId, playerId: history.entrantId };
    for (const accountId of [null, rival.id])
      await expect(admin.changeEntrant({ ...entrant, accountId })).rejects.toMatchObject({
        code: 'ACCOUNT_ERASED',
      });
    await expect(admin.changeEntrant({ ...entrant, accountId: id })).resolves.toMatchObject({
      accountId: id,
    });
    await admin.findAccounts({ search: 'Zéphyrine' });
    const byName = await admin.findHands({ number: '1', table: 'Zéphyrine', limit: 1 });
    expect(byName).toEqual({ items: [], nextCursor: null });
    expect(await placesNaming(club.urls[1])).toEqual([]);
    expect((await club.ask('POST /auth/refresh', { body: { refreshToken } })).status).toBe(401);
    await expect(club.stranger().login('Zéphyrine', PASSWORD)).rejects.toMatchObject({ status: 401 });
    await expect(admin.issueResetLink({ id })).rejects.toMatchObject({ status: 404 });
    await expect(admin.grantRole({ id, role: 'admin' })).rejects.toMatchObject({ status: 404 });
    await expect(admin.eraseAccount({ id })).resolves.toEqual({});
    await club.expectBalancedBooks();

    await withRedis(club.platform, (redis) => redis.flushall());
    await club.platform.kill('gateway');
    await club.platform.ready();
    expect(await club.platform.cli('rebuild')).toMatchObject({ code: 0 });
    expect(await placesNaming(club.urls[0])).toEqual([]);

    const namesake = await club.member('Zéphyrine');
    await namesake.table(open.id, open.invite).join({ buyIn: 100 });
    const tally = await until(async () => {
      const { items } = await rival.api.tally({ id: open.id, invite: open.invite });
      return items.length === 3 && new Map(items.map(({ player }) => [player.id, player.name]));
    });
    expect([tally.get(id), tally.get(namesake.id)]).toEqual([`Erased member ${id.slice(0, 6)}`, 'Zéphyrine']);
    expect((await open.served(rival)).seats.map(({ player }) => player.name)).toContain('Zéphyrine');
    await club.member('Quillon');
  }, 180_000);

  test('an account with chips, a seat, an entry, a wait or a stake is not erased, and the refusal says which', async () => {
    const [full, member, { api: admin }] = await Promise.all([
      club.game([100, 100], { maxPlayers: 2 }),
      club.member(),
      club.staff('admin'),
    ]);
    const { id, api } = member;
    const own = await api.openTable(tableOf({ name: 'Oak' }));
    await member.table(own.id).join({ buyIn: 100 });
    await api.joinWaitingList({ id: full.id, invite: full.invite, buyIn: 100 });
    const tournament = await admin.createTournament({ name: 'Freeroll', mode: 'online', buyIn: 0 });
    await api.registerForTournament({ id: tournament.id });
    const game = await api.dealHedgeEm({});
    const { bets } = await api.betHedgeEm({
      id: game.id,
      hand: game.hands.findIndex(({ odds }) => odds),
      amount: 10,
    });
    // The lobby, which names the seat, is a moment behind the table.
    const comesToList = (kinds: string[]) =>
      eventually(async () =>
        expect((await admin.obstaclesToErasure({ id })).obstacles.map(({ kind }) => kind)).toEqual(kinds),
      );
    await comesToList(['available', 'held', 'seat', 'entry', 'wait']);
    await expect(admin.eraseAccount({ id })).rejects.toMatchObject({
      status: 409,
      code: 'ACCOUNT_NOT_EMPTY',
      message: expect.stringMatching(
        /9,890 chips in the wallet, 10 chips staked.*seat at Oak.*Freeroll.*waiting list of Test/,
      ),
    });

    await member.table(own.id).leave();
    await api.cancelHedgeEmBet({ id: game.id, betId: bets[0]!.id });
    await member.comesToHave(10_000);
    await emptyWallet(club, member);
    await comesToList(['entry', 'wait']);
    await expect(admin.eraseAccount({ id })).rejects.toMatchObject({ code: 'ACCOUNT_NOT_EMPTY' });
    await api.leaveWaitingList({ id: full.id });
    await api.unregisterFromTournament({ id: tournament.id });
    await comesToList([]);
    await admin.eraseAccount({ id });
    await expect(admin.eraseAccount({ id: 'nobody' })).rejects.toMatchObject({ status: 404 });
  });

  test('a deposit that races an erasure either stops it or is refused', async () => {
    const { token } = (await club.staff('admin')).session.get()!;
    for (let round = 0; round < 4; round++) {
      const member = await club.member();
      const { id } = member;
      await emptyWallet(club, member);
      const body = { playerId: id, amount: 7, reason: 'Race', reference: `race ${id}` };
      const erase = () => club.ask(`DELETE /admin/accounts/${id}`, { token });
      // Each round's deposit comes a few requests later than the last one's.
      const deposit = async () => {
        for (let wait = 0; wait < round * 3; wait++) await club.ask('GET /room');
        return club.ask('POST /finance/deposits', { token, body, url: club.urls[1] });
      };
      const [erased, deposited] = await Promise.all([erase(), deposit()]);
      const { balance } = (await club.ask(`GET /finance/accounts/player:${id}/balance`, { token })).body;
      expect([200, 409, 503]).toContain(erased.status);
      expect([deposited.status < 300, balance]).toEqual(erased.status === 200 ? [false, 0] : [true, 7]);
    }
  });

  test('a member erases their own account with their password, but not to get out of a break', async () => {
    const [member, resting] = await Promise.all([club.member(), club.member()]);
    for (const each of [member, resting]) await emptyWallet(club, each);
    await resting.api.takeBreak({ kind: 'time_out', hours: 1 });
    await expect(resting.api.eraseMe({ currentPassword: PASSWORD })).rejects.toMatchObject({
      code: 'ON_A_BREAK',
    });
    await expect(member.api.eraseMe({})).rejects.toMatchObject({ field: 'currentPassword' });
    await expect(member.api.eraseMe({ currentPassword: 'a guess' })).rejects.toMatchObject({
      code: 'WRONG_PASSWORD',
    });
    const { token } = member.session.get()!;
    await member.api.eraseMe({ currentPassword: PASSWORD });
    expect(await club.statusesFor(token)).toEqual([401, 401]);
  });

  test('the last admin is not erased', async () => {
    const [member, { api }] = await Promise.all([club.member(), club.staff('admin')]);
    await emptyWallet(club, member);
    await removeAdmins(club.platform);
    await api.grantRole({ id: member.id, role: 'admin' });
    await expect(api.eraseAccount({ id: member.id })).rejects.toMatchObject({
      status: 409,
      code: 'LAST_ADMIN',
    });
  });

  test('an erasure whose gateway died is finished if the wallet had closed, and otherwise dropped', async () => {
    const [closed, open] = await Promise.all([club.member(), club.member()]);
    const [ids, tokens] = [[closed.id, open.id], [closed, open].map(({ session }) => session.get()!.token)];
    await emptyWallet(club, closed);
    await query(`insert into wallet.closed_wallets values ($1, 'Erased member')`, [closed.id]);
    await query(
      `update gateway.accounts set erasing_since = now() - interval '1 minute' where id = any ($1)`,
      [ids],
    );
    await until(
      async () =>
        (await query('select from gateway.accounts where id = any ($1) and erasing_since is not null', [ids]))
          .length === 0,
    );
    expect(await Promise.all(tokens.map((token) => club.statusesFor(token)))).toEqual([
      [401, 401],
      [200, 200],
    ]);
  });
}
