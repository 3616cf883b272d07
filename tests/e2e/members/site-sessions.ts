import { randomUUID } from 'node:crypto';
import type { Session } from '@cardroom/client';
import { removeAdmins } from '../fixtures/admins.js';
import { Authenticator } from '../fixtures/authenticator.js';
import { FREE_CHIPS } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';
import { emptyWallet } from './history.js';
import { restoringSettings } from './room-changes.js';

export function siteSessions(club: Club): void {
  const desk = restoringSettings(club);
  let site: { id: string; key: string };
  beforeEach(async () => {
    site = await desk.admin.api.createKey({ name: 'Club site', roles: ['site'] });
  });

  const ask = (externalId: string, name: string, url?: string) =>
    club.ask('POST /admin/sessions', { token: site.key, body: { externalId, name }, url });
  const refusal = (status: number, code: string) => ({ status, body: { code } });

  async function signIn(externalId: string, name: string) {
    const { status, body } = await ask(externalId, name);
    expect(status).toBe(201);
    const user = club.stranger();
    user.useSession(body as Session);
    return Object.assign(user, { token: body.token as string });
  }

  test('one externalId is one player, at once on two gateways, under any name and in a closed room', async () => {
    await desk.set({ signUp: 'closed', guests: false });
    const externalId = randomUUID();
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, at) => ask(externalId, `Racer ${at % 3}`, club.urls[at % 2])),
    );
    const { player } = answers[0]!.body;
    for (const answer of answers)
      expect(answer).toMatchObject({ status: 201, body: { player, kind: 'member', roles: ['player'] } });
    expect(answers.filter(({ body }) => body.isNew)).toHaveLength(1);
    const user = await signIn(externalId, 'Admin');
    expect(await user.api.refresh({ refreshToken: user.session.get()!.refreshToken })).toMatchObject({
      player,
    });
    expect(await user.chips()).toBe(FREE_CHIPS);
    const acts = (await desk.admin.api.adminActs()).items.filter(({ admin }) => admin.id === site.id);
    expect(acts).toMatchObject([{ action: 'register', subjects: [{ id: player.id }] }]);
    const members = await desk.admin.api.findAccounts({ search: externalId, only: 'members' });
    expect(members.items).toMatchObject([{ player, isLinked: true, hasPassword: false }]);
    for (const [at, near] of [externalId.toUpperCase(), `${externalId} `].entries())
      expect(await ask(near, `Near miss ${at}`)).toMatchObject({ body: { isNew: true } });
  });

  test("a member's name is refused, and leads to their account only once an admin has linked it", async () => {
    const [member, other] = await Promise.all([club.member('Olive'), club.guest()]);
    const [id, externalId] = [member.id, randomUUID()];
    for (const name of ['olive', '0live'])
      expect(await ask(externalId, name)).toMatchObject(refusal(409, 'NAME_TAKEN'));
    expect(await ask(externalId, 'Moderator')).toMatchObject(refusal(409, 'NAME_RESERVED'));
    expect(await ask('\0', 'Nul')).toMatchObject({ status: 400, body: { field: 'externalId' } });

    await desk.admin.api.linkExternalId({ id, externalId });
    await expect(desk.admin.api.linkExternalId({ id: other.id, externalId })).rejects.toMatchObject({
      code: 'IDENTITY_TAKEN',
    });
    await expect(desk.admin.api.linkExternalId({ id, externalId: 'second' })).rejects.toMatchObject({
      code: 'ALREADY_LINKED',
    });
    const user = await signIn(externalId, 'Olive');
    expect(user.id).toBe(id);

    await desk.admin.api.unlinkExternalId({ id });
    expect(await club.statusesFor(user.token)).toEqual([401, 401]);
    expect(await club.statusesFor(member.session.get()!.token)).toEqual([200, 200]);
    expect(await desk.admin.api.linkExternalId({ id: other.id, externalId })).toMatchObject({
      kind: 'member',
    });
  });

  test("a site's key neither gets nor keeps a staff member's session, nor leaves a password behind", async () => {
    const externalId = randomUUID();
    const user = await signIn(externalId, 'Rising Rae');
    await expect(user.api.setPassword({ password: PASSWORD })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await desk.admin.api.grantRole({ id: user.id, role: 'floor' });
    expect(await club.statusesFor(user.token)).toEqual([401, 401]);
    expect(await ask(externalId, 'Rising Rae')).toMatchObject(refusal(403, 'STAFF_ACCOUNT'));
  });

  test("an admin gets a staff member's session only with their one-time code, and it is logged", async () => {
    const member = await club.member();
    const wanted = { externalId: randomUUID(), name: 'Unused' };
    await desk.admin.api.grantRole({ id: member.id, role: 'floor' });
    await desk.admin.api.linkExternalId({ id: member.id, externalId: wanted.externalId });
    const app = new Authenticator((await member.api.beginSecondFactor({ currentPassword: PASSWORD })).secret);
    await member.api.confirmSecondFactor({ oneTimeCode: app.next() });
    await expect(desk.admin.api.siteSession(wanted)).rejects.toMatchObject({ code: 'ONE_TIME_CODE_NEEDED' });
    expect(await desk.admin.api.siteSession({ ...wanted, oneTimeCode: app.next() })).toMatchObject({
      roles: ['player', 'floor'],
    });
    const [act] = (await desk.admin.api.adminActs()).items;
    expect([act!.action, act!.input]).toEqual(['siteSession', { playerId: member.id }]);
  });

  test('the last admin is not unlinked from their only way in', async () => {
    await removeAdmins(club.platform);
    const { id } = await signIn(randomUUID(), 'Sole Sol');
    await desk.admin.api.grantRole({ id, role: 'admin' });
    await expect(desk.admin.api.unlinkExternalId({ id })).rejects.toMatchObject({ code: 'LAST_ADMIN' });
    await removeAdmins(club.platform);
  });

  test('a banned player is refused in a way that does not blame the key, until the ban is lifted', async () => {
    const externalId = randomUUID();
    const { id } = await signIn(externalId, 'Rowdy Roy');
    await desk.admin.api.banAccount({ id, reason: 'Insults' });
    expect(await ask(externalId, 'Another name')).toMatchObject(refusal(403, 'PLAYER_BANNED'));
    await desk.admin.api.unbanAccount({ id });
    expect((await signIn(externalId, 'Another name')).id).toBe(id);
  });

  test('the externalId is in the export and goes with an erasure, after which it is a new player', async () => {
    const externalId = 'wren@example.test';
    const user = await signIn(externalId, 'Wren');
    const { id } = user;
    await desk.admin.api.findAccounts({ search: externalId });
    expect(JSON.parse(await user.api.exportMe()).identities).toMatchObject([
      { provider: 'site', subject: externalId },
    ]);
    await emptyWallet(club, user);
    await user.api.eraseMe({});
    for (const table of ['outside_identities', 'admin_log']) {
      const { rows } = await withPostgres(club.platform, (postgres) =>
        postgres.query(`table gateway.${table}`),
      );
      expect(JSON.stringify(rows)).not.toContain(externalId);
    }
    expect((await signIn(externalId, 'Wren')).id).not.toBe(id);
  });

  test("revoking a key ends its players' sessions and no others, unless the admin keeps them", async () => {
    const [leaked, externalId] = [site, randomUUID()];
    const before = await signIn(externalId, 'Steady Stu');
    site = await desk.admin.api.createKey({ name: 'Club site', roles: ['site'] });
    const after = await signIn(externalId, 'Steady Stu');
    await desk.admin.api.revokeKey({ id: leaked.id, keepSessions: true });
    expect(await club.statusesFor(before.token)).toEqual([200, 200]);
    await desk.admin.api.revokeKey({ id: leaked.id });
    expect(await club.statusesFor(before.token)).toEqual([401, 401]);
    expect(await club.statusesFor(after.token)).toEqual([200, 200]);
  });
}
