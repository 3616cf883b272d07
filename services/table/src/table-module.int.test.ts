import { feedCalls } from '@cardroom/contracts';
import { tableCalls } from '@cardroom/contracts/table-service';
import { playerChipsCalls } from '@cardroom/contracts/wallet';
import { markOf, tableKeys } from '@cardroom/service-kit';
import { Redis } from 'ioredis';
import { Kysely, sql } from 'kysely';
import { until } from '../../../tests/support/index.js';
import { codeOf, newId, route } from '../../../tests/support/service-caller.js';
import { HistoryProjection } from './histories/history-projection.js';
import { type OpenTable, startTableService, type TableService } from './testing/table-service.js';

let service: TableService;
beforeAll(async () => void (service = await startTableService()));
afterAll(() => service?.close());

const cardsIn = (value: unknown) => new Set(JSON.stringify(value).match(/(?<=")[2-9TJQKA][cdhs](?=")/g));
const firstHandOf = ({ id }: OpenTable) => ({ params: { id, handNumber: 1 } });
const handsOf = (playerId: string, query = {}) =>
  service.must(...route('hands', playerId, { query: { limit: 100, ...query } }));
const tallyOf = ({ id }: OpenTable) =>
  service.must(...route('inspectTally', 'staff', { params: { id }, query: { limit: 100 } }));

/** A table of two whose hands have each ended with a fold, so that no card was shown. */
async function folded(hands = 1, settings = {}) {
  const table = await service.open(2, settings);
  const dealt = [];
  for (let hand = 0; hand < hands; hand++) {
    dealt.push(await table.deal());
    await table.act('fold');
  }
  return { ...table, dealt, ann: table.players[0]!, bob: table.players[1]! };
}

describe('frames', () => {
  test('give hole cards to their holder alone, and only in a sealed packet', async () => {
    const { sent, players, dealt } = await folded();
    const cardsFor = (viewer?: string) => cardsIn(sent.filter(({ to }) => to === undefined || to === viewer));
    expect(players.map(cardsFor)).toEqual(dealt[0]!.map((cards) => new Set(cards)));
    expect([cardsFor(undefined).size, cardsIn(sent).size]).toEqual([0, 4]);
    expect(cardsIn(sent.filter(({ isSealed }) => !isSealed)).size).toBe(0);
  });
});

describe('a finished hand', () => {
  test('shows a player their own cards, the floor none, and an admin all unless they were dealt in', async () => {
    const table = await folded();
    const [own, others] = table.dealt[0]!;
    const seenBy = async (name: 'hand' | 'reviewHand' | 'inspectHand', viewer: string) =>
      cardsIn(await service.must(...route(name, viewer, firstHandOf(table))));
    expect(await seenBy('hand', table.ann)).toEqual(new Set(own));
    expect(await seenBy('reviewHand', 'floor')).toEqual(new Set());
    expect(await seenBy('inspectHand', 'admin')).toEqual(new Set([...own!, ...others!]));
    expect(await seenBy('inspectHand', table.ann)).toEqual(new Set(own));
  });

  test.each(['hand', 'handProof'] as const)('has no %s before its end, nor for an outsider', async (name) => {
    const table = await service.open(2);
    const answerTo = async (viewer: string) =>
      codeOf(await service.ask(...route(name, viewer, firstHandOf(table))));
    await table.deal();
    expect(await answerTo(table.players[0]!)).toBe('HAND_NOT_FOUND');
    await table.act('fold');
    expect([await answerTo(table.players[0]!), await answerTo('outsider')]).toEqual(['ok', 'HAND_NOT_FOUND']);
  });

  test("is sealed to its place, so another's row copied over it shows no card", async () => {
    const [own, other] = await Promise.all([folded(), folded()]);
    await handsOf(own.ann);
    await sql`
      update hands set sealed_events = (select sealed_events from hands where table_id = ${other.id})
      where table_id = ${own.id}`.execute(service.app.get(Kysely));
    const answer = await service.bus.call(...route('inspectHand', 'admin', firstHandOf(own)));
    // The feed would fail at this row.
    await sql`delete from hands where table_id = ${own.id}`.execute(service.app.get(Kysely));
    expect(answer.ok).toBe(false);
  });

  test('is stored whole though it began under another instance', async () => {
    const table = await service.open(2);
    const [cards] = await table.deal();
    await table.act('call');
    await handsOf(table.players[0]!);
    await service.restart();
    await table.act('fold');
    expect((await handsOf(table.players[0]!)).items).toMatchObject([{ handNumber: 1, cards, pot: 20 }]);
  });

  test('is in the feed once, with its nets and no hole card', async () => {
    const read = (after?: readonly number[]) => service.must(feedCalls['hand.finished'], { after });
    const { cursor } = await read();
    const { id, ann } = await folded();
    await handsOf(ann);
    const page = await read(cursor);
    expect(page.events).toMatchObject([{ tableId: id, handNumber: 1, players: [{ net: -5 }, { net: 5 }] }]);
    expect([cardsIn(page).size, (await read(page.cursor)).events]).toEqual([0, []]);
  });
});

