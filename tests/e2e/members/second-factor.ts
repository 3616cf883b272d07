import { Secret } from 'otpauth';
import { Authenticator } from '../fixtures/authenticator.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { inPostgres, withPostgres } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';

export function secondFactor(club: Club): void {
  let count = 0;

  async function begun() {
    const member = club.stranger();
    const name = `Cautious ${++count}`;
    const { recoveryCodes } = await member.register(name, PASSWORD);
    const { secret } = await member.api.beginSecondFactor({ currentPassword: PASSWORD });
    const login = (fields: object = {}, request: object = {}) =>
      club.ask('POST /auth/login', {
        body: { name, password: PASSWORD, ...fields },
        from: club.newAddress(),
        ...request,
      });
    return { member, name, login, app: new Authenticator(secret), recoveryCodes: recoveryCodes! };
  }

  async function enrolled() {
    const all = await begun();
    await all.member.api.confirmSecondFactor({ oneTimeCode: all.app.next() });
    return all;
  }

  const refusal = (status: number, code: string) => ({ status, body: { code } });
  const NEEDED = refusal(403, 'ONE_TIME_CODE_NEEDED');
  const WRONG = refusal(403, 'WRONG_ONE_TIME_CODE');

  test('it needs the password to begin and a code to turn on, which ends the other sessions', async () => {
    const { member, name, login, app } = await begun();
    await expect(member.api.beginSecondFactor({ currentPassword: 'a guess' })).rejects.toMatchObject({
      code: 'WRONG_PASSWORD',
    });
    await expect(member.api.confirmSecondFactor({ oneTimeCode: app.wrong() })).rejects.toMatchObject(
      WRONG.body,
    );
    const laptop = club.strangerAtOther();
    const { token } = await laptop.login(name, PASSWORD);
    const socket = await RawSocket.open(club.urls[1], laptop);

    await member.api.confirmSecondFactor({ oneTimeCode: app.next() });
    expect(await socket.closed).toBe(4401);
    expect(await club.statusesFor(token)).toEqual([401, 401]);
    expect(await member.api.secondFactor()).toEqual({ since: expect.any(Number) });
    expect(await login()).toMatchObject(NEEDED);
    await expect(member.api.beginSecondFactor({ currentPassword: PASSWORD })).rejects.toMatchObject({
      code: 'SECOND_FACTOR_ON',
    });
  });

  test('neither new recovery codes nor a repeated sign-up get past it', async () => {
    const signUp = () =>
      club.ask('POST /auth/register', {
        body: { name: 'Repeater', password: PASSWORD },
        headers: { 'idempotency-key': '1' },
      });
    const member = club.stranger();
    member.useSession((await signUp()).body);
    const currentPassword = PASSWORD;
    const app = new Authenticator((await member.api.beginSecondFactor({ currentPassword })).secret);
    await member.api.confirmSecondFactor({ oneTimeCode: app.next() });

    expect(await signUp()).toMatchObject(refusal(409, 'NAME_TAKEN'));
    await expect(member.api.renewRecoveryCodes({ currentPassword })).rejects.toMatchObject(NEEDED.body);
    const renewed = await member.api.renewRecoveryCodes({ currentPassword, oneTimeCode: app.next() });
    expect(renewed.recoveryCodes).toHaveLength(8);
  });

  test('neither a change of password nor its repeat gives recovery codes, which could turn it off', async () => {
    const { member, recoveryCodes } = await enrolled();
    const [password, once] = ['another long password', { idempotencyKey: 'change-1' }];
    expect(await member.api.setPassword({ password, currentPassword: PASSWORD }, once)).toEqual({});
    expect(await member.api.setPassword({ password }, once)).toEqual({});
    expect(await member.api.checkResetCode({ code: recoveryCodes[0]! })).toMatchObject({
      hasSecondFactor: true,
    });
  });

  test('a code is asked for only after a right password, and works once, even on two gateways at once', async () => {
    const { login, app } = await enrolled();
    const oneTimeCode = app.next();
    for (const fields of [{}, { oneTimeCode }])
      expect(await login({ ...fields, password: 'a guess' })).toMatchObject(
        refusal(401, 'WRONG_CREDENTIALS'),
      );
    const answers = await Promise.all(club.urls.map((url) => login({ oneTimeCode }, { url })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
    expect(await login({ oneTimeCode })).toMatchObject(WRONG);
  });

  test('a sign-in whose answer was lost can be repeated, but not from elsewhere', async () => {
    const { login, app } = await enrolled();
    const fields = { oneTimeCode: app.next() };
    const request = { headers: { 'idempotency-key': '1' }, from: club.newAddress() };
    for (const url of club.urls) expect((await login(fields, { ...request, url })).status).toBe(200);
    expect(await login(fields, { headers: request.headers })).toMatchObject(WRONG);
  });

  test('guesses are limited by account, whatever their address, and a recovery code still works', async () => {
    const { login, app, recoveryCodes } = await enrolled();
    const guesses = await Promise.all(
      Array.from({ length: 12 }, (_, at) => login({ oneTimeCode: app.wrong() }, { url: club.urls[at % 2] })),
    );
    expect(guesses.filter(({ status }) => status === 403)).toHaveLength(5);
    expect(await login({ oneTimeCode: app.next() })).toMatchObject(refusal(429, 'RATE_LIMITED'));
    expect((await login({ recoveryCode: recoveryCodes[0] })).status).toBe(200);
  });

  test('turning it off needs a code, for an admin too', async () => {
    const [{ member, login, app }, admin] = await Promise.all([enrolled(), club.staff('admin')]);
    await admin.api.grantRole({ id: member.id, role: 'admin' });
    await expect(member.api.clearSecondFactor({ id: member.id })).rejects.toMatchObject({
      code: 'OWN_ACCOUNT',
    });
    await expect(member.api.endSecondFactor({ oneTimeCode: app.wrong() })).rejects.toMatchObject(WRONG.body);
    expect(await login()).toMatchObject(NEEDED);
    await member.api.endSecondFactor({ oneTimeCode: app.next() });
    expect((await login()).status).toBe(200);
  });

  test("with the password, one's own recovery code stands in for a lost phone, and signs the phone out", async () => {
    const [{ member, login, recoveryCodes }, other] = await Promise.all([enrolled(), begun()]);
    const { token } = member.session.get()!;
    expect(await login({ recoveryCode: other.recoveryCodes[0] })).toMatchObject({
      body: { code: 'INVALID_CODE', field: 'recoveryCode' },
    });
    expect((await login({ recoveryCode: recoveryCodes[0], password: 'a guess' })).status).toBe(401);
    const { body: session } = await login({ recoveryCode: recoveryCodes[0] });
    expect((await club.ask('GET /me', { token })).status).toBe(401);
    expect((await club.ask('GET /me/second-factor', session)).body).toEqual({ since: null });
    expect((await club.ask('GET /me/recovery-codes', session)).body).toEqual({
      left: recoveryCodes.length - 1,
    });
  });

  test('a reset needs the code too, is not used up without it, and leaves the second factor on', async () => {
    const [{ member, login, app, recoveryCodes }, admin] = await Promise.all([
      enrolled(),
      club.staff('admin'),
    ]);
    const { code } = await admin.api.issueResetLink({ id: member.id });
    const password = 'another long password';
    for (const each of [code, recoveryCodes[0]])
      expect(await club.ask('POST /auth/reset', { body: { code: each, password } })).toMatchObject(NEEDED);
    await club.stranger().resetPassword({ code, password, oneTimeCode: app.next() });
    expect(await login({ password })).toMatchObject(NEEDED);
  });

  test('the command line clears it, and ends the sessions', async () => {
    const [{ member, name, login }, admin] = await Promise.all([enrolled(), club.staff('admin')]);
    const { token } = member.session.get()!;
    expect((await admin.api.findAccounts({ search: member.id })).items).toMatchObject([
      { hasSecondFactor: true },
    ]);
    expect(await club.platform.cli('admin', 'clear-second-factor', name)).toMatchObject({ code: 0 });
    expect((await club.ask('GET /me', { token })).status).toBe(401);
    expect((await login()).status).toBe(200);
  });

  test('the secret is in no row and no log, and opens for no other account', async () => {
    const [{ member, app }, other] = await Promise.all([enrolled(), enrolled()]);
    const { hex, bytes } = Secret.fromBase32(app.secret);
    const stored = Buffer.concat([
      ...(await inPostgres(club.platform)).map((each) => each.bytes),
      Buffer.from(club.platform.output()),
    ]);
    expect(stored.includes(member.id)).toBe(true);
    for (const form of [app.secret, hex.toLowerCase(), Buffer.from(bytes)])
      expect(stored.includes(form)).toBe(false);

    await withPostgres(club.platform, (postgres) =>
      postgres.query(
        `update gateway.second_factors set (nonce, ciphertext) =
          (select nonce, ciphertext from gateway.second_factors where account_id = $1) where account_id = $2`,
        [member.id, other.member.id],
      ),
    );
    expect((await other.login({ oneTimeCode: app.next() })).status).toBe(503);
  });
}
