import { REPORT_ROWS, type Route, routes } from '@cardroom/contracts/api';
import { z } from 'zod';
import { inLanes } from '../bad-clients/requests.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import type { Guest } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import type { Club } from './club.js';
import type { History } from './history.js';

type Values = Record<string, unknown[]>;

/** The routes that nobody in this history can read, and why no name can be in them. */
const UNREACHED = {
  botSeats: 'It is for bots, and about bots.',
  spinProof: 'It has the seeds of one spin, and no player.',
  loss: 'It answers only in a room that has lost data. The unit tests of `relabel` have its rows.',
};

function combinations(values: Values): Record<string, unknown>[] {
  return Object.entries(values).reduce<Record<string, unknown>[]>(
    (sofar, [field, each]) => sofar.flatMap((one) => each.map((value) => ({ ...one, [field]: value }))),
    [{}],
  );
}

/** Each path to ask a route by. A parameter that is not known here gives none, which fails the test. */
function pathsOf({ path, params, query }: Route, history: History, more: Values): string[] {
  const { memberId, rival, banned, open, closed, tournamentId, liveId, seasonId, finalTableId, deposit } =
    history;
  const tables = [open.id, closed.id, finalTableId];
  const ids: [RegExp, unknown[] | undefined][] = [
    [/^\/admin\/logs/, [...tables, tournamentId, liveId]],
    [/^\/(admin\/accounts|finance\/players)/, [memberId, rival.id, banned.id]],
    [/^(\/admin|\/me)?\/tables/, tables],
    [/^\/tournaments/, [tournamentId, liveId]],
    [/^\/seasons/, [seasonId]],
    ...Object.entries(more).map(([start, values]): [RegExp, unknown[]] => [new RegExp(`^${start}`), values]),
  ];
  const known: Values = {
    id: ids.find(([pattern]) => pattern.test(path))?.[1] ?? [],
    playerId: [memberId, rival.id],
    tableId: [finalTableId],
    handNumber: [1],
    number: [1],
    gameId: more['/hedgeem']!,
    log: ['table', 'seating'],
    game: ['hedgeem'],
    report: Object.keys(REPORT_ROWS),
    account: [
      `player:${memberId}`,
      `player:${rival.id}`,
      `table:${open.id}`,
      `table:${closed.id}`,
      'issuance',
    ],
    position: [deposit.position],
    format: ['json', 'stars', 'phh'],
    nameOrId: [memberId, rival.id],
    name: ['rake'],
    since: [0],
    wheel: ['single'],
    target: ['red'],
    amount: [1],
  };
  const optional: Values = {
    invite: [open.invite, closed.invite],
    limit: [100],
    looks: [true],
    closed: [true, false],
    mine: [true, false],
    format: known.format!,
    search: [undefined, open.id, closed.id],
  };
  const shape = Object.entries<z.ZodType>(query?.shape ?? {});
  const queries = combinations(
    Object.fromEntries(
      shape.map(([field, schema]) => [
        field,
        optional[field] ?? (schema.safeParse(undefined).success ? [undefined] : (known[field] ?? [])),
      ]),
    ),
  );
  const fills = combinations(
    Object.fromEntries(Object.keys(params?.shape ?? {}).map((field) => [field, known[field] ?? []])),
  );
  return fills.flatMap((fill) =>
    queries.map((each) => {
      const given = Object.entries({
        ...each,
        ...(fill.report === 'statement' && { account: known.account![0] }),
      });
      const search = new URLSearchParams(
        given.flatMap(([field, value]) => (value === undefined ? [] : [[field, String(value)]])),
      );
      return `${path.replace(/:(\w+)/g, (_, field) => String(fill[field]))}?${search}`;
    }),
  );
}

/** All that the room will say about a history, by where it said it: every GET route, the socket and SQL. */
export async function everyAnswer(club: Club, history: History, url: string): Promise<Map<string, string>> {
  const { rival, third, open, tournamentId, finalTableId } = history;
  // A new one each time, since exports are limited.
  const admin = await club.member();
  await (await club.staff('admin')).api.grantRole({ id: admin.id, role: 'admin' });
  const more = await thingsOf(admin);
  const said = new Map<string, string>();
  const note = (place: string, text: string) => said.set(place, `${said.get(place) ?? ''}\n${text}`);

  const gets = Object.entries<Route>(routes).filter(([, { method }]) => method === 'GET');
  const unreached: string[] = [];
  const read = async ([name, route]: [string, Route]) => {
    let isReached = false;
    const readers = route.access === 'player' ? [rival, third, admin] : [admin];
    for (const path of pathsOf(route, history, more))
      for (const reader of readers) {
        const headers = { authorization: `Bearer ${reader.session.get()!.token}` };
        const response = await fetch(`${url}/api/v1${path}`, { headers });
        const text = await response.text();
        // Such an answer would hide a name.
        if (response.status === 429 || response.status >= 500) throw new Error(`${path}: ${text}`);
        isReached ||= response.ok;
        note(name, text);
      }
    if (!isReached && !(name in UNREACHED)) unreached.push(name);
  };
  // A reader may have only a few exports under way.
  const isFile = ([, { answer }]: [string, Route]) => answer === 'download';
  await inLanes(
    gets.filter((each) => !isFile(each)),
    read,
  );
  for (const each of gets.filter(isFile)) await read(each);
  expect(unreached).toEqual([]);

  const socket = await RawSocket.open(url, rival);
  const watches = [
    { type: 'watch_lobby' },
    { type: 'watch_table', tableId: open.id, invite: open.invite },
    { type: 'watch_table', tableId: finalTableId },
    { type: 'watch_tournament', tournamentId },
    { type: 'ping' },
  ];
  for (const [id, watch] of watches.entries())
    expect(await socket.ask({ id, ...watch })).toMatchObject({ type: 'ack' });
  socket.close();
  for (const message of socket.messages) note(message.type, JSON.stringify(message));

  await withPostgres(club.platform, async (postgres) => {
    const views = await postgres.query(`select viewname from pg_views where schemaname = 'finance'`);
    for (const { viewname } of views.rows)
      note(
        `finance.${viewname}`,
        JSON.stringify((await postgres.query(`select * from finance.${viewname}`)).rows),
      );
  });
  return said;
}

/** For the routes whose things have nothing to do with the history, by the start of their paths. */
async function thingsOf({ api }: Guest): Promise<Values> {
  let game = await api.dealHedgeEm({});
  while (!game.isGameOver) game = await api.advanceHedgeEm({ id: game.id, from: game.dealStatus });
  const blueprint = await api.createBlueprint({
    name: game.id,
    tableConfigs: [{ name: 'One', seatCount: 6 }],
  });
  const template = await api.createTemplate({ name: game.id, mode: 'live' });
  const rule = { frequency: 'daily', time: '19:30', firstDate: '2100-01-01' } as const;
  const schedule = await api.createSchedule({ templateId: template.id, rule });
  const wheels = (await api.rouletteTables()).items;
  return {
    '/hedgeem': [game.id],
    '/casino': [game.id],
    '/me/rounds': [game.id],
    '/blueprints': [blueprint.id],
    '/templates': [template.id],
    '/schedules': [schedule.id],
    '/admin/webhooks': (await api.webhooks()).items.map(({ id }) => id),
    '/roulette': wheels.map(({ id }) => id),
  };
}
