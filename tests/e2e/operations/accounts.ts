import { type Route, routes } from '@cardroom/contracts/api';
import { SignJWT } from 'jose';
import { eventually } from '../fixtures/eventually.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { FREE_CHIPS, type Guest, type Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import { secretsOf, startGateway } from './logins.js';

const PASSWORD = 'a long password';

async function answerTo(url: string, token: string, path: string, method = 'GET') {
  const response = await fetch(`${url}/api/v1${path}`, {
    method,
    headers: { authorization: `Bearer ${token}` },
  });
  return [response.status, (await response.json()).code];
}

export function accounts(room: Room): void {
  let other: Awaited<ReturnType<typeof startGateway>>;
  beforeAll(async () => {
    other = await startGateway(room.platform);
  });
  afterAll(() => other?.stop());

  async function member(name: string): Promise<Guest> {
    const player = room.stranger();
    await player.register(name, PASSWORD);
    return player;
  }

  async function expectEnded(token: string): Promise<void> {
    for (const url of [other.url, room.platform.url]) {
      expect(await answerTo(url, token, '/wallet')).toEqual([401, 'INVALID_TOKEN']);
      expect(await (await RawSocket.open(url)).ask({ type: 'auth', token })).toMatchObject({
        code: 'INVALID_TOKEN',
      });
    }
  }

  test('a ban closes sockets on every gateway and stops every way in, until it is lifted', async () => {
    const [player, bystander] = await Promise.all([member('Card Sharp'), room.guest()]);
    const { token, refreshToken } = player.session.get()!;
    const urls = [room.platform.url, other.url];
    const sockets = await Promise.all(urls.map((url) => RawSocket.open(url, player)));
    const spared = await RawSocket.open(other.url, bystander);

    expect(await room.platform.cli('admin', 'ban', 'card sharp', '--reason', 'Collusion')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Banned by admin \(operator\) at .*: Collusion/),
    });
    for (const socket of sockets) {
      expect(await socket.closed).toBe(4401);
      expect(socket.messages.at(-1)).toMatchObject({ code: 'ACCOUNT_BANNED' });
    }
    for (const url of urls) {
      expect(await answerTo(url, token, '/wallet')).toEqual([401, 'ACCOUNT_BANNED']);
      expect(await (await RawSocket.open(url)).ask({ type: 'auth', token })).toMatchObject({
        code: 'ACCOUNT_BANNED',
      });
    }
    const stranger = room.stranger();
    await expect(stranger.login('Card Sharp', PASSWORD)).rejects.toMatchObject({ code: 'ACCOUNT_BANNED' });
    await expect(stranger.api.refresh({ refreshToken })).rejects.toMatchObject({ code: 'ACCOUNT_BANNED' });
    expect(await spared.ask({ type: 'ping', id: 1 })).toMatchObject({ type: 'ack' });
    spared.close();

    const { api } = await room.staff('admin');
    const { items: banned } = await api.findAccounts({ only: 'banned' });
    expect([player, bystander].map(({ id }) => banned.some((each) => each.player.id === id))).toEqual([
      true,
      false,
    ]);
    await api.unbanAccount({ id: player.id });
    await stranger.login('Card Sharp', PASSWORD);
    expect(await stranger.chips()).toBe(FREE_CHIPS);
    await expectEnded(token);
    await expect(stranger.api.refresh({ refreshToken })).rejects.toMatchObject({ code: 'INVALID_TOKEN' });

    // Lifting a ban that is not there ends nothing.
    await api.unbanAccount({ id: player.id });
    expect(await answerTo(other.url, stranger.session.get()!.token, '/wallet')).toEqual([200, undefined]);
  });

  test("signing out ends that session's tokens and sockets at once on every gateway, and no other session's", async () => {
    const phone = await member('Two Devices');
    const laptop = room.stranger();
    await laptop.login('Two Devices', PASSWORD);
    const first = phone.session.get()!;
    const sockets = await Promise.all(
      [room.platform.url, other.url].map((url) => RawSocket.open(url, phone)),
    );
    const spared = await RawSocket.open(other.url, laptop);
    const second = phone.useSession(await phone.api.refresh({ refreshToken: first.refreshToken }));

    await phone.logout();
    for (const { token } of [first, second]) await expectEnded(token);
    for (const socket of sockets) expect(await socket.closed).toBe(4401);
    expect(await spared.ask({ type: 'ping', id: 1 })).toMatchObject({ type: 'ack' });
    expect(await answerTo(other.url, laptop.session.get()!.token, '/wallet')).toEqual([200, undefined]);
    spared.close();

    const later = await startGateway(room.platform);
    const answer = await answerTo(later.url, second.token, '/wallet').finally(() => later.stop());
    expect(answer).toEqual([401, 'INVALID_TOKEN']);
  });

  test('a token from release 0.1.0, which names no session, works until a sign-out or a ban', async () => {
    const [leaver, banned, { api }] = await Promise.all([room.guest(), room.guest(), room.staff('admin')]);
    const tokens = await Promise.all(
      [leaver.id, banned.id, 'operator-player'].map((sub) =>
        new SignJWT({ sub, iss: 'cardroom', name: 'Old', bot: false, roles: ['player'] })
          .setProtectedHeader({ alg: 'HS256' })
          .setExpirationTime('1h')
          .sign(Buffer.from(secretsOf(room.platform).CARDROOM_TOKEN_SECRET)),
      ),
    );
    for (const token of tokens) expect(await answerTo(other.url, token, '/wallet')).toEqual([200, undefined]);
    await leaver.logout();
    await api.banAccount({ id: banned.id, reason: 'Briefly' });
    await api.unbanAccount({ id: banned.id });
    await answerTo(room.platform.url, tokens[2]!, '/auth/logout', 'POST');
    for (const token of tokens) await expectEnded(token);
  });

  test('signing out ends a token from the command line, and no other', async () => {
    const [leaving, staying] = await Promise.all([room.staff('finance'), room.staff('finance')]);
    const { token } = leaving.session.get()!;
    await leaving.logout();
    await expectEnded(token);
    expect((await staying.api.me()).roles).toEqual(['finance']);
  });

  test('a banned player is folded and paid out, and loses their waits and unstarted entries', async () => {
    const [game, full, { api }] = await Promise.all([
      room.game([500, 500, 500]),
      room.game([500, 500], { maxPlayers: 2 }),
      room.staff('admin'),
    ]);
    const bigBlind = game.players[2]!;
    const { id } = await api.createTournament({ name: 'Later', mode: 'online', buyIn: 100, fee: 10 });
    await bigBlind.tournament(id).register();
    await bigBlind.api.joinWaitingList({ id: full.id, invite: full.invite, buyIn: 300 });
    await game.host.api.resumeTable({ id: game.id });
    await game.actor();

    const account = `player:${bigBlind.id}`;
    await api.banAccount({ id: bigBlind.id, reason: 'Collusion' });
    expect(await game.host.hears('player_left')).toMatchObject({ seat: 3, reason: 'removed', cashOut: 490 });
    await eventually(async () => {
      expect((await full.host.api.waitingList({ id: full.id })).items).toEqual([]);
      expect((await api.tournament({ id })).players).toBe(0);
      expect(await api.accountBalance({ account })).toMatchObject({
        balance: FREE_CHIPS - 10,
      });
    });
  });

  test('a gateway that hears no notice of a ban closes the socket all the same', async () => {
    const player = await room.guest();
    const socket = await RawSocket.open(other.url, player);
    await withPostgres(room.platform, (postgres) =>
      postgres.query(`update gateway.accounts set ban = $1, standing_changed_at = now() where id = $2`, [
        { reason: 'Unannounced', by: 'A test', at: 1 },
        player.id,
      ]),
    );
    expect(await socket.closed).toBe(4401);
  });

  test('a role that is granted or taken away counts for the token in hand, on every gateway', async () => {
    const [clerk, { api }] = await Promise.all([member('Clerk'), room.staff('admin')]);
    const books = (token: string) => answerTo(other.url, token, '/finance/owed');
    const before = clerk.session.get()!.token;
    expect(await books(before)).toEqual([403, 'FORBIDDEN']);

    await api.grantRole({ id: clerk.id, role: 'finance' });
    expect((await room.platform.cli('admin', 'grant', clerk.id, 'finance')).stdout).toContain(
      'Roles: player, finance\n',
    );
    await eventually(async () => expect(await books(before)).toEqual([200, undefined]));
    const { token, roles } = await clerk.login('Clerk', PASSWORD);
    expect(roles).toEqual(['player', 'finance']);

    await api.revokeRole({ id: clerk.id, role: 'finance' });
    await eventually(async () => expect(await books(token)).toEqual([403, 'FORBIDDEN']));
  });

  test('players are found by any part of a name, which stays text, or by id', async () => {
    const names = ['100% Ann', "100% O'Bea", '100% Cy', '1000 Di'];
    const [ann] = await Promise.all(names.map((name) => room.stranger().guest(name)));
    const { api } = await room.staff('admin');
    const first = await api.findAccounts({ search: '100%', limit: 2 });
    const second = await api.findAccounts({ search: '100%', cursor: first.nextCursor! });
    expect([...first.items, ...second.items].map(({ player }) => player.name).sort()).toEqual(
      names.slice(0, 3).sort(),
    );
    expect((await api.findAccounts({ search: ann!.player.id })).items).toMatchObject([
      { isGuest: true, ban: null },
    ]);
    expect((await room.platform.cli('admin', 'players', "o'bea")).stdout).toMatch(
      /^ID .*\n\w{20} +100% O'Bea +guest +player +-\n$/,
    );
  });

  test('no other role reaches an admin route', async () => {
    const token = await room.platform.token('finance');
    const guarded = Object.values<Route>(routes).filter(({ path }) => path.startsWith('/admin/'));
    expect(guarded.length).toBeGreaterThan(15);
    for (const { method, path } of guarded)
      expect([path, await answerTo(room.platform.url, token, path.replace(/:\w+/g, '1'), method)]).toEqual([
        path,
        [403, 'FORBIDDEN'],
      ]);
  });

  test('each use is logged with its outcome, and without its line nothing is done', async () => {
    const [admin, game] = await Promise.all([member('Ada'), room.game([100])]);
    await (await room.staff('admin')).api.grantRole({ id: admin.id, role: 'admin' });
    const { api } = admin;
    await api.resumeTable({ id: game.id });
    await game.host.api.pauseTable({ id: game.id });
    await expect(api.banAccount({ id: admin.id, reason: 'Oops' })).rejects.toMatchObject({
      code: 'OWN_ACCOUNT',
    });
    await api.inspectAccount({ id: game.host.id });

    const by = { admin: { id: admin.id, name: 'Ada' }, address: '127.0.0.1' };
    expect((await api.adminActs({ looks: true, limit: 4 })).items).toMatchObject([
      { ...by, action: 'adminActs', outcome: null },
      { ...by, action: 'inspectAccount', input: { id: game.host.id }, outcome: 'done' },
      { ...by, action: 'banAccount', input: { reason: 'Oops' }, outcome: 'OWN_ACCOUNT' },
      { ...by, action: 'resumeTable', input: { id: game.id }, outcome: 'done' },
    ]);
    expect((await api.adminActs({ limit: 1 })).items).toMatchObject([{ action: 'banAccount' }]);

    await withPostgres(room.platform, async (postgres) => {
      await postgres.query('alter table gateway.admin_log add constraint shut check (false) not valid');
      const answer = await answerTo(
        room.platform.url,
        admin.session.get()!.token,
        `/admin/accounts/${game.host.id}/roles/admin`,
        'PUT',
      );
      await postgres.query('alter table gateway.admin_log drop constraint shut');
      expect(answer).toEqual([503, 'UNAVAILABLE']);
    });
    expect((await api.inspectAccount({ id: game.host.id })).roles).toEqual(['player']);
  });
}
