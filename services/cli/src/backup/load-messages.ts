import { type SegmentEntry, streamOf } from '@cardroom/contracts';
import { ActiveSet, type Shard, shardConfigOf, type Stream } from '@cardroom/event-log';
import { LaunchError } from '@cardroom/launcher';
import { jetstreamManager } from '@nats-io/jetstream';
import type { Streams } from '../stores/streams.js';
import type { Backup } from './backup-folder.js';
import { files, type Manifest, type ShardCut } from './manifest.js';
import { type Line, linesOf } from './message-lines.js';

/**
 * How many messages are sent before their answers are awaited: few enough that a server which syncs each one
 * answers the last in time.
 */
const UNANSWERED_MAX = 32;

/** Puts the backup's shards in the place of a room's empty ones, each beginning where its archive ends. */
export async function remakeShards({ nats, logs }: Streams, manifest: Manifest): Promise<void> {
  const { streams } = await jetstreamManager(nats);
  for (const { name: log, shards } of logs) {
    const cuts = manifest.logs[log]?.shards;
    if (!cuts) continue;
    // The old streams' settings are kept, since an operator may have tuned them.
    const old = await Promise.all(
      shards.map(async ({ name }) => (await streams.info(streamOf(name))).config),
    );
    for (const { name } of old) await streams.delete(name);
    for (const [index, { trimmedUpTo }] of cuts.entries()) {
      const config = shardConfigOf({ log, index, count: cuts.length });
      await streams.add({ ...(old[index] ?? old[0]), ...config, first_seq: trimmedUpTo + 1 });
    }
  }
}

/** Stores a backup's messages in a stream. With `inPlace`, throws unless each gets the sequence that it had. */
export async function loadLines(
  lines: AsyncIterable<Line>,
  stream: Stream,
  { inPlace = false } = {},
): Promise<void> {
  const put = async ({ subject, sequence, base64 }: Line): Promise<void> => {
    const stored = await stream.put(subject, Buffer.from(base64, 'base64'));
    // Snapshots, projections and the ledger all point into a log by sequence.
    if (inPlace && stored !== sequence)
      throw new LaunchError(
        `Commit ${sequence} on ${subject} was stored as ${stored}. Is a service running?`,
      );
  };
  const batch: Line[] = [];
  for await (const line of lines)
    if (batch.push(line) === UNANSWERED_MAX) await Promise.all(batch.splice(0).map(put));
  await Promise.all(batch.map(put));
}

/** NATS cannot be told to skip a sequence. So each gap is filled with messages on `subject`, to be purged. */
export async function* withFillers(
  lines: AsyncIterable<Line>,
  subject: string,
  after = 0,
): AsyncIterable<Line> {
  let sequence = after + 1;
  for await (const line of lines) {
    for (; sequence < line.sequence; sequence++) yield { subject, sequence, base64: '' };
    sequence++;
    yield line;
  }
}

async function loadShard({ nats }: Streams, shard: Shard, cut: ShardCut, backup: Backup): Promise<void> {
  const { name, archive } = shard;
  for await (const entry of linesOf<SegmentEntry>(backup, files.catalogue(name)))
    await archive.catalogue.record(entry);
  // No aggregate's id has a `~`, so purging the fillers' subject removes no commit.
  const filter = `${shard.log}.${shard.index}.~gap`;
  const commits = withFillers(linesOf(backup, files.log(name)), filter, cut.trimmedUpTo);
  await loadLines(commits, shard.stream, { inPlace: true });
  if (cut.hasGaps) await (await jetstreamManager(nats)).streams.purge(streamOf(name), { filter });
  if ((await shard.head()) !== cut.head)
    throw new LaunchError(`The log's shard ${name} did not come back whole.`);
}

/**
 * Loads the backup's commits, snapshots, active sets and parked commits into the streams that `remakeShards` has
 * made.
 */
export async function loadMessages(streams: Streams, backup: Backup<Manifest>): Promise<void> {
  for (const { name, shards, hosted } of streams.logs) {
    const log = backup.manifest.logs[name];
    if (!log) continue;
    for (const shard of shards) {
      const cut = log.shards[shard.index];
      if (cut) await loadShard(streams, shard, cut, backup);
    }
    if (!hosted) continue;
    await loadLines(linesOf(backup, files.snapshots(name)), hosted.snapshots);
    const active = new ActiveSet(name, hosted.active);
    for (const id of log.active) await active.enter(id);
  }
  await loadLines(linesOf(backup, files.parked), streams.parked);
}
