import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { Keyring } from '@cardroom/event-log';
import { openPostgres } from '@cardroom/service-kit';
import type { Kysely } from 'kysely';
import { pino } from 'pino';
import { HandStore } from '../../services/table/src/histories/hand-store.js';
import { HistoryRows } from '../../services/table/src/histories/history-rows.js';
import type { RunningHand } from '../../services/table/src/histories/running-hand.js';
import { type HistoryTables, tablesSchema } from '../../services/table/src/histories/schema.js';
import { until } from '../support/index.js';
import { inCrowdedRoom } from './crowd/crowded-room.js';

const HANDS = 20_000;
const EXPORTS = 18;
const BATCH = 500;
const HOLE_KEYS = `bench:${randomBytes(32).toString('base64url')}`;

/** Playing so many hands would take an hour, so the bystanders' first is copied, with the player in one of its seats. */
async function giveHands(db: Kysely<HistoryTables>, playerId: string): Promise<void> {
  const store = new HandStore(db, new Keyring({ hole: HOLE_KEYS }));
  const seated = await until(() => db.selectFrom('hand_players').selectAll().executeTakeFirst());
  const { events } = (await store.find(seated.table_id, seated.hand_number))!;
  const asPlayer = <Value extends object>(value: Value): Value =>
    'playerId' in value && value.playerId === seated.player_id ? { ...value, playerId } : value;
  const [start, ...rest] = events.map(({ event }) => ({
    event: { ...event, value: asPlayer(event!.value) },
  }));
  const first = start!.event.value as RunningHand['started'];
  const settled = rest.find(({ event }) => event.$case === 'handSettled')!.event.value;

  for (let from = 1; from <= HANDS; from += BATCH) {
    const rows = new HistoryRows(0);
    for (let handNumber = from; handNumber < from + BATCH; handNumber++) {
      const started = { ...first, handNumber, players: first.players.map(asPlayer) };
      const copied = [{ event: { $case: 'handStarted', value: started } }, ...rest];
      const hand = {
        sequence: handNumber,
        ordinal: 1e9 + handNumber,
        started,
        settled,
        events: copied,
      } as RunningHand;
      rows.noteHand('copies', hand, store.seal('copies', hand));
      rows.noteResults('copies', hand);
    }
    await rows.store(db);
  }
}

/** Counts as it reads, so that the benchmark holds no file. */
async function handsIn({ body }: Response): Promise<number> {
  let [count, rest] = [0, ''];
  for await (const text of body!.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split('\n');
    rest = lines.pop()!;
    count += lines.filter((line) => /^(PokerStars Hand #|\[\d+\]$)|"handId":/.test(line)).length;
  }
  return count;
}

await inCrowdedRoom(
  async (room) => {
    const [player, other] = await room.guests(2);
    const db = await openPostgres<HistoryTables>(
      (await room.platform.status()).postgresUrl,
      tablesSchema,
      pino(),
    );
    await giveHands(db, player!.id).finally(() => db.destroy());

    await room.measure(`One player exports ${HANDS} hands ${EXPORTS} times at once`, async () => {
      const paths = [
        '/me/export',
        ...['json', 'stars', 'phh'].map((format) => `/hands/export?format=${format}`),
      ];
      const answers = await Promise.all(
        Array.from({ length: EXPORTS }, (_, nth) =>
          room.request('GET', paths[nth % paths.length]!, player!.token),
        ),
      );
      const refused = answers.filter(({ ok }) => !ok);
      for (const answer of refused) assert.match(await answer.text(), /"code":"RATE_LIMITED"/);
      const reading = Promise.all(answers.filter(({ ok }) => ok).map(handsIn));

      const askedMs = performance.now();
      await room.call('GET', '/hands/export?format=json', other!.token);
      const otherMs = performance.now() - askedMs;
      const counts = await reading;
      assert.deepEqual(new Set(counts), new Set([HANDS]));
      return `${counts.length} whole files, ${refused.length} refused; another player's export took ${otherMs.toFixed(0)} ms`;
    });
  },
  { env: { CARDROOM_HOLE_KEYS: HOLE_KEYS } },
);
