import { feedCalls, ok, refuse } from '@cardroom/contracts';
import type { InputOf, ServedRoute } from '@cardroom/contracts/api';
import { mayOpenOnline, roomZoneCall } from '@cardroom/contracts/seating';
import { startService } from '@cardroom/service-kit';
import { Kysely, sql } from 'kysely';
import { type Servers, startServers, until } from '../../../tests/support/index.js';
import {
  codeOf,
  connectCaller,
  newId,
  route,
  sendHeartbeats,
  silent,
  valueOf,
} from '../../../tests/support/service-caller.js';
import { DirectoryProjection } from './directory/directory-projection.js';
import { seatingService } from './seating-service.js';

const DAY_MS = 86_400_000;
const PAGE = { limit: 100 };
/** The games that the gateway, for which the test answers, has switched off. */
const disabledGames = new Set<string | undefined>();

let servers: Servers<'nats' | 'postgres'>;
let caller: Awaited<ReturnType<typeof connectCaller>>;
let app: Awaited<ReturnType<typeof startService>>;
let stopHeartbeats: () => void;

beforeAll(async () => {
  servers = await startServers('nats', 'postgres');
  const { natsUrl, postgresUrl } = servers;
  caller = await connectCaller(natsUrl);
  caller.bus.serve(roomZoneCall, () => ok({ timeZone: 'UTC' }));
  caller.bus.serve(mayOpenOnline, ({ gameType }) =>
    disabledGames.has(gameType) ? refuse('GAME_DISABLED', 'Not this week.') : ok({}),
  );
  stopHeartbeats = sendHeartbeats(caller.bus);
  app = await startService(
    seatingService,
    seatingService.config.parse({ port: 0, natsUrl, postgresUrl }),
    silent,
  );
});
afterAll(async () => {
  await app.close();
  stopHeartbeats();
  await caller.bus.nats.close();
  await servers.stop();
});

type Input<Name extends ServedRoute> = Partial<InputOf<Name>> & { commandId?: string };
const attempt = <Name extends ServedRoute>(name: Name, input: Input<Name>) =>
  caller.ask(...route(name, 'director', input, ['director']));
const direct = async <Name extends ServedRoute>(name: Name, input: Input<Name>) =>
  valueOf(await attempt(name, input));

const dayIn = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
const eventsNamed = async (name: string) =>
  (await direct('tournaments', { query: PAGE })).items.filter((each) => each.name === name);

/** A live event of Ann and Bob, which Ann has won. */
async function wonByAnn(seasonId?: string) {
  const { id } = await direct('createTournament', { body: { name: 'Night', mode: 'live', seasonId } });
  const { players } = await direct('enterPlayers', { params: { id }, body: { names: ['Ann', 'Bob'] } });
  const [ann, bob] = players.map((player) => ({ params: { id, playerId: player.id }, body: {} }));
  await direct('bustPlayer', bob!);
  return { id, ann: ann!, bob: bob! };
}

describe('the directory', () => {
  test('lists a private event for its host, its entrants and staff, and for nobody else', async () => {
    const [host, entrant] = [newId(), newId()];
    const body = { name: 'Home game', mode: 'online', isPrivate: true, buyIn: 0 } as const;
    const { id } = await caller.must(...route('createTournament', host, { body }));
    await caller.must(...route('registerForTournament', entrant, { params: { id }, query: {}, body: {} }));
    const isListedFor = async (playerId: string, ...roles: 'director'[]) =>
      (await caller.must(...route('tournaments', playerId, { query: PAGE }, roles))).items.some(
        (each) => each.id === id,
      );
    const asked = [isListedFor(host), isListedFor(entrant), isListedFor('x', 'director'), isListedFor('x')];
    expect(await Promise.all(asked)).toEqual([true, true, true, false]);
  });

  test('gives the same list and audit trail after a rebuild', async () => {
    const { id } = await wonByAnn();
    const read = async () => [
      (await direct('tournaments', { query: { ...PAGE, status: 'finished' } })).items,
      (await direct('auditTrail', { params: { id }, query: PAGE })).items,
    ];
    const before = await read();
    expect([before[0]![0], before[1]![0]]).toMatchObject([{ id }, { text: 'Ann won.' }]);
    await app.get(DirectoryProjection).reset();
    expect(await read()).toEqual(before);
  });

  test('feeds no result for a finish that has been undone', async () => {
    const read = async (after?: readonly number[]) => {
      await direct('tournaments', { query: PAGE });
      return caller.must(feedCalls['tournament.finished'], { after });
    };
    const start = await read();
    const { ann, bob } = await wonByAnn();
    await direct('undoBust', { params: bob.params });
    const undone = await read(start.cursor);
    await direct('bustPlayer', ann);
    expect([undone.events, (await read(undone.cursor)).events]).toMatchObject([
      [],
      [{ standings: [{ name: 'Bob' }, { name: 'Ann' }] }],
    ]);
  });
});

