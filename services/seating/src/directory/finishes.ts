import type { TournamentEvent } from '@cardroom/contracts/seating';
import type { Committed, Log } from '@cardroom/event-log';
import type { Kysely } from 'kysely';
import type { DirectoryTables } from './schema.js';

/** Notes where in the log each tournament last finished. */
export async function storeFinishes(
  db: Kysely<DirectoryTables>,
  commits: readonly Committed<TournamentEvent>[],
  log: Log<TournamentEvent>,
): Promise<void> {
  for (const { aggregateId, sequence, version, atMs, events } of commits) {
    if (!events.some(({ event }) => event.event?.$case === 'finished')) continue;
    const finish = { shard: log.shardOf(aggregateId).index, sequence, version, at_ms: atMs };
    await db
      .insertInto('finishes')
      .values({ tournament_id: aggregateId, ...finish })
      .onConflict((on) => on.column('tournament_id').doUpdateSet(finish))
      .execute();
  }
}
