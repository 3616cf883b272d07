import { aggregateIdIn, Parked, Snapshot } from '@cardroom/contracts';
import { partitionOf, type Shard, type Stored } from '@cardroom/event-log';
import { LaunchError } from '@cardroom/launcher';
import type { Progress } from '../progress.js';
import type { Streams } from '../stores/streams.js';
import type { Draft } from './draft.js';
import { files, type Manifest, type ShardCut, shardCutsOf } from './manifest.js';
import { lineOf } from './message-lines.js';

/**
 * A shard's commits up to the cut, as lines. Play and archiving may go on meanwhile. Throws at a gap, unless the
 * shard was known to have lost commits.
 */
async function* commitsIn(
  shard: Shard,
  { trimmedUpTo, head, hasGaps }: ShardCut,
  progress: Progress,
): AsyncIterable<string> {
  let last = trimmedUpTo;
  for await (const stored of shard.read(shard.everything, trimmedUpTo)) {
    if (stored.sequence > head || (stored.sequence !== last + 1 && !hasGaps)) break;
    yield lineOf(stored);
    progress.advance();
    last = stored.sequence;
  }
  if (last !== head) throw new LaunchError(`The log's shard ${shard.name} has lost its commit ${last + 1}.`);
}

async function* linesWhere(
  messages: AsyncIterable<Stored> | readonly Stored[],
  isKept: (stored: Stored) => boolean,
): AsyncIterable<string> {
  for await (const stored of messages) if (isKept(stored)) yield lineOf(stored);
}

/**
 * Saves the snapshots that precede the cut. Call it soon after the cut: a snapshot that play has replaced is left
 * out, and its aggregate must then be loaded from the log.
 */
export async function saveSnapshots(streams: Streams, logs: Manifest['logs'], draft: Draft): Promise<void> {
  for (const { name, shards, hosted } of streams.logs) {
    const isBeforeCut = ({ subject, bytes }: Stored): boolean => {
      const [aggregateId = ''] = aggregateIdIn(subject).split('~');
      const head = logs[name]?.shards[partitionOf(aggregateId) % shards.length]?.head ?? 0;
      try {
        return Snapshot.decode(bytes).sequence <= head;
      } catch {
        // A damaged snapshot is left out. Its service would ignore it too.
        return false;
      }
    };
    const snapshots = hosted?.snapshots.read(`snapshot.${name}.*`, 0) ?? [];
    await draft.write(files.snapshots(name), linesWhere(snapshots, isBeforeCut));
  }
}

export async function saveCommits(
  streams: Streams,
  logs: Manifest['logs'],
  draft: Draft,
  progress: Progress,
): Promise<void> {
  const cuts = shardCutsOf({ logs });
  progress.step(
    'Copying the log',
    [...cuts.values()].reduce((sum, cut) => sum + cut.head - cut.trimmedUpTo, 0),
  );
  for (const shard of streams.logs.flatMap(({ shards }) => shards)) {
    const cut = cuts.get(shard.name);
    if (cut) await draft.write(files.log(shard.name), commitsIn(shard, cut, progress));
  }
  const isParkedBeforeCut = ({ bytes }: Stored): boolean => {
    const { subject, sequence: number } = Parked.decode(bytes);
    const shards = streams.logs.find(({ name }) => name === subject.split('.')[0])?.shards ?? [];
    const shard = shards[(number - 1) % shards.length];
    return shard !== undefined && number <= shard.numberOf(cuts.get(shard.name)?.head ?? 0);
  };
  await draft.write(files.parked, linesWhere(streams.parked.read('parked.*.*', 0), isParkedBeforeCut));
}