describe('a template', () => {
  test('opens one event with one set of tables, however many ask under one id at once', async () => {
    const tableConfigs = ['Oak', 'Elm'].map((name) => ({ name, seatCount: 9 }));
    const { id: blueprintId } = await direct('createBlueprint', { body: { name: 'Hall', tableConfigs } });
    const { id, name } = await direct('createTemplate', {
      body: { name: newId(), mode: 'live', blueprintId },
    });
    const request = { params: { id }, body: {}, commandId: newId() };
    const opened = await Promise.all([1, 2, 3].map(() => direct('openTemplate', request)));
    expect(opened.map(({ tableCount }) => tableCount)).toEqual([2, 2, 2]);
    expect(await eventsNamed(name)).toHaveLength(1);
  });

  test("takes a repeated edit, and refuses one that would undo another's", async () => {
    const body = { name: 'Turbo', mode: 'live' } as const;
    const { id, version } = await direct('createTemplate', { body });
    const edit = async (buyIn: number) =>
      codeOf(await attempt('changeTemplate', { params: { id }, body: { ...body, version, buyIn } }));
    expect([await edit(20), await edit(20), await edit(30)]).toEqual(['ok', 'ok', 'STALE_EDIT']);
  });
});

describe('a schedule', () => {
  /** Daily at noon on three days, from the day after tomorrow. All three are due to open at once. */
  async function scheduled(settings = {}, terms = {}) {
    const name = newId();
    const template = await direct('createTemplate', { body: { name, mode: 'online', ...settings } });
    const dates = [2, 3, 4].map(dayIn);
    const rule = {
      frequency: 'daily',
      time: '12:00',
      timeZone: 'UTC',
      firstDate: dates[0],
      lastDate: dates[2],
    } as const;
    const body = { templateId: template.id, rule, opensSecondsBefore: 7 * 86_400, ...terms };
    const { id } = await direct('createSchedule', { body });
    const listed = async () => (await direct('scheduleDates', { params: { id }, query: PAGE })).items;
    const comesToBe = (...statuses: string[]) =>
      until(async () => {
        const items = await listed();
        return items.map(({ status }) => status).join() === statuses.join() && items;
      });
    return { id, name, dates, comesToBe };
  }

  test('opens no event twice, though its record of them is lost', async () => {
    const { id, name, comesToBe } = await scheduled();
    await comesToBe('opened', 'opened', 'opened');
    await sql`delete from schedule_dates where schedule_id = ${id}`.execute(app.get(Kysely));
    await direct('changeSchedule', { params: { id }, body: { opensSecondsBefore: 8 * 86_400 } });
    await comesToBe('opened', 'opened', 'opened');
    expect(await eventsNamed(name)).toHaveLength(3);
  });

  test('holds the dates of a disabled game and says why, and later opens all but a skipped one', async () => {
    disabledGames.add('RAZZ');
    const { id, name, dates, comesToBe } = await scheduled({ gameType: 'RAZZ' });
    expect((await comesToBe('held', 'held', 'held'))[0]!.reason).toBe('Not this week.');
    expect(await eventsNamed(name)).toEqual([]);
    disabledGames.delete('RAZZ');
    await direct('skipDate', { params: { id, date: dates[1]! } });
    await comesToBe('opened', 'skipped', 'opened');
    expect(codeOf(await attempt('skipDate', { params: { id, date: dates[0]! } }))).toBe('ALREADY_OPENED');
  });

  test("puts in its season only the events within the season's dates", async () => {
    const season = await direct('createSeason', { body: { name: 'Short', lastDate: dayIn(3) } });
    const { name, dates, comesToBe } = await scheduled({}, { seasonId: season.id });
    await comesToBe('opened', 'opened', 'opened');
    const events = (await eventsNamed(name)).sort((a, b) => a.startsAt! - b.startsAt!);
    expect(events.map(({ seasonId }) => seasonId)).toEqual(
      dates.map((date) => (date <= season.lastDate! ? season.id : null)),
    );
  });
});

describe('a season', () => {
  test('works its standings out again after a changed result or points rule', async () => {
    const { id } = await direct('createSeason', { body: { name: 'Winter' } });
    const standings = async () =>
      (await direct('seasonStandings', { params: { id }, query: PAGE })).items.map(
        ({ name, points }) => `${name} ${points}`,
      );
    const { ann, bob } = await wonByAnn(id);
    expect(await standings()).toEqual(['Ann 2', 'Bob 1']);
    await direct('undoBust', { params: bob.params });
    await direct('bustPlayer', ann);
    expect(await standings()).toEqual(['Bob 2', 'Ann 1']);
    await direct('changeSeason', { params: { id }, body: { points: { formula: 'percent' } } });
    expect(await standings()).toEqual(['Bob 100', 'Ann 50']);
  });

  test('is not deleted while an event or a template is in it', async () => {
    const { id } = await direct('createSeason', { body: { name: 'Kept' } });
    const event = await wonByAnn(id);
    const template = await direct('createTemplate', { body: { name: 'Heir', mode: 'live', seasonId: id } });
    const deletion = () => attempt('deleteSeason', { params: { id } });
    expect(await deletion()).toMatchObject({
      refusal: { code: 'SEASON_IN_USE', message: expect.stringContaining('1 event and 1 template') },
    });
    await direct('changeTournament', { params: { id: event.id }, body: { seasonId: null } });
    await direct('deleteTemplate', { params: { id: template.id } });
    expect(codeOf(await deletion())).toBe('ok');
  });
});
