import { statfs } from 'node:fs/promises';
import {
  type EventStore,
  gauge,
  type Leases,
  type Projector,
  type Reading,
  sharedGauge,
  STALLS,
} from '@cardroom/event-log';
import type { BaseConfig } from './config.js';
import type { Health } from './health.js';
import type { AnyHost } from './log-runtime.js';
import type { Logger } from './logger.js';

const NAMED_MAX = 20;

export function gaugeHealth(health: Health): void {
  gauge('dependency.up', "1 for each of this instance's health checks that passes", async () =>
    Object.entries((await health.report('own')).checks).map(([dependency, state]) => [
      Number(state === 'ok'),
      { dependency },
    ]),
  );
}

/** NATS tells a client what it stores, but neither its limit nor its disk, so those come from the settings. */
export function gaugeStorage(store: EventStore, { natsStoreBytes, diskFolder }: BaseConfig): void {
  sharedGauge('store.used_bytes', 'What a NATS server holds of the streams', async () => [
    [await store.storedBytes()],
  ]);
  if (natsStoreBytes !== undefined)
    sharedGauge('store.limit_bytes', 'The most that a NATS server may hold', () => [[natsStoreBytes]]);
  if (diskFolder === undefined) return;
  const bytesIn = (blocks: 'bavail' | 'blocks') => async (): Promise<Reading[]> => {
    const disk = await statfs(diskFolder);
    return [[disk[blocks] * disk.bsize]];
  };
  sharedGauge('disk.free_bytes', "The space that is left on the servers' disk", bytesIn('bavail'));
  sharedGauge('disk.size_bytes', "The size of the servers' disk", bytesIn('blocks'));
}

export function gaugeLeases(leases: Leases): void {
  gauge('leases.held', 'Partitions, projections and other duties that this instance runs', () => [
    [leases.heldCount],
  ]);
  sharedGauge('leases.vacant', "The service's duties that have no live holder", () => [[leases.vacantCount]]);
}

export function gaugeProjections(projectors: readonly Projector[]): void {
  const ofEach =
    (read: (projector: Projector) => Promise<number | undefined>) => async (): Promise<Reading[]> => {
      // A projection that cannot be read must not hide the others' values.
      const values = await Promise.all(projectors.map((each) => read(each).catch(() => undefined)));
      return projectors.flatMap(({ name }, index): Reading[] =>
        values[index] === undefined ? [] : [[values[index], { projection: name }]],
      );
    };
  gauge(
    'projection.lag_commits',
    'Commits that a projection has yet to apply',
    ofEach((projector) => projector.backlog()),
  );
  gauge(
    'projection.lag_seconds',
    'The age of the oldest commit that a projection has yet to apply',
    ofEach((projector) => projector.lagMs().then((ms) => ms && ms / 1000)),
  );
  sharedGauge(
    'parked.commits',
    'Commits that a projection could not handle, and that wait for an admin',
    ofEach(async (projector) => (await projector.parkedSubjects()).length),
  );
}

export function gaugeHosts(hosts: readonly AnyHost[], logger: Logger): void {
  gauge('aggregates', "Tables, tournaments and games in this instance's memory", () =>
    hosts.map((host) => [[...host.residents()].length, { log: host.logName }]),
  );
  gauge(
    'stuck.aggregates',
    'Tables, tournaments and games that cannot load, or have waited 10 s past a deadline or for a step',
    () =>
      hosts.flatMap((host) => {
        const stuck = host.stuck();
        // The ids go to the log, since there are too many to be metric labels.
        if (stuck.length > 0)
          logger.warn({ log: host.logName, stuck: stuck.slice(0, NAMED_MAX) }, 'Some aggregates are stuck');
        return STALLS.map((on): Reading => [
          stuck.filter((each) => each.on === on).length,
          { log: host.logName, on },
        ]);
      }),
  );
}
