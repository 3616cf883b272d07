import { randomUUID } from 'node:crypto';
import type { Role } from '@cardroom/client';
import { type Route, routes } from '@cardroom/contracts/api';
import { removeAdmins } from '../fixtures/admins.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import { tableOf } from '../fixtures/room.js';
import { inOutput, withPostgres } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';
import { emptyWallet } from './history.js';
import { restoringSettings } from './room-changes.js';

export function keys(club: Club): void {
  const desk = restoringSettings(club);
  const make = (name: string, ...roles: Role[]) => desk.admin.api.createKey({ name, roles });
  const listed = async (id: string, revoked = false) =>
    (await desk.admin.api.keys({ revoked, limit: 100 })).items.find((key) => key.id === id);
  const query = (text: string) => withPostgres(club.platform, async (pg) => (await pg.query(text)).rows);

  async function holderOf(token: string) {
    const holder = club.stranger();
    await holder.useToken(token);
    return holder;
  }

  async function socketOf(token: string, url = club.urls[1]) {
    const socket = await RawSocket.open(url);
    expect(await socket.ask({ type: 'auth', token })).toMatchObject({ type: 'ack' });
    return socket;
  }

  test('a key has its roles on every gateway, is named in the admin log, and is revoked by itself', async () => {
    const [made, other, member] = await Promise.all([
      make('Door staff', 'floor'),
      make('Door staff', 'floor'),
      club.member(),
    ]);
    expect(await listed(made.id)).toMatchObject({
      ...{ kind: 'key', name: 'Door staff', roles: ['floor'], prefix: made.key.slice(0, 10), usedAt: null },
      madeBy: { name: 'admin (operator)' },
    });
    expect(await club.statusesFor(made.key)).toEqual([200, 200]);
    const holder = await holderOf(made.key);
    expect(holder.session.get()).toMatchObject({ kind: 'key', roles: ['floor'] });
    await expect(holder.api.keys()).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await holder.api.liftStaffMute({ id: member.id });
    expect((await desk.admin.api.adminActs()).items[0]).toMatchObject({
      admin: { id: made.id, name: 'Door staff (key)' },
    });
    await holder.logout();
    expect(await listed(made.id)).toMatchObject({ usedAt: expect.any(Number), revokedAt: null });

    const sockets = await Promise.all(club.urls.map((url) => socketOf(made.key, url)));
    const bystander = await socketOf(other.key);
    const revoked = await desk.admin.api.revokeKey({ id: made.id });
    expect(await club.statusesFor(made.key)).toEqual([401, 401]);
    expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4401, 4401]);
    expect(await bystander.ask({ type: 'ping', id: 1 })).toMatchObject({ type: 'ack' });
    bystander.close();
    for (const token of [other.key, member.session.get()!.token])
      expect(await club.statusesFor(token)).toEqual([200, 200]);
    expect([await listed(made.id), await listed(made.id, true)]).toEqual([undefined, revoked]);
    expect(await desk.admin.api.revokeKey({ id: made.id })).toMatchObject({ revokedAt: revoked.revokedAt });
    await expect(desk.admin.api.revokeKey({ id: 'none' })).rejects.toMatchObject({ status: 404 });
  });

  test('a paused key is refused on every gateway until it is resumed, and a revoked one cannot be', async () => {
    const { id, key } = await make('Resting', 'floor');
    const socket = await socketOf(key);
    await desk.admin.api.changeKey({ id, isPaused: true });
    expect(await listed(id)).toMatchObject({ isPaused: true, revokedAt: null });
    expect(await club.statusesFor(key)).toEqual([401, 401]);
    expect(await socket.closed).toBe(4401);
    await desk.admin.api.changeKey({ id, isPaused: false });
    expect(await club.statusesFor(key)).toEqual([200, 200]);
    await desk.admin.api.revokeKey({ id });
    await expect(desk.admin.api.changeKey({ id, isPaused: false })).rejects.toMatchObject({ status: 404 });
  });

  test('a key is stored and logged nowhere, and is shown again only to a prompt repeat', async () => {
    const request = { token: desk.admin.session.get()!.token, headers: { 'idempotency-key': randomUUID() } };
    const ask = (name: string, url?: string) =>
      club.ask('POST /admin/keys', { ...request, url, body: { name, roles: ['site'] } });
    const [first, repeat] = await Promise.all(club.urls.map((url) => ask('Twice', url)));
    expect(first).toMatchObject({ status: 201, body: { key: expect.stringMatching(/^crk_\w{48}$/) } });
    expect(repeat).toEqual(first);
    expect(await ask('Another')).toMatchObject({ status: 409, body: { code: 'ID_REUSED' } });

    const { id, key } = first!.body;
    await club.statusesFor(key);
    const stored = [await query('table gateway.api_keys'), await query('table gateway.admin_log')];
    const said = JSON.stringify([stored, await desk.admin.api.keys(), inOutput(club.platform)]);
    expect(said).toContain(id);
    expect(said).not.toContain(key.slice(10));
    await query(`update gateway.api_keys set created_at = now() - interval '11 minutes' where id = '${id}'`);
    expect(await ask('Twice')).toMatchObject({ status: 409, body: { code: 'ID_REUSED' } });
  });

  test("a site's key may ask for sessions and who it is, and nothing else", async () => {
    const { key } = await make('Narrow', 'site');
    await desk.set({ signUp: 'closed', guests: false });
    const admitted: string[] = [];
    for (const [name, { method, path, access }] of Object.entries<Route>(routes)) {
      if (access === 'anyone') continue;
      const { body } = await club.ask(`${method} ${path.replace(/:\w+/g, '1')}`, { token: key });
      if (body.code !== 'FORBIDDEN') admitted.push(name);
    }
    expect(admitted).toEqual(['me', 'siteSession']);
    expect(await club.ask('GET /room', { token: key })).toEqual(await club.ask('GET /room'));
    const socket = await socketOf(key);
    expect(await socket.ask({ type: 'watch_lobby', id: 1 })).toMatchObject({ code: 'FORBIDDEN' });
    socket.close();
  });

  test('a key for a player has an account, whose chips outlast it and whose ban or erasure stops it', async () => {
    const first = await make('Shark', 'player');
    const id = first.player!.id;
    const shark = await holderOf(first.key);
    await desk.admin.api.deposit({ playerId: id, amount: 5, reason: 'A stake', reference: 'Shark 1' });
    const table = shark.table((await shark.api.openTable(tableOf())).id);
    await table.join({ buyIn: 100 });
    await table.leave();
    await shark.comesToHave(10_005);
    await expect(shark.api.setPassword({ password: PASSWORD })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await desk.admin.api.revokeKey({ id: first.id });

    const second = await make('Shark', 'player');
    expect(second.player).toEqual({ id, name: 'Shark (key)', isBot: false });
    await desk.admin.api.banAccount({ id, reason: 'Too good' });
    expect(await club.statusesFor(second.key)).toEqual([401, 401]);
    await desk.admin.api.unbanAccount({ id });
    const heir = await holderOf(second.key);
    expect(await heir.chips()).toBe(10_005);
    await emptyWallet(club, heir);
    await desk.admin.api.eraseAccount({ id });
    expect(await club.statusesFor(second.key)).toEqual([401, 401]);
  });

  test('a key is no admin to the last-admin rule, and its maker is named as they are now', async () => {
    await removeAdmins(club.platform);
    const owner = await club.member();
    await desk.admin.api.grantRole({ id: owner.id, role: 'admin' });
    const { id, key } = await owner.api.createKey({ name: 'Back office', roles: ['admin'] });
    await expect((await holderOf(key)).api.revokeRole({ id: owner.id, role: 'admin' })).rejects.toMatchObject(
      {
        code: 'LAST_ADMIN',
      },
    );
    await owner.api.changeName({ name: 'Keyholder Kim' });
    expect(await listed(id)).toMatchObject({ madeBy: { id: owner.id, name: 'Keyholder Kim' } });
    await removeAdmins(club.platform);
  });

  test('the command line makes a key, and revokes a token that it printed without ending another', async () => {
    const run = async (...words: string[]) => (await club.platform.cli(...words)).stdout.trim();
    const [key, token] = await Promise.all([
      run('admin', 'make-key', 'Nightly job', '--role', 'finance', 'floor'),
      run('token', '--role', 'finance', '--name', 'Lost laptop'),
    ]);
    expect((await holderOf(key)).session.get()!.roles).toEqual(['floor', 'finance']);
    const lines = (await run('admin', 'keys')).split('\n');
    const [id] = lines.find((line) => line.includes('Lost laptop (operator)'))!.split(' ');
    const all = (await desk.admin.api.keys({ limit: 100 })).items.map(({ id }) => id);
    const first = await desk.admin.api.keys({ limit: 1 });
    const rest = await desk.admin.api.keys({ cursor: first.nextCursor!, limit: 99 });
    expect(first.items).toMatchObject([{ name: 'Nightly job' }]);
    expect(rest.items.map(({ id }) => id)).toEqual(all.slice(1));
    const socket = await socketOf(token);
    expect(await run('admin', 'revoke-key', id!)).toBe('Revoked Lost laptop (operator).');
    expect(await club.statusesFor(token)).toEqual([401, 401]);
    expect(await socket.closed).toBe(4401);
    expect(await club.statusesFor(await club.platform.token('finance'))).toEqual([200, 200]);
  });
}
