import { LaunchError } from '@cardroom/launcher';
import { jetstream } from '@nats-io/jetstream';
import type { Progress } from '../progress.js';
import type { StreamAdmin } from '../stores/streams.js';
import { converted, type ConvertedMessage } from './convert.js';
import { FILLING, shardConfigsOf } from './new-shards.js';
import type { OldLog } from './old-logs.js';

/**
 * How many messages are sent before their answers are awaited: few enough that a server which syncs each one
 * answers the last in time.
 */
const UNANSWERED_MAX = 128;
const ANSWER_MS = 60_000;

/** Adds to each shard what it still lacks. */
export async function copyLog(
  { nats, streams }: StreamAdmin,
  old: OldLog,
  tableShards: number,
  progress: Progress,
): Promise<void> {
  const heads = await Promise.all(
    shardConfigsOf(old.name, tableShards).map(async ({ name }) => (await streams.info(name)).state.last_seq),
  );
  const client = jetstream(nats, { timeout: ANSWER_MS });
  // The guard is on the whole stream: if one message fails, none that was sent after it takes its place.
  const put = ({ subject, sequence, bytes }: ConvertedMessage): Promise<unknown> =>
    client
      .publish(`${FILLING}.${subject}`, bytes, { expect: { lastSequence: sequence - 1 }, retries: 1 })
      .catch((error: unknown) => {
        throw new LaunchError(
          `NATS did not store the copy of the ${old.name} log: ${String(error)}. Nothing is lost. Run this again to go on.`,
        );
      });
  const batch: ConvertedMessage[] = [];
  for await (const moved of converted(old, heads.length)) {
    progress.advance();
    if (moved.sequence <= (heads[moved.shard] ?? 0)) continue;
    if (batch.push(moved) === UNANSWERED_MAX) await Promise.all(batch.splice(0).map(put));
  }
  await Promise.all(batch.map(put));
}
