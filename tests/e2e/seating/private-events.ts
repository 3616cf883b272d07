import { type NewTournament, type Route, routes, type Routes } from '@cardroom/contracts/api';
import { until } from '../../support/index.js';
import { FREE_CHIPS, type Guest, type Room } from '../fixtures/room.js';
import { send, type Staff } from './staff.js';

const HOME_GAME: NewTournament = {
  ...{ name: 'Home game', mode: 'online', isPrivate: true, buyIn: 100 },
  ...{ actionSeconds: 300, nextHandMs: 0 },
};
const UNINVITED = { code: 'INVITATION_REQUIRED' };
const FORBIDDEN = { status: 403, code: 'FORBIDDEN' };

const OF_A_TOURNAMENT = (Object.entries(routes) as [keyof Routes, Route][]).filter(([, { path }]) =>
  path.startsWith('/tournaments/:id'),
);

export function privateEvents(room: Room, director: Staff): void {
  const ask = (who: Guest, name: keyof Routes, params: Record<string, string>, body?: object) =>
    send(room.platform.url, who.session.get()!.token, name, params, body);
  const lists = async (who: Guest, id: string) =>
    (await who.api.tournaments({ limit: 100 })).items.some((each) => each.id === id);

  test('a player may open only a private online event, with no fee or guarantee', async () => {
    const { api, id: hostId } = await room.guest();
    for (const change of [{ isPrivate: undefined }, { isPrivate: false }, { mode: 'live' } as const])
      await expect(api.createTournament({ ...HOME_GAME, ...change })).rejects.toMatchObject(FORBIDDEN);
    for (const field of ['fee', 'guarantee'])
      await expect(api.createTournament({ ...HOME_GAME, [field]: 10 })).rejects.toMatchObject({ field });
    expect((await api.tournaments({ hosting: true })).items).toEqual([]);
    expect(await api.createTournament({ ...HOME_GAME, format: 'sit_and_go' })).toMatchObject({
      ...{ isPrivate: true, hostId },
      invite: expect.stringMatching(/^\w{32}$/),
    });
  });

  test("a host directs their own event, and neither another's nor a public one", async () => {
    const [host, rival, friend] = (await room.guests(3)) as [Guest, Guest, Guest];
    const { id, invite } = await host.api.createTournament(HOME_GAME);
    await rival.api.createTournament(HOME_GAME);
    await rival.tournament(id, invite).register();
    const open = await director.call('createTournament', {}, { name: 'Open', mode: 'online' });
    for (const [name] of OF_A_TOURNAMENT.filter(([, { access }]) => access === 'director')) {
      const replies = await Promise.all([ask(rival, name, { id }), ask(host, name, { id: open.id })]);
      expect([name, ...replies.map(({ body }) => body.code)]).toEqual([name, 'FORBIDDEN', 'FORBIDDEN']);
    }
    await expect(host.api.saveBlueprint({ id, name: 'Mine' })).rejects.toMatchObject(FORBIDDEN);
    await expect(host.api.changeTournament({ id, guarantee: 500 })).rejects.toMatchObject({
      field: 'guarantee',
    });

    // What a host has read, invite and all, can be sent back with a change.
    const read = await host.api.tournament({ id });
    expect(await ask(host, 'changeTournament', { id }, { ...read, name: 'Renamed' })).toMatchObject({
      status: 200,
      body: { name: 'Renamed' },
    });
    await friend.tournament(id, invite).register();
    await host.api.withdrawEntrant({ id, playerId: friend.id });
    await friend.comesToHave(FREE_CHIPS);
    expect((await host.api.auditTrail({ id })).items.map(({ by }) => by?.id)).toContain(host.id);
    expect(await host.api.clockLink({ id })).toEqual({ code: null, showsSeats: false });
    await host.api.cancelTournament({ id });
    await rival.comesToHave(FREE_CHIPS);
  });

  test('a private event is listed for its host, entrants and staff, and is read only by them or with its invite', async () => {
    const [host, friend, outsider] = (await room.guests(3)) as [Guest, Guest, Guest];
    const { id, invite } = await host.api.createTournament(HOME_GAME);
    const { invite: ofAnother } = await outsider.api.createTournament(HOME_GAME);
    await host.tournament(id).register();
    const bodies: Record<string, object> = { acceptDeal: { proposal: 1 } };
    for (const [name, route] of OF_A_TOURNAMENT.filter(([, { access }]) => access === 'player')) {
      const guess: Record<string, string> = route.query?.shape.invite ? { invite: ofAnother! } : {};
      const { status, body } = await ask(outsider, name, { id, ...guess }, bodies[name]);
      expect([name, status, body.code]).toEqual([name, 403, UNINVITED.code]);
      if (route.method !== 'GET') continue;
      const invited = await ask(outsider, name, { id, invite: invite! });
      expect([name, [200, 404, 409].includes(invited.status)]).toEqual([name, true]);
    }
    await expect(outsider.tournament(id).ready()).rejects.toMatchObject(UNINVITED);
    expect(outsider.heard('tournament_state')).toEqual([]);
    expect(await outsider.tournament(id, invite).ready()).toMatchObject({ id, players: 1 });

    expect((await ask(friend, 'registerForTournament', { id, invite: invite! })).status).toBe(201);
    expect(await friend.api.tournament({ id })).toMatchObject({ invite });
    expect(await Promise.all([host, friend, outsider].map((who) => lists(who, id)))).toEqual([
      true,
      true,
      false,
    ]);
    expect((await director.call('tournaments', { active: true })).items.map((each) => each.id)).toContain(id);
    await friend.tournament(id).unregister();
    await friend.comesToHave(FREE_CHIPS);
    await director.call('cancelTournament', { id });
    await host.comesToHave(FREE_CHIPS);
  });

  test("a stranger plays by the link and reaches nothing else, and the event's tables are closed to outsiders", async () => {
    const [host, outsider] = (await room.guests(2)) as [Guest, Guest];
    const { id, invite } = await host.api.createTournament(HOME_GAME);
    const open = await director.call('createTournament', {}, { name: 'Open', mode: 'online' });
    const visitor = room.stranger();
    await expect(visitor.visitTournament('Passer-by', open.id, invite!)).rejects.toMatchObject(UNINVITED);
    await visitor.visitTournament('Passer-by', id, invite!);
    await expect(visitor.tournament(open.id, invite).register()).rejects.toMatchObject(UNINVITED);
    await expect(visitor.api.createTournament(HOME_GAME)).rejects.toMatchObject(FORBIDDEN);
    await Promise.all([host, visitor].map((player) => player.tournament(id, invite).register()));
    await host.api.startTournament({ id });
    const { tableId } = await until(async () => {
      const standing = await visitor.api.tournamentPlayer({ id, playerId: visitor.id });
      return standing.tableId !== null && { tableId: standing.tableId };
    });
    await visitor.table(tableId).ready();
    await visitor.table(tableId).say('Hello');
    expect((await host.api.table({ id: tableId })).invite).toBeUndefined();

    await expect(outsider.table(tableId).ready()).rejects.toMatchObject(UNINVITED);
    await expect(outsider.api.table({ id: tableId })).rejects.toMatchObject(UNINVITED);
    await expect(outsider.api.tally({ id: tableId })).rejects.toMatchObject(UNINVITED);
    expect(JSON.stringify([outsider.messages, await outsider.api.lobby()])).not.toContain(tableId);
    await outsider.table(tableId, invite).ready();
    await outsider.hears('chat', ({ text }) => text === 'Hello');

    await director.call('cancelTournament', { id });
    await expect(room.stranger().visitTournament('Too late', id, invite!)).rejects.toMatchObject(UNINVITED);
  });

  test('a player has at most ten events open, even when they ask at once, and cancelling one makes room', async () => {
    const { api } = await room.guest();
    const first = await api.createTournament(HOME_GAME, { idempotencyKey: 'first' });
    const tries = await Promise.allSettled(Array.from({ length: 12 }, () => api.createTournament(HOME_GAME)));
    expect(tries.flatMap((each) => (each.status === 'rejected' ? each.reason.code : []))).toEqual(
      Array(3).fill('TOO_MANY_TOURNAMENTS'),
    );
    expect((await api.createTournament(HOME_GAME, { idempotencyKey: 'first' })).id).toBe(first.id);
    await api.cancelTournament({ id: first.id });
    await api.createTournament(HOME_GAME);
  });

  test("the room's rules for opening tables and for visitors' links hold for private events", async () => {
    const [admin, guest] = await Promise.all([room.staff('admin'), room.guest()]);
    const { id, invite } = await guest.api.createTournament(HOME_GAME);
    const { openTables, tableLinks } = await admin.api.roomSettings();
    await admin.api.changeRoom({ openTables: 'members', tableLinks: false });
    try {
      await expect(guest.api.createTournament(HOME_GAME)).rejects.toMatchObject(FORBIDDEN);
      await expect(room.stranger().visitTournament('Shut out', id, invite!)).rejects.toMatchObject(UNINVITED);
    } finally {
      await admin.api.changeRoom({ openTables, tableLinks });
    }
  });
}
