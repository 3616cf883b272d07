import { type Route, routes } from '@cardroom/contracts/api';
import { until } from '../../support/index.js';
import { tableOf } from '../fixtures/room.js';
import { inLanes, inputOf, ROUTES } from './requests.js';
import { Sample } from './samples.js';
import { setScene } from './scene.js';
import { type Sent, type Target, tokenOf } from './target.js';

/** The value once for each object in it, with a field added to that object. */
function withStrays(value: unknown, path: string[] = []): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, each]) =>
    withStrays(each, [...path, key]).map(([field, changed]): [string, unknown] => [
      field,
      Object.assign(structuredClone(value), { [key]: changed }),
    ]),
  );
  return Array.isArray(value) ? inner : [[[...path, 'stray'].join('.'), { ...value, stray: 1 }], ...inner];
}

export function fields(room: Target): void {
  let token: string;
  beforeAll(async () => {
    token = await room.tokenFor('admin');
  });
  const ask = async (route: Route, params: Sent['params'], body?: object, as = token) => {
    const answer = await room.ask(route, as, { params, body });
    return { ...answer, json: JSON.parse(answer.text) };
  };
  const read = async (route: Route, params: Sent['params'], as = token) =>
    (await ask(route, params, undefined, as)).json;
  const refusal = (field: string, words: string) => ({
    status: 400,
    code: 'INVALID_INPUT',
    field,
    detail: expect.stringContaining(words),
  });

  test('every route refuses an unknown field by name, in its query and at any depth of its body', async () => {
    const scene = await setScene(room);
    const faults: string[] = [];
    const fieldsTried = new Set<string>();
    await inLanes(ROUTES, async ([name, route]) => {
      const sound = new Sample(inputOf(route), (field) => scene.known(route.path, field)).value as Sent;
      const bodies = route.method === 'GET' ? [] : withStrays(sound.body ?? {});
      const cases: [string, Sent][] = [
        ['stray', { ...sound, query: { ...sound.query, stray: 1 } }],
        ...bodies.map(([field, body]): [string, Sent] => [field, { ...sound, body }]),
      ];
      for (const [field, sent] of cases) {
        const answer = await room.ask(route, token, sent);
        fieldsTried.add(field);
        if (answer.status !== 400 || answer.field !== field) faults.push(`${name} ${field}: ${answer.text}`);
      }
    });
    expect(faults).toEqual([]);
    expect([...fieldsTried]).toEqual(expect.arrayContaining(['tableConfigs.0.stray', 'players.0.stray']));
  }, 120_000);

  test('a refusal suggests the field that was meant, or lists those that there are', async () => {
    expect(await ask(routes.openTable, {}, { ...tableOf(), private: true })).toMatchObject(
      refusal('private', 'Did you mean isPrivate?'),
    );
    const levels = [{ seconds: 60, bigBlind: 20, antes: 5 }];
    expect(await ask(routes.createTournament, {}, { name: 'T', mode: 'live', levels })).toMatchObject(
      refusal('levels.0.antes', 'Did you mean ante?'),
    );
    expect(await room.ask(routes.hands, token, { query: { playerId: 'p' } })).toMatchObject(
      refusal('playerId', 'cursor, limit, tableId'),
    );
    const journal = { params: { report: 'journal' }, query: { account: 'house' } };
    expect(await room.ask(routes.exportReport, token, journal)).toMatchObject(refusal('account', 'from, to'));
  });

  test('a tournament and its parts can be read, edited and sent back whole, but not their fixed fields', async () => {
    const { id } = (await ask(routes.createTournament, {}, { name: 'T', mode: 'live', buyIn: 100 })).json;
    const change = (body: object) => ask(routes.changeTournament, { id }, body);
    const view = await read(routes.tournament, { id });
    expect(await change({ buyIn: 200 })).toMatchObject(refusal('buyIn', 'present value, 100'));
    expect(await change({ ...view, prizePool: 5 })).toMatchObject(refusal('prizePool', 'cannot change'));
    expect(await change({ buyIn: 100 })).toMatchObject({ status: 200 });
    expect((await change({ ...view, name: 'U' })).json).toMatchObject({ name: 'U', levels: view.levels });

    const inserted = { ...view.levels[0], number: 99, ante: null };
    const longer = await change({ levels: [inserted, ...view.levels] });
    expect(longer.json.levels[0]).toEqual(view.levels[0]);

    const added = await ask(routes.addTournamentTable, { id }, { name: 'One', seat_count: 6 });
    const at = { id, tableId: added.json.id };
    const resized = await ask(routes.changeTournamentTable, at, { ...added.json, seatCount: 8 });
    expect(resized.json.seatCount).toBe(8);
    expect(await ask(routes.changeTournamentTable, at, { seatCount: 8, seat_count: 9 })).toMatchObject(
      refusal('seat_count', 'seatCount'),
    );
    const [entrant] = await Promise.all(['A', 'B'].map((name) => ask(routes.enterPlayer, { id }, { name })));
    const of = { id, playerId: entrant!.json.id };
    expect((await ask(routes.changeEntrant, of, { ...entrant!.json, name: 'C' })).json.name).toBe('C');

    await ask(routes.drawSeats, { id });
    await ask(routes.startTournament, { id });
    const running = await read(routes.tournament, { id });
    await until(
      async () => (await read(routes.tournamentClock, { id })).remainingMs < running.clock.remainingMs,
    );
    expect((await change({ ...running, name: 'V' })).json.name).toBe('V');
    expect(await change({ clock: { remainingMs: 5 } })).toMatchObject(refusal('clock.remainingMs', 'cannot'));
    const clock = await read(routes.tournamentClock, { id });
    expect((await ask(routes.setClock, { id }, { ...clock, levelIndex: 2 })).json.levelIndex).toBe(2);
  });

  test("an online entrant can be sent back whole, though its name and chips are not a director's", async () => {
    const { id } = (await ask(routes.createTournament, {}, { name: 'T', mode: 'online' })).json;
    const player = await room.guest();
    await player.api.registerForTournament({ id });
    const of = { id, playerId: player.id };
    const entrant = await read(routes.tournamentPlayer, of);
    expect((await ask(routes.changeEntrant, of, { ...entrant, isLocked: true })).json.isLocked).toBe(true);
    expect(await ask(routes.changeEntrant, of, { chipCount: 1 })).toMatchObject({ field: 'chipCount' });
  });

  test('a table can be sent back whole or as its settings, though play has moved on', async () => {
    const game = await room.game([500, 500]);
    const [at, host] = [{ id: game.id }, tokenOf(game.host)];
    const change = (body: object, as = host) => ask(routes.changeTable, at, body, as);
    const view = await read(routes.table, at, host);
    await game.deal();
    await game.act('fold');
    await change({ ...view, settings: { ...view.settings, name: 'Whole' } });
    await change({ ...view.settings, name: 'Whole', actionSeconds: 200 }, token);
    const { settings, nextSettings } = await game.served();
    expect(nextSettings ?? settings).toEqual({ ...view.settings, name: 'Whole', actionSeconds: 200 });
    await change({ ...(await read(routes.table, at, host)), name: 'Again' });
    expect((await game.served()).settings.name).toBe('Again');
    expect(await change({ ...view.settings, isPrivate: false })).toMatchObject(refusal('isPrivate', 'true'));

    // What is so at a private table is not told to a stranger by way of a refusal.
    const stranger = tokenOf(await room.guest());
    expect(await change({ maxPlayers: 2 }, stranger)).toMatchObject(refusal('maxPlayers', 'no such field'));
  });

  test('a roulette table and a blueprint can be sent back whole', async () => {
    const { id } = (await ask(routes.openRouletteTable, {}, { maxBet: 77 })).json;
    const wheel = await read(routes.rouletteTable, { id });
    const settings = { ...wheel.settings, name: 'Edited' };
    expect((await ask(routes.changeRouletteTable, { id }, { ...wheel, settings })).json.settings).toEqual(
      settings,
    );

    const hall = { name: 'Hall', table_configs: [{ name: 'One', seat_count: 6 }] };
    const blueprint = { ...(await ask(routes.createBlueprint, {}, hall)).json, name: 'Edited' };
    expect((await ask(routes.changeBlueprint, { id: blueprint.id }, blueprint)).json).toEqual({
      ...blueprint,
      version: expect.any(Number),
    });
  });
}
