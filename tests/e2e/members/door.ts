import { inOutput, inPostgres, withPostgres, withRedis } from '../fixtures/stores.js';
import { type Club, PASSWORD } from './club.js';
import { restoringSettings } from './room-changes.js';

type Request = Parameters<Club['ask']>[1];

function tally(answers: { status: number; body: { code?: string } }[]) {
  const counts: Record<string, number> = {};
  for (const { status, body } of answers)
    counts[body.code ?? status] = (counts[body.code ?? status] ?? 0) + 1;
  return counts;
}

export function door(club: Club): void {
  const desk = restoringSettings(club);
  let count = 0;
  const newName = () => `Newcomer ${++count}`;
  const register = (body: object, request?: Request) =>
    club.ask('POST /auth/register', { body: { name: newName(), password: PASSWORD, ...body }, ...request });
  const guest = (request?: Request, name = newName()) =>
    club.ask('POST /auth/guest', { body: { name }, ...request });
  const listed = async (id: string) =>
    (await desk.admin.api.invitations()).items.find((each) => each.id === id)!;

  test.each([
    ['open', true, [201, 201, 201]],
    ['open', false, [201, 201, 'NO_GUESTS']],
    ['invitation', true, ['INVITATION_REQUIRED', 201, 201]],
    ['invitation', false, ['INVITATION_REQUIRED', 201, 'NO_GUESTS']],
    ['closed', true, ['SIGN_UP_CLOSED', 'SIGN_UP_CLOSED', 'NO_GUESTS']],
  ] as const)(
    'with signUp %s and guests %s, a stranger, an invited one and a guest get %j',
    async (signUp, guests, expected) => {
      await desk.set({ signUp, guests });
      const { code } = await desk.admin.api.invite();
      const url = club.urls[1];
      const answers = [
        await register({}, { url }),
        await register({ invitation: code }, { url }),
        await guest({ url }),
      ];
      expect(answers.map(({ status, body }) => body.code ?? status)).toEqual(expected);
    },
  );

  test("a stranger gets the same answer for a member's name as for a free one", async () => {
    const name = (await club.member()).session.get()!.player.name;
    const from = club.newAddress();
    for (const signUp of ['invitation', 'closed'] as const) {
      await desk.set({ signUp, guests: false });
      for (const invitation of [undefined, 'a guess'])
        expect(await register({ name, invitation }, { from })).toEqual(
          await register({ invitation }, { from }),
        );
      expect(await guest({}, name)).toEqual(await guest());
    }
  });

  test('of twelve who race on two gateways, exactly as many join as the invitation has uses', async () => {
    await desk.set({ signUp: 'invitation' });
    const { id, code } = await desk.admin.api.invite({ uses: 5, note: 'Tuesday league' });
    const from = club.newAddress();
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, at) => register({ invitation: code }, { url: club.urls[at % 2], from })),
    );
    expect(tally(answers)).toEqual({ 201: 5, INVALID_CODE: 7 });
    const { joined, ...rest } = await listed(id);
    expect(rest).toMatchObject({ status: 'used', usesLeft: 0, note: 'Tuesday league' });
    expect(joined.map((each) => each.id).sort()).toEqual(
      answers.flatMap(({ body }) => body.player?.id ?? []).sort(),
    );
  });

  test('a refused sign-up uses nothing, and a repeat under its key gets its account back', async () => {
    const taken = (await club.member()).session.get()!.player.name;
    await desk.set({ signUp: 'invitation' });
    const { id, code: invitation } = await desk.admin.api.invite();
    expect((await register({ name: taken, invitation })).status).toBe(409);
    expect((await register({ password: 'short', invitation })).status).toBe(400);

    const body = { name: newName(), invitation: invitation.toLowerCase().replaceAll('-', ' ') };
    const headers = { 'idempotency-key': 'joining' };
    const answers = await Promise.all(club.urls.map((url) => register(body, { url, headers })));
    answers.push(await register(body, { headers }));
    expect(tally(answers)).toEqual({ 201: 3 });
    expect((await listed(id)).joined).toMatchObject([{ id: answers[2]!.body.player.id }]);
    expect(
      (await register({ ...body, password: 'another password' }, { headers, from: club.newAddress() })).body
        .code,
    ).toBe('INVALID_CODE');
  });

  test('a wrong, used, expired or withdrawn code gets one refusal, and guesses are limited', async () => {
    await desk.set({ signUp: 'invitation' });
    const { api } = desk.admin;
    const [used, expired, withdrawn] = [await api.invite(), await api.invite(), await api.invite()];
    await register({ invitation: used.code });
    await withPostgres(club.platform, (postgres) =>
      postgres.query('update gateway.invitations set expires_at = now() where id = $1', [expired.id]),
    );
    await api.withdrawInvitation({ id: withdrawn.id });
    const from = club.newAddress();
    const wrong = await register({ invitation: 'a guess' }, { from });
    expect(wrong).toMatchObject({ status: 400, body: { code: 'INVALID_CODE', field: 'invitation' } });
    for (const { code } of [used, expired, withdrawn])
      expect(await register({ invitation: code }, { from })).toEqual(wrong);
    const guesses = await Promise.all(
      Array.from({ length: 50 }, () => register({ invitation: 'a guess' }, { from })),
    );
    expect(tally(guesses)).toEqual({ INVALID_CODE: 49, RATE_LIMITED: 1 });
  });

  test('a repeated request makes one invitation, whose code is neither stored nor logged', async () => {
    const make = (uses: number) => desk.admin.api.invite({ uses }, { idempotencyKey: 'one invitation' });
    const made = await make(2);
    expect(await make(2)).toEqual(made);
    await expect(make(3)).rejects.toMatchObject({ code: 'ID_REUSED' });
    await register({ invitation: made.code });
    const held = [...(await inPostgres(club.platform)), ...inOutput(club.platform)];
    const holds = (text: string) => held.some(({ bytes }) => bytes.includes(text));
    expect([made.id, made.code, made.code.replaceAll('-', '')].map(holds)).toEqual([true, false, false]);
  });

  test('a guest keeps their chips when the door shuts, and becomes a member only as a stranger could', async () => {
    const player = await club.guest();
    const chips = await player.chips();
    await desk.set({ signUp: 'invitation', guests: false });
    expect(await player.chips()).toBe(chips);
    await expect(player.api.setPassword({ password: PASSWORD })).rejects.toMatchObject({
      code: 'INVITATION_REQUIRED',
    });
    const { id, code } = await desk.admin.api.invite();
    await player.api.setPassword({ password: PASSWORD, invitation: code });
    expect([(await player.api.me()).kind, await player.chips()]).toEqual(['member', chips]);
    expect((await listed(id)).joined).toMatchObject([{ id: player.id }]);

    await desk.set({ signUp: 'closed' });
    await player.api.setPassword({ password: 'another password', currentPassword: PASSWORD });
  });

  test('a demo does not count sign-ups from its own machine', async () => {
    await guest();
    const counted = await withRedis(club.platform, (redis) => redis.keys('limit:signUp*'));
    expect(counted.filter((key) => /127\.0\.0\.1|::1$/.test(key))).toEqual([]);
  });

  test("an address's limit is above a club night, and counts neither refusals, invitations nor staff", async () => {
    const from = club.newAddress();
    const taken = (await club.guest()).session.get()!.player.name;
    expect(tally(await Promise.all(Array.from({ length: 5 }, () => guest({ from }, taken))))).toEqual({
      NAME_TAKEN: 5,
    });
    const night = await Promise.all(
      Array.from({ length: 302 }, (_, at) => guest({ from, url: club.urls[at % 2] })),
    );
    expect(tally(night)).toEqual({ 201: 300, RATE_LIMITED: 2 });

    const playerToken = night.find(({ status }) => status === 201)!.body.token;
    expect((await register({}, { from, token: playerToken })).status).toBe(429);
    expect((await register({ invitation: (await desk.admin.api.invite()).code }, { from })).status).toBe(201);
    expect((await register({}, { from, token: await club.platform.token('finance') })).status).toBe(201);
  }, 120_000);

  test('only an admin opens an account in a closed room, and the admin log says whose', async () => {
    await desk.set({ signUp: 'closed' });
    const as = async (role: 'floor' | 'admin') => register({}, { token: await club.platform.token(role) });
    expect((await as('floor')).body.code).toBe('SIGN_UP_CLOSED');
    const { id } = (await as('admin')).body.player;
    expect((await desk.admin.api.adminActs()).items.slice(0, 2)).toMatchObject([
      { action: 'register', input: { id }, outcome: 'done' },
      { action: 'register', outcome: 'SIGN_UP_CLOSED' },
    ]);
  });
}
