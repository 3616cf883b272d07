import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { backAnyHand, playHedgeEm } from '@cardroom/bots';
import { seededRandom } from '@cardroom/client';
import { until } from '../../support/index.js';
import { eventually } from '../fixtures/eventually.js';
import { RawSocket } from '../fixtures/raw-socket.js';
import type { Room } from '../fixtures/room.js';
import { withPostgres } from '../fixtures/stores.js';
import type { Prometheus } from './prometheus.js';

export function metrics(room: Room, prometheus: Prometheus): void {
  test('hands, rake, tables, refusals and resyncs are counted exactly', async () => {
    const game = await room.game([500, 500], { gameType: 'OMAHA_HI_LO', rakePercent: 10 });
    for (let hand = 0; hand < 2; hand++) {
      await game.deal();
      await game.finish();
    }
    await game.deal();
    const socket = await RawSocket.open(room.platform.url, game.host);
    for (const id of [1, 2]) await socket.ask({ type: 'request_table_state', id, tableId: game.id });
    await socket.ask({ type: 'chat', id: 3, tableId: 'elsewhere', text: 'Hello' });

    await Promise.all(
      [
        'cardroom_hands_total{variant="OMAHA_HI_LO"} == 2',
        'cardroom_rake_chips_total{variant="OMAHA_HI_LO"} == 4',
        'cardroom_tables{format="cash", game="OMAHA_HI_LO"} == 1',
        'cardroom_refusals_total{code="NOT_WATCHING"} == 1',
        'cardroom_action_duration_seconds_count{type="chat"} == 1',
        'cardroom_resyncs_total{cause="asked"} == 1',
        'cardroom_sockets == 3',
        'cardroom_leases_held{service_name="cardroom-table"} > 32',
      ].map((query) => prometheus.sees(query)),
    );
    socket.close();
  });

  test("the casino's counts agree with the ledger", async () => {
    const player = await room.guest();
    await playHedgeEm(player.hedgeEm, backAnyHand, seededRandom(1));
    await until(async () => (await player.api.wallet()).held === 0);
    const { rows } = await withPostgres(room.platform, (postgres) =>
      postgres.query(`select * from finance.house_results where game = 'hedgeem'`),
    );
    const counts = { stakes: rows[0].stakes, staked_chips: rows[0].staked, returned_chips: rows[0].returned };
    for (const [name, count] of Object.entries(counts))
      await prometheus.sees(`cardroom_casino_${name}_total{game="hedgeem"} == ${count}`);
  });

  test('a projection that cannot write shows its lag until it can', async () => {
    const lag = (unit: string) => `cardroom_projection_lag_${unit}{projection="hand-histories"}`;
    await withPostgres(room.platform, async (postgres) => {
      await postgres.query('begin; lock tables.positions in exclusive mode');
      await room.game([100]);
      await prometheus.sees(`${lag('commits')} >= 4 and ${lag('seconds')} > 0`);
    });
    await prometheus.sees(`${lag('commits')} + ${lag('seconds')} == 0`);
  });

  test("the store's use is measured against the limit that NATS runs with, and so is the disk's", async () => {
    const config = readFileSync(join(room.platform.data, 'nats/nats.conf'), 'utf8');
    await prometheus.sees(`cardroom_store_limit_bytes == ${/max_file_store: (\d+)/.exec(config)![1]}`);
    await prometheus.sees('cardroom_store_used_bytes > 1000 < cardroom_store_limit_bytes');
    await prometheus.sees('cardroom_disk_free_bytes > 0 < cardroom_disk_size_bytes');
  });

  test('no label holds an id, and every metric says what it is', async () => {
    // A histogram has no series until it has measured something.
    await room.game([100]);
    await eventually(async () => {
      const series = await prometheus.ask<Record<string, string>[]>('series', {
        'match[]': '{__name__=~"cardroom_.*"}',
      });
      expect(series.filter((labels) => /[0-9a-f]{20}|Guest/.test(JSON.stringify(labels)))).toEqual([]);
      const helpOf = await prometheus.ask<Record<string, { help: string }[]>>('metadata');
      const served = new Set(series.map(({ __name__ }) => __name__!.replace(/_(bucket|sum|count)$/, '')));
      expect(served.size).toBeGreaterThan(40);
      // The exporter writes these words for a metric that has none.
      const isDescribed = (name: string) => !/^(description missing)?$/.test(helpOf[name]?.[0]?.help ?? '');
      expect([...served].filter((name) => !isDescribed(name))).toEqual([]);
      expect(helpOf.cardroom_open_holds![0]!.help).toContain('take the max');
    }, 500);
  });
}
