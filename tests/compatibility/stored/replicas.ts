import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { casinoLog } from '@cardroom/contracts/casino';
import { seatingLog } from '@cardroom/contracts/seating';
import { tableLog } from '@cardroom/contracts/table-service';
import { type AggregateKind, EventStore, Keyring, Log, type LogFormat, Snapshots } from '@cardroom/event-log';
import { pino } from 'pino';
import { Replica } from '../../../libs/event-log/src/replica.js';
import { casinoKind } from '../../../services/casino/src/hosting/casino-kind.js';
import { tournamentKind } from '../../../services/seating/src/tournaments/tournament-kind.js';
import { tableKind } from '../../../services/table/src/dealing/table-kind.js';
import { withNats } from '../../e2e/fixtures/stores.js';
import type { Platform } from '../../support/index.js';
import type { Release } from '../releases.js';
import type { StoredSnapshot } from './facts.js';

/** Loading decides nothing and asks nobody. */
const UNUSED = undefined as never;

const HOSTED = {
  table: [tableLog, tableKind(UNUSED)],
  seating: [seatingLog, tournamentKind(UNUSED, UNUSED, UNUSED)],
  casino: [casinoLog, casinoKind({}, UNUSED, UNUSED)],
} as Record<StoredSnapshot['log'], unknown> as Record<
  StoredSnapshot['log'],
  [LogFormat<unknown>, AggregateKind<unknown, unknown, unknown>]
>;

/** Loads an aggregate as its host does, and again as a host would whose state has another version. */
export function loadBothWays(platform: Platform, release: Release, { log: name, id }: StoredSnapshot) {
  const [format, kind] = HOSTED[name];
  const keys = JSON.parse(readFileSync(join(release.backup, 'keys.json'), 'utf8'));
  const keyring = new Keyring(
    name === 'seating' ? {} : { dealer: keys.CARDROOM_DEALER_KEYS, hole: keys.CARDROOM_HOLE_KEYS },
  );
  return withNats(platform, async (nats) => {
    const store = new EventStore(nats, 1, pino({ enabled: false }));
    const log = new Log(format, await store.log(name), keyring);
    const stream = await store.snapshots(name);
    const load = (stateVersion: number) =>
      Replica.load({ kind, log, snapshots: new Snapshots(name, stateVersion, stream, keyring) }, id);
    const [asHosted, fromLog] = [await load(kind.stateVersion), await load(kind.stateVersion + 1)];
    // The room is running, and may have logged something between the two.
    while (asHosted.head.version !== fromLog.head.version)
      await Promise.all([asHosted.catchUp(), fromLog.catchUp()]);
    return { asHosted, fromLog, stateVersion: kind.stateVersion };
  });
}
