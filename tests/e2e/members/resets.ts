import { SignJWT } from 'jose';
import { until } from '../../support/index.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { inOutput, inPostgres, withPostgres } from '../fixtures/stores.js';
import { secretsOf } from '../operations/logins.js';
import { type Club, PASSWORD } from './club.js';

const NEW_PASSWORD = 'another long password';

export function resets(club: Club): void {
  let adminToken: string;
  beforeAll(async () => {
    adminToken = await club.platform.token('admin');
  });
  const asAdmin = (route: string, more = {}) => club.ask(route, { token: adminToken, ...more });
  const linkFor = async (id: string): Promise<string> =>
    (await asAdmin(`POST /admin/accounts/${id}/reset`)).body.code;
  const reset = (code: string, { password = NEW_PASSWORD, ...more } = {}) =>
    club.ask('POST /auth/reset', { body: { code, password }, from: club.newAddress(), ...more });
  const isDead = (token: string) => until(async () => (await club.statusesFor(token)).join() === '401,401');

  /** As release 0.1.0 issued them: it names no session. */
  const oldTokenFor = (sub: string) =>
    new SignJWT({ sub, iss: 'cardroom', name: 'Old', bot: false, roles: ['player'] })
      .setProtectedHeader({ alg: 'HS256' })
      .setExpirationTime('1h')
      .sign(Buffer.from(secretsOf(club.platform).CARDROOM_TOKEN_SECRET));

  test("a reset ends the account's sessions, tokens and sockets on both gateways, and begins a new one", async () => {
    const member = await club.member();
    const { token, refreshToken, player } = member.session.get()!;
    const oldToken = await oldTokenFor(member.id);
    const code = await linkFor(member.id);
    const sockets = await Promise.all(club.urls.map((url) => RawSocket.open(url, member)));
    expect(await club.statusesFor(oldToken)).toEqual([200, 200]);

    const there = club.strangerAtOther();
    const typed = code.toLowerCase().replaceAll('-', ' ');
    expect(await there.resetPassword({ code: typed, password: NEW_PASSWORD })).toMatchObject({ player });
    expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4401, 4401]);
    expect([...(await club.statusesFor(token)), ...(await club.statusesFor(oldToken))]).toEqual([
      401, 401, 401, 401,
    ]);
    await expect(member.api.refresh({ refreshToken })).rejects.toMatchObject({ status: 401 });
    expect(there.session.get()).not.toHaveProperty('recoveryCodes');
    expect((await there.api.sessions()).items).toMatchObject([{ isCurrent: true }]);
    await expect(member.login(player.name, PASSWORD)).rejects.toMatchObject({ status: 401 });
    await member.login(player.name, NEW_PASSWORD);
  });

  test('a token that names no session is refreshed before it changes a password', async () => {
    const member = await club.member();
    const token = await oldTokenFor(member.id);
    member.useSession({ ...member.session.get()!, token });
    await member.setPassword({ password: NEW_PASSWORD, currentPassword: PASSWORD });
    await isDead(token);
    expect((await member.api.sessions()).items).toMatchObject([{ isCurrent: true }]);
  });

  test('a sign-in that has passed the old password, and a refresh, do not outlive a reset', async () => {
    const member = await club.member();
    const { player, refreshToken } = member.session.get()!;
    const code = await linkFor(member.id);
    const [done, login, refreshed] = await withPostgres(club.platform, async (postgres) => {
      const waiting = (count: number) =>
        until(async () => {
          await postgres.query('select pg_stat_clear_snapshot()');
          const { rowCount } = await postgres.query(
            `select from pg_stat_activity where wait_event_type = 'Lock' and application_name = 'cardroom-gateway'`,
          );
          return rowCount === count;
        });
      // The account's lock queues the two in this order, both having read the old password.
      await postgres.query('begin');
      await postgres.query('select from gateway.accounts where id = $1 for no key update', [player.id]);
      const resetting = reset(code);
      await waiting(1);
      const signingIn = club.ask('POST /auth/login', { body: { name: player.name, password: PASSWORD } });
      await waiting(2);
      const session = await member.api.refresh({ refreshToken });
      await postgres.query('commit');
      return [await resetting, await signingIn, session];
    });
    expect([done.status, login.body.code]).toEqual([200, 'WRONG_CREDENTIALS']);
    await isDead(refreshed.token);
  });

  test('a code that is sent to both gateways at once works once', async () => {
    const code = await linkFor((await club.member()).id);
    const answers = await Promise.all([...club.urls, ...club.urls].map((url) => reset(code, { url })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400]);
  });

  test('a code that is wrong, used, expired, replaced, withdrawn or older than a change gets one refusal', async () => {
    const member = await club.member();
    const { id } = member;
    const wrong = await reset('AAAA-BBBB-CCCC-DDDD-EEEE');
    expect(wrong).toMatchObject({ status: 400, body: { code: 'INVALID_CODE', field: 'code' } });
    expect(await reset('')).toEqual(wrong);
    const endings = [
      () => linkFor(id),
      () => asAdmin(`DELETE /admin/accounts/${id}/reset`),
      () => member.setPassword({ password: NEW_PASSWORD, currentPassword: PASSWORD }),
      () =>
        withPostgres(club.platform, (postgres) =>
          postgres.query(`update gateway.codes set expires_at = now() where account_id = $1`, [id]),
        ),
      (code: string) => reset(code),
    ];
    for (const end of endings) {
      const code = await linkFor(id);
      expect((await club.ask('POST /auth/reset/check', { body: { code } })).status).toBe(200);
      await end(code);
      expect(await reset(code)).toEqual(wrong);
    }
    expect((await asAdmin(`GET /admin/accounts/${id}/reset`)).body).toEqual({ expiresAt: null });
  });

  test('an address has twenty guesses, after which a right code waits too', async () => {
    const [code, from] = [await linkFor((await club.member()).id), club.newAddress()];
    const guesses = await Promise.all(
      Array.from({ length: 24 }, (_, at) => reset(`guess ${at}`, { from, url: club.urls[at % 2] })),
    );
    expect(guesses.filter(({ status }) => status === 429)).toHaveLength(4);
    expect((await reset(code, { from })).status).toBe(429);
    expect((await reset(code)).status).toBe(200);
  });

  test('a used link is no guess, however often it is opened', async () => {
    const [used, from] = [await linkFor((await club.member()).id), club.newAddress()];
    await reset(used, { from });
    for (let times = 0; times < 25; times++) expect((await reset(used, { from })).status).toBe(400);
    expect((await reset(await linkFor((await club.member()).id), { from })).status).toBe(200);
  });

  test('a short password or a ban refuses a reset, and leaves its code good', async () => {
    const { id } = await club.member();
    const code = await linkFor(id);
    expect((await reset(code, { password: 'short' })).body.field).toBe('password');
    await asAdmin(`PUT /admin/accounts/${id}/ban`, { body: { reason: 'Rude' } });
    expect((await reset(code)).body.code).toBe('ACCOUNT_BANNED');
    await asAdmin(`DELETE /admin/accounts/${id}/ban`);
    expect((await reset(code)).status).toBe(200);
  });

  test('under one Idempotency-Key a link is the same link, and a reset is answered again', async () => {
    const { id } = await club.member();
    const headers = { 'idempotency-key': `reset ${id}` };
    const link = await asAdmin(`POST /admin/accounts/${id}/reset`, { headers });
    expect(await asAdmin(`POST /admin/accounts/${id}/reset`, { headers })).toEqual(link);
    const { recoveryCodes } = (await reset(link.body.code, { headers })).body;
    expect(await reset(link.body.code, { headers })).toMatchObject({ status: 200, body: { recoveryCodes } });
    expect((await reset(link.body.code, { headers, password: 'a third password' })).body.code).toBe(
      'INVALID_CODE',
    );
  });

  test('each recovery code works once, until new ones are made or a link is used', async () => {
    const member = club.stranger();
    const [first, second, third] = (await member.register('Forgetful', PASSWORD)).recoveryCodes!;
    const { token } = member.session.get()!;
    await member.resetPassword({ code: first!, password: NEW_PASSWORD });
    await isDead(token);
    expect((await reset(first!)).body.code).toBe('INVALID_CODE');
    await member.resetPassword({ code: second!, password: PASSWORD });
    expect(await member.api.recoveryCodesLeft()).toEqual({ left: 6 });

    await expect(member.api.renewRecoveryCodes({ currentPassword: NEW_PASSWORD })).rejects.toMatchObject({
      code: 'WRONG_PASSWORD',
    });
    const { recoveryCodes } = await member.api.renewRecoveryCodes({ currentPassword: PASSWORD });
    expect((await reset(third!)).body.code).toBe('INVALID_CODE');
    const afterLink = (await reset(await linkFor(member.id))).body.recoveryCodes;
    expect((await reset(recoveryCodes[0]!)).body.code).toBe('INVALID_CODE');
    expect((await reset(afterLink[0])).status).toBe(200);
  });

  test('no code or password is stored or logged', async () => {
    const code = await linkFor((await club.guest()).id);
    const { kind, recoveryCodes } = (await reset(code)).body;
    expect(kind).toBe('member');
    const secrets = [code, ...recoveryCodes].flatMap((each) => [each, each.replaceAll('-', '')]);
    const holdings = [...(await inPostgres(club.platform)), ...inOutput(club.platform)];
    const holders = holdings.filter(({ bytes }) =>
      [NEW_PASSWORD, ...secrets].some((each) => bytes.includes(each)),
    );
    expect(holders.map(({ place }) => place)).toEqual([]);
  });
}