describe('the histories', () => {
  test("page a player's hands newest first, and filter them by table", async () => {
    const { id, ann } = await folded(3);
    const first = await handsOf(ann, { limit: 2, tableId: id });
    const rest = await handsOf(ann, { cursor: first.nextCursor });
    expect([...first.items, ...rest.items].map(({ handNumber }) => handNumber)).toEqual([3, 2, 1]);
    expect([rest.nextCursor, (await handsOf(ann, { tableId: 'elsewhere' })).items]).toEqual([null, []]);
  });

  test('keep a tally that agrees with the table, and are the same after a rebuild', async () => {
    const table = await folded();
    const { id, ann, bob } = table;
    await table.send({ $case: 'rebuy', value: { playerId: ann, amount: 100 } });
    await table.send({ $case: 'leave', value: { playerId: bob } });
    const read = async () => ({ tally: await tallyOf(table), hands: await handsOf(ann) });
    const before = await read();
    expect(before.tally.items.toSorted((a, b) => a.net - b.net)).toMatchObject([
      { player: { id: ann }, boughtIn: 600, cashedOut: 0, atTable: 595, net: -5, hands: 1 },
      { player: { id: bob }, boughtIn: 500, cashedOut: 505, atTable: 0, net: 5, hands: 1 },
    ]);
    expect(await service.must(playerChipsCalls.atTables, { tableIds: [id], playerId: ann })).toBe(595);
    await service.app.get(HistoryProjection).reset();
    expect(await read()).toEqual(before);
  });

  test("find a closed table by a former name in any case, but not by its erased host's name", async () => {
    const name = `Zoë${newId().slice(0, 8)}`;
    const { id, host, send } = await service.open(0, { name: `${name} at home` });
    await send({ $case: 'changeSettings', value: { by: host, change: { name: 'Renamed' } } });
    const found = async (search: string) =>
      (await service.must(...route('closedTables', 'staff', { query: { search, limit: 10 } }))).items;
    expect(await found(id)).toEqual([]);
    await send({ $case: 'close', value: host });
    expect(await found(name.toUpperCase())).toMatchObject([{ id, name: 'Renamed' }]);
    service.erased.set(host.playerId, { label: 'Erased member', marks: [markOf(name)] });
    expect([await found(name), await found(id)]).toMatchObject([[], [{ id }]]);
  });
});

describe('the lobby in Redis', () => {
  const entryOf = async ({ id }: OpenTable) =>
    JSON.parse((await service.app.get(Redis).hget(tableKeys.lobby, id)) ?? 'null');

  test('is filled again after a wipe, though its tables are idle', async () => {
    const table = await service.open(2);
    const isListed = async () => (await entryOf(table))?.players.length === 2;
    await until(isListed);
    const before = await entryOf(table);
    await service.app.get(Redis).flushall();
    await until(isListed);
    expect(await entryOf(table)).toEqual(before);
  });

  test('loses an empty table, which closes by itself when its time is up, and keeps one with a player', async () => {
    const seated = await service.open(1, { closeAfterSeconds: 3600 });
    const empty = await service.open(0, { closeAfterSeconds: 3600 });
    await until(() => entryOf(empty));
    for (const { send, host } of [seated, empty])
      await send({ $case: 'changeSettings', value: { by: host, change: { closeAfterSeconds: 1 } } });
    await until(async () => !(await entryOf(empty)));
    const records = await service.must(tableCalls.tableRecords, [seated.id, empty.id]);
    expect(records.filter(({ closedAt }) => closedAt !== null)).toMatchObject([{ id: empty.id }]);
    expect(await entryOf(seated)).toMatchObject({ id: seated.id });
  });
});
