import { eventually } from '../fixtures/eventually.js';
import { Game, tableOf } from '../fixtures/room.js';
import { type Club, PASSWORD } from './club.js';
import { restoringSettings } from './room-changes.js';

const SHUT = { signUp: 'invitation', guests: false } as const;

export function strangers(club: Club): void {
  const desk = restoringSettings(club);
  let count = 0;
  async function visit({ id, invite }: { id: string; invite?: string }) {
    const visitor = club.stranger();
    await visitor.visit(`Visitor ${++count}`, id, invite!);
    return visitor;
  }

  test('of a room that is not open, a stranger learns only what the sign-in page needs', async () => {
    const member = await club.member();
    await desk.set({ ...SHUT, name: 'The Ace', notice: 'The door code is 4471' });
    await desk.admin.api.beginMaintenance({ reason: 'Counting the float' });
    for (const token of [undefined, 'not a token']) {
      const { body } = await club.ask('GET /room', { token });
      expect(body).toMatchObject({ name: 'The Ace', ...SHUT, inside: null });
      expect(JSON.stringify(body)).not.toMatch(/4471|float/);
    }
    expect(await member.api.room()).toMatchObject({
      maintenance: { reason: 'Counting the float' },
      inside: { notice: 'The door code is 4471' },
    });
  });

  test("a visitor plays at the link's table, has its hands and proofs, and reaches no other table", async () => {
    const host = await club.member();
    const [table, other] = [
      await host.api.openTable(tableOf({ isPrivate: true })),
      await host.api.openTable(tableOf()),
    ];
    await host.api.pauseTable({ id: table.id });
    await desk.set({ ...SHUT, notice: 'For members' });
    const visitor = await visit(table);
    const game = new Game(table.id, [host, visitor], table.invite);
    for (const seat of game.tables) await seat.join({ buyIn: 100 });
    await game.deal();
    await game.act('fold');
    await eventually(() => visitor.api.handProof({ id: table.id, handNumber: 1 }));
    await visitor.table(table.id).say('Thanks for having me');
    await host.hears('chat');

    await expect(visitor.api.lobby()).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await eventually(async () =>
      expect((await visitor.api.lobby({ mine: true })).items).toMatchObject([{ id: table.id }]),
    );
    const refused = { code: 'INVITATION_REQUIRED' };
    await expect(visitor.api.table({ id: other.id, invite: table.invite })).rejects.toMatchObject(refused);
    await expect(visitor.table(other.id).join({ buyIn: 100 })).rejects.toMatchObject(refused);
    await desk.set({ notice: 'Still for members' });
    await visitor.hears('room_update');
    expect(JSON.stringify([visitor.messages, await visitor.api.room()])).not.toMatch(/for members/i);
    await host.api.closeTable({ id: other.id });
  });

  test('a wrong link, a closed table and links turned off get one refusal', async () => {
    const { api } = await club.member();
    const open = () => api.openTable(tableOf({ isPrivate: true }));
    const [table, closed] = [await open(), await open()];
    await api.closeTable({ id: closed.id });
    const ask = (tableId: string, invite?: string) =>
      club.ask('POST /auth/visit', { body: { name: 'Outsider', tableId, invite } });
    const wrong = await ask(table.id, closed.invite);
    expect(wrong.status).toBe(403);
    expect(await ask('nowhere', table.invite)).toEqual(wrong);
    expect(await ask(closed.id, closed.invite)).toEqual(wrong);
    await desk.set({ tableLinks: false });
    expect(await ask(table.id, table.invite)).toEqual(wrong);
  });

  test('when links are turned off, a seated visitor stays and can cash out, and a watching one is sent away', async () => {
    const game = await club.game([100]);
    const [seated, watching] = [await visit(game), await visit(game)];
    const chips = await seated.chips();
    await seated.table(game.id, game.invite).join({ buyIn: 100 });
    await watching.table(game.id, game.invite).ready();
    await desk.set({ ...SHUT, tableLinks: false });
    await watching.table(game.id).state.until(({ error }) => error?.code === 'INVITATION_REQUIRED');
    await seated.table(game.id).leave();
    await seated.comesToHave(chips);
  });

  test('a visitor with an invitation becomes a member, with the token that they have', async () => {
    const game = await club.game([100]);
    await desk.set(SHUT);
    const { token } = (await visit(game)).session.get()!;
    const join = (invitation?: string) =>
      club.ask('PUT /me/password', { token, body: { password: PASSWORD, invitation } });
    const lobby = async () => (await club.ask('GET /tables', { token, url: club.urls[1] })).status;
    expect([(await join()).status, await lobby()]).toEqual([403, 403]);
    expect([(await join((await desk.admin.api.invite()).code)).status, await lobby()]).toEqual([200, 200]);
  });

  test("a wall clock's link shows that clock, and entrants only if asked to, until it is withdrawn or links are turned off", async () => {
    const { api } = await club.staff('director');
    const make = (name: string) => api.createTournament({ name, mode: 'live' });
    const [{ id }, other] = [await make('Friday freezeout'), await make('Another')];
    await api.enterPlayers({ id, names: ['Hidden Hal', 'Secret Sue'] });
    await api.makeClockLink({ id: other.id });
    await desk.set(SHUT);
    const code = (await api.makeClockLink({ id })).code!;
    expect(await api.makeClockLink({ id })).toEqual({ code, showsSeats: false });

    const look = (link: string) => club.ask('POST /wall-clock', { body: { code: link }, url: club.urls[1] });
    const { body } = await look(code);
    expect(body.tournament).toMatchObject({
      name: 'Friday freezeout',
      players: 2,
      clock: { status: 'not_started' },
    });
    expect(JSON.stringify(body)).not.toMatch(/Hal|Sue/);
    expect((await look(code.replace(id, other.id))).body.code).toBe('INVALID_CODE');

    const find = (wanted = {}) =>
      club.ask('POST /wall-clock/players', { body: { code, ...wanted }, url: club.urls[1] });
    expect((await find()).body.code).toBe('INVALID_CODE');
    await api.makeClockLink({ id, showsSeats: true });
    expect(await api.makeClockLink({ id })).toEqual({ code, showsSeats: true });
    const { items } = (await find({ search: 'sue' })).body;
    expect(items).toMatchObject([{ name: 'Secret Sue', status: 'unseated' }]);
    expect(items[0]).not.toHaveProperty('accountId');
    expect((await find({ playerId: items[0].id })).body.items).toEqual(items);
    await api.makeClockLink({ id, showsSeats: false });
    expect((await find({ playerId: items[0].id })).body.code).toBe('INVALID_CODE');

    await api.withdrawClockLink({ id });
    const renewed = (await api.makeClockLink({ id })).code!;
    expect([(await look(code)).status, (await look(renewed)).status]).toEqual([400, 200]);
    await desk.set({ clockLinks: false });
    expect((await look(renewed)).status).toBe(400);
    await expect(api.makeClockLink({ id })).rejects.toMatchObject({ code: 'NO_CLOCK_LINKS' });
  });
}
