import { type LogName, shardCountOf, shardNameOf, streamOf, TABLE_SHARDS_DEFAULT } from '@cardroom/contracts';
import {
  JetStreamApiError,
  type JetStreamManager,
  jetstreamManager,
  type StreamConfig,
  type StreamInfo,
} from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import type { Logger } from 'pino';
import { Archive } from './archive/archive.js';
import type { Bucket } from './archive/bucket.js';
import { Catalogue } from './archive/catalogue.js';
import { JetStream, REQUEST_TIMEOUT_MS } from './jet-stream.js';
import { PARTITIONS } from './partitions.js';
import { Requests } from './requests.js';
import { Shard, type ShardPlace } from './shard.js';
import type { Stream } from './stream.js';

const NAME_IN_USE = 10058;
const NO_SUCH_STREAM = 10059;
const SUBJECTS_IN_USE = 10065;

/** The stream that holds each shard's catalogue. */
export const ARCHIVE_CONFIG = { name: 'ARCHIVE', subjects: ['archive.*'], deny_delete: true };

/** While that stream's metadata has this key, no log can be opened. Its value says why. */
export const CLOSED_BECAUSE = 'cardroom.closed-because';

/** Says why a version of NATS is unsafe, alone or in a cluster, if it is. */
export function hazardOf(version: string, isCluster: boolean): string | undefined {
  const isBelow = (least: string): boolean => version.localeCompare(least, 'en', { numeric: true }) < 0;
  if (isBelow('2.10')) return `NATS ${version} cannot sync each write. Use 2.15.`;
  if (isCluster && isBelow('2.11'))
    return `In a NATS ${version} cluster, a node that restarts may never catch up. Use 2.15.`;
  return undefined;
}

function unless(code: number): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof JetStreamApiError && error.code === code) return undefined;
    throw error;
  };
}

/** How a shard's stream is made. Only the operator's login may purge, which is how the archiver trims. */
export function shardConfigOf({
  log,
  index,
  count,
}: ShardPlace): Pick<StreamConfig, 'name' | 'subjects' | 'deny_delete'> {
  return {
    name: streamOf(shardNameOf(log, index)),
    subjects: Array.from({ length: PARTITIONS / count }, (_, each) => `${log}.${each * count + index}.*`),
    deny_delete: true,
  };
}

interface StoreOptions {
  /** Where the archive's segments are. */
  readonly bucket?: Bucket | undefined;
  /** How many shards a new room's table log gets. A log that exists keeps those that it has. */
  readonly tableShards?: number;
}

/** Names the streams on one NATS connection, and creates those that are missing. */
export class EventStore {
  private readonly requests: Requests;

  constructor(
    private readonly nats: NatsConnection,
    private readonly replicas: number,
    private readonly logger: Logger,
    private readonly options: StoreOptions = {},
  ) {
    const hazard = hazardOf(nats.info?.version ?? '0', replicas > 1 || Boolean(nats.info?.cluster));
    if (hazard) throw new Error(hazard);
    this.requests = new Requests(nats);
  }

  /** A service's events, as its shards. */
  async log(log: LogName): Promise<Shard[]> {
    const { bucket, tableShards = TABLE_SHARDS_DEFAULT } = this.options;
    const closedBecause = (await this.info(ARCHIVE_CONFIG.name))?.config.metadata?.[CLOSED_BECAUSE];
    if (closedBecause) throw new Error(closedBecause);
    const first = await this.info(streamOf(shardNameOf(log, 0)));
    const count = first ? PARTITIONS / first.config.subjects.length : shardCountOf(log, tableShards);
    const entries = await this.open(ARCHIVE_CONFIG, 'archive.*');
    const shards: Shard[] = [];
    for (let index = 0; index < count; index++) {
      const place = { log, index, count };
      const config = shardConfigOf(place);
      const catalogue = new Catalogue(shardNameOf(log, index), entries);
      const stream = await this.open(config, `${log}.*.*`);
      // A stream that has lost all its data would reuse archived sequences. Trimming past its end makes it continue
      // after them.
      const archived = await catalogue.refresh();
      if (archived > 0 && (await stream.extent()).upTo < archived) await stream.trim(archived);
      shards.push(new Shard(place, stream, new Archive(log, catalogue, bucket)));
    }
    return shards;
  }

  /** The latest snapshot of each aggregate in a log. */
  snapshots(name: LogName): Promise<Stream> {
    return this.latestOnly(`${streamOf(name)}_SNAPSHOTS`, `snapshot.${name}.*`);
  }

  /** Which aggregates in a log have a deadline or an unfinished step. */
  active(name: LogName): Promise<Stream> {
    return this.latestOnly(`${streamOf(name)}_ACTIVE`, `active.${name}.*.*`);
  }

  leases(): Promise<Stream> {
    return this.latestOnly('LEASES', 'leases.*');
  }

  parked(): Promise<Stream> {
    return this.latestOnly('PARKED', 'parked.*.*');
  }

  /** What one server holds of all the streams, which is what its `max_file_store` limits. */
  async storedBytes(): Promise<number> {
    return (await (await this.manager()).getAccountInfo()).storage / this.replicas;
  }

  /** A stream that is not one of the above, for an operator's command. It is not created. */
  async existing(name: string, everything: string): Promise<Stream> {
    const { nats, logger } = this;
    return new JetStream({ nats, manager: await this.manager(), name, logger }, this.requests, everything);
  }

  async info(name: string): Promise<StreamInfo | undefined> {
    return (await this.manager()).streams.info(name).catch(unless(NO_SUCH_STREAM));
  }

  private manager(): Promise<JetStreamManager> {
    return jetstreamManager(this.nats, { timeout: REQUEST_TIMEOUT_MS, checkAPI: false });
  }

  private latestOnly(name: string, subject: string): Promise<Stream> {
    return this.open({ name, subjects: [subject], max_msgs_per_subject: 1 }, subject);
  }

  private async open(config: Partial<StreamConfig> & { name: string }, everything: string): Promise<Stream> {
    const { name } = config;
    // An existing stream is left as it is: an operator may have tuned it, and a service's login may not create streams.
    if (!(await this.info(name))) await this.create(config);
    return this.existing(name, everything);
  }

  private async create(config: Partial<StreamConfig> & { name: string }): Promise<void> {
    const { streams } = await this.manager();
    try {
      await streams.add({ num_replicas: this.replicas, ...config }).catch(unless(NAME_IN_USE));
    } catch (cause) {
      if (!(cause instanceof JetStreamApiError && cause.code === SUBJECTS_IN_USE)) throw cause;
      throw new Error(
        `Another stream has the subjects of ${config.name}. If an earlier release made this room, take a backup, ` +
          'and migrate it with "cardroom start", or "cardroom migrate" on servers of your own.',
        { cause },
      );
    }
  }
}
