import { until } from '../../support/index.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { FREE_CHIPS } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';

const NEW_PASSWORD = 'another long password';

export function passwords(club: Club): void {
  const change = (token: string, body: object, headers?: Record<string, string>) =>
    club.ask('PUT /me/password', { token, body: { password: NEW_PASSWORD, ...body }, headers });

  test('a guest who adds a password keeps their name, chips and seat, and can sign in elsewhere', async () => {
    const { host: guest, id } = await club.game([500]);
    const { player } = guest.session.get()!;
    const { recoveryCodes } = await guest.setPassword({ password: PASSWORD });
    expect(new Set(recoveryCodes).size).toBe(8);
    expect(guest.session.get()!.kind).toBe('member');

    const there = club.strangerAtOther();
    expect(await there.login(player.name, PASSWORD)).toMatchObject({ player, kind: 'member' });
    expect(await there.chips()).toBe(FREE_CHIPS - 500);
    await guest.table(id).leave();
    await there.comesToHave(FREE_CHIPS);
  });

  test("a change of password keeps the caller's session, and ends the others with their sockets", async () => {
    const member = await club.member();
    const { token, refreshToken, player } = member.session.get()!;
    const there = club.strangerAtOther();
    const other = await there.login(player.name, PASSWORD);
    const [own, others] = [
      await RawSocket.open(club.urls[1], member),
      await RawSocket.open(club.urls[1], there),
    ];

    await member.setPassword({ password: NEW_PASSWORD, currentPassword: PASSWORD });
    expect(await others.closed).toBe(4401);
    expect(await club.statusesFor(other.token)).toEqual([401, 401]);
    await expect(there.api.wallet()).rejects.toMatchObject({ code: 'SIGNED_OUT' });
    expect(await club.statusesFor(token)).toEqual([200, 200]);
    expect(await own.ask({ type: 'ping', id: 1 })).toMatchObject({ type: 'ack' });
    await member.api.refresh({ refreshToken });
    await expect(there.login(player.name, PASSWORD)).rejects.toMatchObject({ code: 'WRONG_CREDENTIALS' });
    await there.login(player.name, NEW_PASSWORD);
    own.close();
  });

  test('a change of password replaces the recovery codes, which whoever knew the old one could have made', async () => {
    const member = await club.member();
    const old = await member.api.renewRecoveryCodes({ currentPassword: PASSWORD });
    const { recoveryCodes } = await member.setPassword({ password: NEW_PASSWORD, currentPassword: PASSWORD });
    await expect(member.api.checkResetCode({ code: old.recoveryCodes[0]! })).rejects.toMatchObject({
      code: 'INVALID_CODE',
    });
    expect(await member.api.checkResetCode({ code: recoveryCodes![0]! })).toMatchObject({
      hasPassword: true,
    });
  });

  test('a member must give their current password, has ten guesses at it, and stays signed in', async () => {
    const { token } = (await club.member()).session.get()!;
    expect(await change(token, {})).toMatchObject({ status: 400, body: { field: 'currentPassword' } });
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, at) => change(token, { currentPassword: `guess ${at}` })),
    );
    expect(guesses.filter(({ body }) => body.code === 'WRONG_PASSWORD').map(({ status }) => status)).toEqual(
      Array(10).fill(403),
    );
    expect((await change(token, { currentPassword: PASSWORD })).status).toBe(429);
    expect(await club.statusesFor(token)).toEqual([200, 200]);
  });

  test('a request whose answer was lost gets the same answer again', async () => {
    const { token } = (await club.guest()).session.get()!;
    for (const body of [{ password: PASSWORD }, { currentPassword: PASSWORD }]) {
      const key = { 'idempotency-key': JSON.stringify(body) };
      const first = await change(token, body, key);
      expect(first.status).toBe(200);
      expect(await change(token, body, key)).toEqual(first);
    }
  });

  test("an operator's token and a bot have no password to set", async () => {
    const [operator, bot] = [await club.staff('admin'), await club.guest()];
    await withPostgres(club.platform, (postgres) =>
      postgres.query('update gateway.accounts set is_bot = true, is_guest = false where id = $1', [bot.id]),
    );
    await expect(bot.setPassword({ password: PASSWORD })).rejects.toMatchObject({ code: 'BOT_ACCOUNT' });
    await expect(operator.api.issueResetLink({ id: bot.id })).rejects.toMatchObject({ code: 'BOT_ACCOUNT' });
    await expect(operator.setPassword({ password: PASSWORD })).rejects.toMatchObject({ code: 'NO_ACCOUNT' });
  });

  test('a member sees their sessions, and ends one or all others on every gateway', async () => {
    const [member, stranger] = [await club.member(), await club.member()];
    const body = { name: member.session.get()!.player.name, password: PASSWORD };
    const [from, headers] = [club.newAddress(), { 'user-agent': 'curl/8.5.0' }];
    const first = (await club.ask('POST /auth/login', { body, from, headers })).body;
    const there = club.strangerAtOther();
    const second = await there.login(body.name, PASSWORD);
    there.cashier.watch();
    await there.connection.until((status) => status === 'open');

    const { items, nextCursor } = await member.api.sessions({ limit: 2 });
    const [oldest] = (await member.api.sessions({ cursor: nextCursor! })).items;
    expect(items.map(({ isCurrent }) => isCurrent)).toEqual([true, false]);
    expect(oldest).toMatchObject({ device: 'curl', address: from, beganAt: expect.any(Number) });

    await expect(stranger.api.endSession({ id: oldest!.id })).rejects.toMatchObject({ status: 404 });
    await member.api.endSession({ id: oldest!.id });
    await until(async () => (await club.statusesFor(first.token)).join() === '401,401');
    expect(await club.statusesFor(second.token)).toEqual([200, 200]);

    await member.api.endOtherSessions();
    await there.session.until((session) => session === null);
    expect((await member.api.sessions()).items).toMatchObject([{ isCurrent: true }]);
    expect((await stranger.api.sessions()).items).toHaveLength(1);
  });
}
