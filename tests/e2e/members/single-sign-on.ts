import { Authenticator } from '../fixtures/authenticator.js';
import { CLIENT, IdentityProvider, type Tampering } from '../fixtures/identity-provider.js';
import { inPostgres, withPostgres } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';
import { emptyWallet } from './history.js';
import { restoringSettings } from './room-changes.js';

export function singleSignOn(club: Club): void {
  const provider = new IdentityProvider();
  const desk = restoringSettings(club);
  const set = (change: object = {}) => desk.admin.api.setSso({ ...provider.settings, ...change });
  const refused = (code: string, more: object = {}) => expect.objectContaining({ code, ...more });
  const refusalOf = (request: Promise<unknown>) => request.catch((error: unknown) => error);

  beforeAll(() => provider.start(club.platform.url));
  afterAll(() => provider.stop());
  beforeEach(() => set());
  afterEach(async () => {
    provider.tampering = {};
    await desk.admin.api.removeSso();
  });

  /** Begins at the first gateway, and comes back from the provider. */
  async function returned(user: string) {
    const { url, ticket } = await club.stranger().api.beginSso();
    return { ticket, query: await provider.signIn(url, user) };
  }

  const verify = (answer: { ticket: string; query: string }) => club.strangerAtOther().api.verifySso(answer);

  async function ticketFor(user: string): Promise<string> {
    const answer = await returned(user);
    await verify(answer);
    return answer.ticket;
  }

  async function signedIn(user: string, fields: object = {}) {
    const client = club.stranger();
    client.useSession(await client.api.ssoLogin({ ticket: await ticketFor(user), ...fields }));
    return client;
  }

  test('one subject is one account, by whichever gateways, and a ticket is good once', async () => {
    const answer = await returned('1:Odile');
    const { ticket } = answer;
    const { api } = club.stranger();
    expect(await refusalOf(api.ssoLogin({ ticket, name: 'Odile' }))).toEqual(refused('SSO_EXPIRED'));
    for (let times = 0; times < 2; times++)
      expect(await verify(answer)).toEqual({ name: 'Odile', hasAccount: false, isAdmitted: false });
    const login = () => api.ssoLogin({ ticket, name: 'Odile' }, { idempotencyKey: 'once' });
    const { player, kind } = await login();
    expect([kind, (await login()).player]).toEqual(['member', player]);
    expect(await refusalOf(api.ssoLogin({ ticket }))).toEqual(refused('SSO_EXPIRED'));
    expect(await refusalOf(verify(answer))).toEqual(refused('SSO_EXPIRED'));

    const again = await ticketFor('1:Odile');
    const both = await Promise.allSettled(
      [club.stranger(), club.strangerAtOther()].map(({ api }) => api.ssoLogin({ ticket: again })),
    );
    expect(both.flatMap((each) => (each.status === 'fulfilled' ? each.value.player : []))).toEqual([player]);
    const back = await signedIn('1:Odile', { name: 'Not used' });
    expect([back.id, (await back.api.wallet()).available]).toEqual([player.id, 10_000]);
    expect(await refusalOf(signedIn('2:Odile', { name: 'odile' }))).toEqual(refused('NAME_TAKEN'));
  });

  test("another browser's answer or code is refused, and so is a ticket that is old or another issuer's", async () => {
    const [mine, theirs] = [await returned('3:Mine'), await returned('4:Theirs')];
    expect(await refusalOf(verify({ ...mine, query: theirs.query }))).toEqual(refused('SSO_WRONG_STATE'));
    const mixed = new URLSearchParams(mine.query);
    mixed.set('code', new URLSearchParams(theirs.query).get('code')!);
    expect(await refusalOf(verify({ ...mine, query: `${mixed}` }))).toEqual(refused('SSO_EXPIRED'));
    expect(await verify(mine)).toMatchObject({ name: 'Mine' });

    const login = () => refusalOf(club.stranger().api.ssoLogin({ ticket: mine.ticket, name: 'Mine' }));
    provider.tampering = { metadata: { issuer: provider.issuer.replace('127.0.0.1', 'localhost') } };
    await set(provider.tampering.metadata);
    expect(await login()).toEqual(refused('SSO_EXPIRED'));
    provider.tampering = {};
    await set();
    await withPostgres(club.platform, (db) => db.query('update gateway.sso_tickets set expires_at = now()'));
    expect(await login()).toEqual(refused('SSO_EXPIRED'));
  });

  test.each<[Tampering, string, RegExp]>([
    [{ answer: { iss: 'http://127.0.0.1/other' } }, 'SSO_WRONG_ISSUER', /another provider/],
    [{ isForged: true }, 'SSO_BAD_ANSWER', /signature/],
    [{ claims: { exp: 1 } }, 'SSO_BAD_ANSWER', /out of date/],
    [{ claims: { sub: 'a\u0000b' } }, 'SSO_BAD_ANSWER', /who the user is/],
    [{ refusesBasic: true }, 'SSO_CLIENT_REFUSED', /client id and secret/],
  ])('%j is refused with %s', async (tampering, code, words) => {
    provider.tampering = tampering;
    expect(await refusalOf(ticketFor('5:Spoilt'))).toEqual(
      refused(code, { message: expect.stringMatching(words) }),
    );
  });

  test('saving says what is wrong with the provider, and keeps what was there', async () => {
    const before = await desk.admin.api.ssoSettings();
    const cases: [Tampering, object, string, string, RegExp][] = [
      [{}, { clientSecret: 'wrong' }, 'SSO_CLIENT_REFUSED', 'clientSecret', /does not accept/],
      [{}, { clientId: 'other', clientSecret: undefined }, 'INVALID_INPUT', 'clientSecret', /required/],
      [{}, { issuer: `${provider.issuer}/realm` }, 'SSO_BAD_ANSWER', 'issuer', /no discovery document/],
      [{}, { isOn: false, issuer: 'http://id.invalid' }, 'INVALID_INPUT', 'issuer', /https/],
      [{}, { publicUrl: `${club.platform.url}/poker` }, 'INVALID_INPUT', 'publicUrl', /no path/],
      [{}, { publicUrl: undefined }, 'INVALID_INPUT', 'publicUrl', /required/],
      [{ metadata: { issuer: 'http://127.0.0.1/x' } }, {}, 'SSO_WRONG_ISSUER', 'issuer', /is http:.*\/x/],
      [{ metadata: { jwks_uri: null } }, {}, 'SSO_BAD_ANSWER', 'issuer', /jwks_uri/],
      [{ metadata: { code_challenge_methods_supported: ['plain'] } }, {}, 'SSO_BAD_ANSWER', 'issuer', /PKCE/],
      [{ manner: 'huge' }, {}, 'SSO_BAD_ANSWER', 'issuer', /over 512 KB/],
      [{ manner: 'silent' }, {}, 'SSO_PROVIDER_DOWN', 'issuer', /within 5 s/],
      [{ manner: 'down' }, {}, 'SSO_PROVIDER_DOWN', 'issuer', /cannot be reached/],
    ];
    for (const [tampering, change, code, field, words] of cases) {
      provider.tampering = tampering;
      expect(await refusalOf(set({ label: 'Changed', ...change }))).toEqual(
        refused(code, { field, message: expect.stringMatching(words) }),
      );
    }
    expect(await desk.admin.api.ssoSettings()).toEqual(before);
  });

  test('it is turned off while the provider is down, and on again with the stored secret', async () => {
    const { api } = club.strangerAtOther();
    const ticket = await ticketFor('6:Late');
    provider.tampering = { manner: 'down' };
    await set({ isOn: false, clientSecret: undefined });
    expect(await api.ssoOffer()).toEqual({ offer: null });
    expect(await refusalOf(api.ssoLogin({ ticket, name: 'Late' }))).toEqual(refused('SSO_OFF'));
    provider.tampering = { refusesBasic: true };
    await set({ clientSecret: undefined });
    await signedIn('6:Late', { name: 'Late' });
  });

  test('the secret, a ticket and a session are in no answer, row or log', async () => {
    const ticket = await ticketFor('7:Quiet');
    const { token } = await club.stranger().api.ssoLogin({ ticket, name: 'Quiet' });
    const { api } = desk.admin;
    const rows = (await inPostgres(club.platform)).map(({ bytes }) => bytes.toString());
    const acts = await api.adminActs({});
    const all = JSON.stringify([rows, acts, await api.ssoSettings(), club.platform.output()]);
    expect(acts.items[0]).toMatchObject({ action: 'setSso', input: { issuer: provider.issuer } });
    for (const secret of [
      CLIENT.clientSecret,
      Buffer.from(CLIENT.clientSecret).toString('hex'),
      ticket,
      token,
    ])
      expect(all.includes(secret)).toBe(false);
  });

  test("a new user follows the room's door, unless all are let in", async () => {
    await desk.set({ signUp: 'invitation' });
    const { code: invitation } = await desk.admin.api.invite({ uses: 1 });
    expect(await refusalOf(signedIn('8:', { name: 'Asked' }))).toEqual(refused('INVITATION_REQUIRED'));
    await signedIn('8:', { name: 'Asked', invitation });
    expect(await refusalOf(signedIn('9:', { name: 'Next', invitation }))).toEqual(refused('INVALID_CODE'));
    await desk.set({ signUp: 'closed' });
    await signedIn('8:');
    expect(await refusalOf(signedIn('9:', { name: 'Next' }))).toEqual(refused('SIGN_UP_CLOSED'));
    await set({ admitsAll: true });
    await signedIn('9:', { name: 'Next' });
  });

  test('a link needs the password, and leaves a ban and a second factor in force', async () => {
    const [member, other, guest] = [await club.member(), await club.member(), club.stranger()];
    await guest.guest('Unlinkable');
    const ticket = await ticketFor('10:Staffer');
    const link = (by: typeof member, currentPassword?: string) => by.api.linkSso({ ticket, currentPassword });
    expect(await refusalOf(link(guest))).toEqual(refused('NO_PASSWORD'));
    expect(await refusalOf(link(member, 'wrong'))).toEqual(refused('WRONG_PASSWORD'));
    await link(member, PASSWORD);
    const second = { ticket: await ticketFor('10:Staffer'), currentPassword: PASSWORD };
    expect(await refusalOf(other.api.linkSso(second))).toEqual(refused('IDENTITY_TAKEN'));

    await desk.admin.api.grantRole({ id: member.id, role: 'floor' });
    const app = new Authenticator((await member.api.beginSecondFactor({ currentPassword: PASSWORD })).secret);
    await member.api.confirmSecondFactor({ oneTimeCode: app.next() });
    expect(await refusalOf(signedIn('10:Staffer'))).toEqual(refused('ONE_TIME_CODE_NEEDED'));
    expect((await signedIn('10:Staffer', { oneTimeCode: app.next() })).id).toBe(member.id);
    await desk.admin.api.banAccount({ id: member.id, reason: 'Cheating' });
    expect(await refusalOf(signedIn('10:Staffer'))).toEqual(refused('ACCOUNT_BANNED'));
  });

  test('unlinking needs another way in, and ends the other sessions', async () => {
    const member = await signedIn('11:Lone', { name: 'Lone' });
    expect(await refusalOf(member.api.unlinkSso())).toEqual(refused('LAST_WAY_IN'));
    await member.setPassword({ password: PASSWORD });
    const { token } = (await signedIn('11:Lone')).session.get()!;
    await member.api.unlinkSso();
    expect((await club.ask('GET /me', { token })).status).toBe(401);
    expect(await member.api.ssoLink()).toMatchObject({ linkedAt: null });
    expect(await verify(await returned('11:Lone'))).toMatchObject({ hasAccount: false });
  });

  test("a session that a site asked for cannot link, even with the member's password", async () => {
    const [member, user] = [await club.member(), club.stranger()];
    const externalId = 'would-link';
    await desk.admin.api.linkExternalId({ id: member.id, externalId });
    const { refreshToken } = await desk.admin.api.siteSession({ externalId, name: 'Unused' });
    expect(user.useSession(await user.api.refresh({ refreshToken })).isFromSite).toBe(true);
    const link = { ticket: await ticketFor('13:Keyholder'), currentPassword: PASSWORD };
    expect(await refusalOf(user.api.linkSso(link))).toEqual(refused('FORBIDDEN'));
    expect(await member.api.ssoLink()).toMatchObject({ linkedAt: null });
    await member.api.linkSso(link);
  });

  test('the subject is in the export and goes with an erasure, after which it has no account', async () => {
    const subject = '14:Fleeting';
    const member = await signedIn(subject, { name: 'Fleeting' });
    const waiting = await ticketFor(subject);
    expect(JSON.parse(await member.api.exportMe()).identities).toMatchObject([
      { provider: `${provider.issuer}/`, subject },
    ]);
    await emptyWallet(club, member);
    await member.api.eraseMe({});
    const rows = (await inPostgres(club.platform)).map(({ bytes }) => bytes.toString());
    expect(rows.filter((row) => row.includes(subject))).toEqual([]);
    expect(await refusalOf(club.stranger().api.ssoLogin({ ticket: waiting }))).toEqual(
      refused('SSO_EXPIRED'),
    );
    expect(await verify(await returned(subject))).toMatchObject({ hasAccount: false });
  });

  test("a reset link from staff ends a link, which may be a thief's", async () => {
    const member = await club.member();
    await member.api.linkSso({ ticket: await ticketFor('12:Thief'), currentPassword: PASSWORD });
    const { code } = await desk.admin.api.issueResetLink({ id: member.id });
    await club.stranger().resetPassword({ code, password: 'a better password' });
    expect(await verify(await returned('12:Thief'))).toMatchObject({ hasAccount: false });
  });
}
