import { shardCountOf } from '@cardroom/contracts';
import type pg from 'pg';
import type { StreamAdmin } from '../stores/streams.js';
import type { ConvertedMessage } from './convert.js';
import type { OldLog } from './old-logs.js';
import { ParkedPayments } from './parked-notes.js';
import { SnapshotPlaces } from './snapshot-places.js';
import { WalletPlace } from './wallet-place.js';
import { movePlace, readOldPlace } from './wallet-rows.js';

/**
 * All that points into one game's log by sequence. Call `see` with each of the log's messages in order, and then
 * `move`.
 */
export interface Pointers {
  see(moved: ConvertedMessage): void;
  /** Rewrites the pointers, and returns warnings for the operator. It is safe to run twice. */
  move(): Promise<string[]>;
}

export async function pointersInto(
  { name, missing }: OldLog,
  { store }: StreamAdmin,
  postgres: pg.Client,
  tableShards: number,
): Promise<Pointers> {
  const shardCount = shardCountOf(name, tableShards);
  const oldPlace = (await readOldPlace(postgres, name)) ?? { sequence: 0, marks: [] };
  const wallet = new WalletPlace(oldPlace, shardCount, missing);
  const snapshots = await SnapshotPlaces.of(name, await store.snapshots(name));
  const parked = await ParkedPayments.of(name, await store.parked(), shardCount);
  return {
    see(moved) {
      for (const each of [wallet, snapshots, parked]) each.see(moved);
    },
    async move() {
      await movePlace(postgres, name, wallet);
      await snapshots.move();
      await parked.writeAside();
      const { loss } = wallet;
      const { lostCount } = parked;
      return [
        ...(loss ? [`The ${name} log ${loss}. The room will halt: see "cardroom admin loss".`] : []),
        ...(lostCount > 0 ? [`The ${name} log has lost ${lostCount} of its parked commits.`] : []),
      ];
    },
  };
}
