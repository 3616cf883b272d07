import { shardCountOf, streamOf } from '@cardroom/contracts';
import { shardConfigOf } from '@cardroom/event-log';
import { LaunchError } from '@cardroom/launcher';
import type { StreamInfo } from '@nats-io/jetstream';
import type { StreamAdmin } from '../stores/streams.js';
import { FORMATS } from './old-logs.js';

/** Until it is opened, a shard takes only messages sent under this prefix, and stores them without it. */
export const FILLING = 'format-one.copy';

export function shardConfigsOf(log: string, tableShards: number): ReturnType<typeof shardConfigOf>[] {
  const count = shardCountOf(log, tableShards);
  return Array.from({ length: count }, (_, index) => shardConfigOf({ log, index, count }));
}

export async function existingShards({ streams }: StreamAdmin): Promise<StreamInfo[]> {
  const isShard = new RegExp(`^(${FORMATS.map(({ name }) => streamOf(name)).join('|')})_\\d+$`);
  const shards: StreamInfo[] = [];
  for await (const info of streams.list()) if (isShard.test(info.config.name)) shards.push(info);
  return shards;
}

/**
 * Deletes shards that an earlier command created empty, since their number may differ from the migration's. Throws
 * if any has been used.
 */
export async function removeEmptyShards(admin: StreamAdmin): Promise<void> {
  const shards = await existingShards(admin);
  const used = shards.find(({ state }) => state.last_seq > 0);
  if (used)
    throw new LaunchError(
      `NATS has logs of release 0.1.0 and also the stream ${used.config.name}, which is in use. Restore a backup onto empty servers.`,
    );
  for (const { config } of shards) await admin.streams.delete(config.name);
}

export async function makeShards(admin: StreamAdmin, tableShards: number): Promise<void> {
  for (const { name: log } of FORMATS) {
    for (const config of shardConfigsOf(log, tableShards)) {
      if (await admin.store.info(config.name)) continue;
      await admin.streams.add({
        ...config,
        num_replicas: admin.replicas,
        subjects: config.subjects.map((subject) => `${FILLING}.${subject}`),
        subject_transform: { src: `${FILLING}.${log}.>`, dest: `${log}.>` },
      });
    }
  }
}

export async function openShards({ streams }: StreamAdmin, tableShards: number): Promise<void> {
  for (const { name: log } of FORMATS)
    for (const { name, subjects } of shardConfigsOf(log, tableShards))
      await streams.update(name, { subjects, subject_transform: undefined });
}
