import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeAdmins } from '../fixtures/admins.js';
import { type Club, PASSWORD } from './club.js';
import { restoringSettings } from './room-changes.js';

const DEAD = { status: 400, body: { code: 'INVALID_CODE' } };

export function firstAdmin(club: Club): void {
  const desk = restoringSettings(club);
  let token: string;
  beforeAll(async () => {
    token = await club.platform.token('admin');
  });

  async function newCode(): Promise<string> {
    await removeAdmins(club.platform);
    return (await club.ask('POST /admin/first-link', { token })).body.code;
  }

  const register = (code: string, name: string, request: object = {}) =>
    club.ask('POST /auth/first-admin', {
      body: { code, name, password: PASSWORD },
      from: club.newAddress(),
      ...request,
    });

  test("a new room prints the link, which is in no service's log", async () => {
    const [, url, code] = /^ {2}(\S+)\/setup#(\S+)$/m.exec(club.platform.output())!;
    expect(url).toBe(club.platform.url);
    expect(club.platform.output().split(code!)).toHaveLength(2);
    const log = readFileSync(join(club.platform.data, 'logs', 'gateway.log'), 'utf8');
    expect(log).toContain('issueFirstLink');
    expect(log).not.toContain(code);
  });

  test('it makes one admin, in a closed room too, and a taken name does not use it up', async () => {
    const [code, member] = await Promise.all([newCode(), club.member()]);
    await desk.set({ signUp: 'closed', guests: false });
    expect((await register(code, member.session.get()!.player.name)).body.code).toBe('NAME_TAKEN');
    const answers = await Promise.all(
      club.urls.map((url, at) => register(code, `Founder ${at + 1}`, { url })),
    );
    expect(answers.sort((a, b) => a.status - b.status)).toMatchObject([
      { status: 201, body: { kind: 'member', roles: ['player', 'admin'], recoveryCodes: expect.any(Array) } },
      DEAD,
    ]);
    expect((await club.ask('GET /admin/games', { token: answers[0]!.body.token })).status).toBe(200);
    expect(await club.platform.cli('admin', 'first-link')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('HAS_ADMIN'),
    });
  });

  test('a repeat whose answer was lost gives the same account, and no other', async () => {
    const [code, member] = await Promise.all([newCode(), club.member()]);
    const request = { headers: { 'idempotency-key': 'once' } };
    const { player, recoveryCodes } = (await register(code, 'Patient founder', request)).body;
    expect((await register(code, 'Patient founder', request)).body).toMatchObject({ player, recoveryCodes });
    for (const name of ['Late founder', member.session.get()!.player.name])
      expect(await register(code, name, request)).toMatchObject(DEAD);
    await expect(member.api.becomeFirstAdmin({ code }, { idempotencyKey: 'once' })).rejects.toMatchObject(
      DEAD.body,
    );
  });

  test('a link dies when another is made, and when the room gets an admin in any way', async () => {
    const [replaced, member] = await Promise.all([newCode(), club.member()]);
    const { stdout } = await club.platform.cli('admin', 'first-link', '--url', 'https://poker.example/');
    const [, code] = / https:\/\/poker\.example\/setup#(\S+)$/m.exec(stdout)!;
    expect(await register(replaced, 'Too early')).toMatchObject(DEAD);
    await member.api.checkFirstLink({ code: code! });
    await club.ask(`PUT /admin/accounts/${member.id}/roles/admin`, { token });
    expect(await register(code!, 'Too late')).toMatchObject(DEAD);
  });

  test('it promotes a member, or a guest who takes a password with it', async () => {
    const [member, guest] = await Promise.all([club.member(), club.guest()]);
    expect(await member.api.becomeFirstAdmin({ code: await newCode() })).toMatchObject({
      roles: ['player', 'admin'],
    });
    await member.api.gameSwitches();

    const code = await newCode();
    await expect(guest.api.becomeFirstAdmin({ code })).rejects.toMatchObject({ field: 'password' });
    const { player, recoveryCodes } = await guest.api.becomeFirstAdmin({ code, password: PASSWORD });
    expect(recoveryCodes).toHaveLength(8);
    expect(await club.stranger().login(player.name, PASSWORD)).toMatchObject({
      player,
      kind: 'member',
      roles: ['player', 'admin'],
    });
  });
}
