import { createInterface } from 'node:readline';
import { Parked, Snapshot, streamOf } from '@cardroom/contracts';
import { ActiveSet, type Stored, type Stream } from '@cardroom/event-log';
import { LaunchError } from '@cardroom/launcher';
import { jetstreamManager } from '@nats-io/jetstream';
import type { LogStreams, Streams } from '../stores/streams.js';
import type { Backup, WritePart } from './backup-folder.js';
import { files, type Manifest } from './manifest.js';

/** Few enough that a server which syncs each one answers the last in time. */
const UNANSWERED_MAX = 32;

interface Line {
  readonly subject: string;
  readonly sequence: number;
  readonly base64: string;
}

function lineOf({ subject, sequence, bytes }: Stored): string {
  return `${JSON.stringify({ subject, sequence, base64: Buffer.from(bytes).toString('base64') } satisfies Line)}\n`;
}

/** A log only grows, so it can be read up to the cut while play goes on. It has gaps only where it has lost commits. */
async function* commitsUpTo(
  { head = 0, hasGaps }: Partial<Manifest['logs'][string]>,
  name: string,
  log: Stream,
): AsyncIterable<string> {
  let last = 0;
  for await (const stored of log.read(`${name}.*.*`, 0)) {
    if (last === head || (stored.sequence !== last + 1 && !hasGaps)) break;
    yield lineOf(stored);
    last = stored.sequence;
  }
  if (last !== head) throw new LaunchError(`The ${name} log has lost its commit ${last + 1}.`);
}

async function* linesWhere(
  messages: AsyncIterable<Stored> | readonly Stored[],
  isKept: (bytes: Uint8Array) => boolean,
): AsyncIterable<string> {
  for await (const stored of messages) if (isKept(stored.bytes)) yield lineOf(stored);
}

export async function saveMessages(
  streams: Streams,
  logs: Manifest['logs'],
  write: WritePart,
): Promise<void> {
  const headOf = (name = ''): number => logs[name]?.head ?? 0;
  for (const { name, log, hosted } of streams.logs) {
    // One that was taken after the cut is left out: its aggregate is then loaded from the log.
    const snapshots = hosted?.snapshots.read(`snapshot.${name}.*`, 0) ?? [];
    await write(
      files.snapshots(name),
      linesWhere(snapshots, (bytes) => Snapshot.decode(bytes).sequence <= headOf(name)),
    );
    await write(files.log(name), commitsUpTo(logs[name] ?? {}, name, log));
  }
  const isBeforeCut = (bytes: Uint8Array): boolean => {
    const { subject, sequence } = Parked.decode(bytes);
    return sequence <= headOf(subject.split('.')[0]);
  };
  await write(files.parked, linesWhere(streams.parked.read('parked.*.*', 0), isBeforeCut));
}

async function* linesOf(backup: Backup, file: string): AsyncIterable<Line> {
  for await (const text of createInterface({ input: backup.read(file) })) yield JSON.parse(text) as Line;
}

async function* withFillers(lines: AsyncIterable<Line>, subject: string): AsyncIterable<Line> {
  let sequence = 1;
  for await (const line of lines) {
    for (; sequence < line.sequence; sequence++) yield { subject, sequence, base64: '' };
    sequence++;
    yield line;
  }
}

async function load(lines: AsyncIterable<Line>, stream: Stream, { inPlace = false } = {}): Promise<void> {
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

/** NATS cannot be told to skip a sequence. So each gap is filled, and purged before the stream is made to refuse that. */
async function loadWithGaps(
  { nats }: Streams,
  { name, log }: LogStreams,
  lines: AsyncIterable<Line>,
): Promise<void> {
  const { streams } = await jetstreamManager(nats);
  const { config } = await streams.info(streamOf(name));
  const filter = `${name}.gap.gap`;
  await streams.delete(config.name);
  await streams.add({ ...config, deny_purge: false });
  await load(withFillers(lines, filter), log, { inPlace: true });
  await streams.purge(config.name, { filter });
  await streams.update(config.name, config);
}

export async function loadMessages(streams: Streams, backup: Backup): Promise<void> {
  for (const each of streams.logs) {
    const { name, log, hosted } = each;
    const cut = backup.manifest.logs[name];
    if (!cut) continue;
    const commits = linesOf(backup, files.log(name));
    await (cut.hasGaps ? loadWithGaps(streams, each, commits) : load(commits, log, { inPlace: true }));
    if ((await log.head()) !== cut.head) throw new LaunchError(`The ${name} log did not come back whole.`);
    if (!hosted) continue;
    await load(linesOf(backup, files.snapshots(name)), hosted.snapshots);
    const active = new ActiveSet(name, hosted.active);
    for (const id of cut.active) await active.enter(id);
  }
  await load(linesOf(backup, files.parked), streams.parked);
}
