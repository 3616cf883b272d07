import type { Stored } from '@cardroom/event-log';
import { LaunchError } from '@cardroom/launcher';
import type { StreamAdmin } from '../stores/streams.js';
import { converted, type ConvertedMessage } from './convert.js';
import { shardConfigsOf } from './new-shards.js';
import type { OldLog } from './old-logs.js';

/** How many messages are read ahead in each shard. All the shards are read at once. */
const MESSAGES_AHEAD = 128;

function isCopyOf(moved: ConvertedMessage, copy: Stored): boolean {
  return (
    copy.sequence === moved.sequence &&
    copy.subject === moved.subject &&
    Buffer.compare(copy.bytes, moved.bytes) === 0
  );
}

/**
 * Reads an old log and its shards side by side, and gives each message once its copy has been seen. The shards must
 * have every message, in order, and nothing else. If they do not, they are removed, so that the next run starts anew.
 */
export async function* checked(
  admin: StreamAdmin,
  old: OldLog,
  tableShards: number,
): AsyncIterable<ConvertedMessage> {
  const names = shardConfigsOf(old.name, tableShards).map(({ name }) => name);
  const readers: AsyncIterator<Stored, undefined>[] = [];
  for (const name of names) {
    const shard = await admin.store.existing(name, '>');
    readers.push(
      shard.read('>', 0, MESSAGES_AHEAD)[Symbol.asyncIterator]() as AsyncIterator<Stored, undefined>,
    );
  }
  const discard = async (fault: string): Promise<never> => {
    for (const name of names) await admin.streams.delete(name);
    throw new LaunchError(
      `The copy of the ${old.name} log ${fault}. It was discarded, and the old log is whole. Run this again to copy anew.`,
    );
  };

  try {
    let count = 0;
    for await (const moved of converted(old, names.length)) {
      const copy = (await readers[moved.shard]?.next())?.value;
      if (!copy || !isCopyOf(moved, copy)) await discard(`differs at commit ${moved.old.sequence}`);
      count++;
      yield moved;
    }
    if (count !== old.messages) await discard(`has ${count} of its ${old.messages} commits`);
    for (const reader of readers)
      if ((await reader.next()).value) await discard('has a commit that the old log lacks');
  } finally {
    for (const reader of readers) await reader.return?.();
  }
}
