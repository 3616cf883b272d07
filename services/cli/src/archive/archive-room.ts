import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { carryCall, type SegmentEntry } from '@cardroom/contracts';
import { routeCall } from '@cardroom/contracts/api';
import {
  ActiveSet,
  type ArchiveJob,
  archiveShard,
  envelopeOf,
  type HostedLog,
  partitionOf,
} from '@cardroom/event-log';
import { LaunchError, type Stores } from '@cardroom/launcher';
import { Bus } from '@cardroom/service-kit/bus';
import { operator } from '@cardroom/service-kit/tokens';
import { pino } from 'pino';
import type { Progress } from '../progress.js';
import { spreadLeaders } from '../stores/leaders.js';
import { hasLostCommits } from '../stores/losses.js';
import { withPostgres } from '../stores/postgres-client.js';
import { type LogStreams, withStreams } from '../stores/streams.js';
import { type Passed, passedIn } from './passed.js';

const RECONCILING = { timeoutMs: 30 * 60_000, retryForMs: 5000 };
/** The limits on asking a service to carry an aggregate past a trim. They allow for another instance taking over. */
const CARRYING = { timeoutMs: 60_000, retryForMs: 8000 };
const TRIES = 3;
const TRY_GAP_MS = 1000;
const NAMED_MAX = 10;

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 1 });

/**
 * Archives and trims every shard, as far as is safe. A shard that fails does not stop the others: all faults are
 * thrown together at the end.
 */
export function archiveRoom(
  stores: Stores,
  keepMs: number,
  progress: Progress,
): Promise<{ summary: string }> {
  if (!stores.archive.archive)
    throw new LaunchError('The room has no archive, so nothing is trimmed. Set CARDROOM_ARCHIVE.');
  const beforeMs = Date.now() - keepMs;
  return withStreams(stores, async ({ nats, logs }) => {
    const bus = new Bus(nats, pino({ enabled: false }));
    const { fault } = await spreadLeaders(nats);
    if (fault) progress.say(`warning: The shards' leaders could not be spread. ${fault}`);
    progress.step('Reconciling');
    const faults = await reconcile(bus);
    const passed = await withPostgres(stores.postgresUrl, passedIn);
    const done = { commits: 0, bytes: 0 };
    for (const log of logs) {
      for (const shard of log.shards) {
        const onSegment = ({ commits, size }: SegmentEntry): void => {
          [done.commits, done.bytes] = [done.commits + commits, done.bytes + size];
          progress.advance(commits);
        };
        progress.step(`Archiving the commits of ${shard.name}`);
        const own = passed.find((each) => each.shard === shard.name);
        const job = { shard, hosted: hostedOf(log, bus), beforeMs, onSegment };
        if (own)
          await archiveAndTrim(job, own, stores).catch((error: unknown) =>
            faults.push(faultOf(shard.name, error)),
          );
      }
    }
    const summary = `Archived ${figure(done.commits)} commits in ${figure(done.bytes / 1e6)} MB.`;
    if (faults.length > 0) throw new LaunchError([summary, ...faults].join('\n'));
    return { summary: `${summary} The log is trimmed up to ${new Date(beforeMs).toISOString()}.` };
  });
}

/**
 * Only commits that a balanced reconciliation has read may be trimmed, so one is run first. Returns a fault if the
 * books differ.
 */
async function reconcile(bus: Bus): Promise<string[]> {
  const request = { bearer: operator('admin'), commandId: randomUUID(), params: undefined, body: undefined };
  const books = await bus.call(
    routeCall('reconciliation'),
    { ...request, query: { since: 'checkpoint' } },
    RECONCILING,
  );
  if (!books.ok)
    throw new LaunchError(`Nothing was archived. The room must be running. ${books.refusal.message}`);
  return books.value.balanced
    ? []
    : ['The books do not balance, so all since they last did stays in the log. See "cardroom reconcile".'];
}

function hostedOf({ name, hosted }: LogStreams, bus: Bus): HostedLog | undefined {
  return (
    hosted && {
      snapshots: hosted.snapshots,
      active: new ActiveSet(name, hosted.active),
      carry: async (aggregateId, upTo) =>
        (await bus.call(carryCall(name, partitionOf(aggregateId)), { aggregateId, upTo }, CARRYING)).ok,
    }
  );
}

/** Throws if anything that is old enough stays in the stream. */
async function archiveAndTrim(
  job: Omit<ArchiveJob, 'upTo'>,
  { passed, reconciled }: Passed,
  { postgresUrl }: Stores,
): Promise<void> {
  const { shard, beforeMs } = job;
  // A lost file of the stream may yet be put back, but a segment that was written without its commits would lack
  // them for good.
  if (await withPostgres(postgresUrl, (postgres) => hasLostCommits(postgres, shard)))
    throw new Error('It has lost commits. See "cardroom admin loss".');
  for (let tries = 1; ; tries++) {
    // The last commit that was passed stays in the stream, because the wallet reads it regularly to detect a loss.
    const { heldBy } = await archiveShard({ ...job, upTo: passed - 1 });
    if (heldBy.length === 0) break;
    if (tries === TRIES)
      throw new Error(
        `Its service has not let go of ${heldBy.slice(0, NAMED_MAX).join(', ')}. Run this again.`,
      );
    await sleep(TRY_GAP_MS);
  }
  const waiting = passed < reconciled && (await shard.stream.at(passed + 1));
  if (waiting && envelopeOf(waiting).atMs <= beforeMs)
    throw new Error("A projection, or the wallet's payments, have not reached its old commits.");
}

function faultOf(shard: string, error: unknown): string {
  return `${shard} is not fully trimmed: ${error instanceof Error ? error.message : String(error)}`;
}
