import type { TournamentEvent } from '@cardroom/contracts/seating';
import type { Committed, Log } from '@cardroom/event-log';
import { type Kysely, sql } from 'kysely';
import type { DirectoryTables } from './schema.js';

interface Link {
  readonly entrantId: string;
  /** Empty when the entrant is unlinked. */
  readonly accountId: string;
}

function linksIn({ event }: TournamentEvent): Link[] {
  if (event?.$case === 'playersEntered')
    return event.value.players.flatMap(({ id, accountId }) =>
      accountId ? [{ entrantId: id, accountId }] : [],
    );
  if (event?.$case !== 'playerChanged' || event.value.accountId === undefined) return [];
  return [{ entrantId: event.value.playerId, accountId: event.value.accountId }];
}

/** Lists a live entry under the member that its entrant is linked to, and under nobody else. */
export async function storeLinks(
  db: Kysely<DirectoryTables>,
  commits: readonly Committed<TournamentEvent>[],
  log: Log<TournamentEvent>,
): Promise<void> {
  for (const commit of commits)
    for (const { entrantId, accountId } of commit.events.flatMap(({ event }) => linksIn(event))) {
      const entry = { tournament_id: commit.aggregateId, entrant_id: entrantId };
      for (const table of ['entries', 'entrant_links'] as const)
        await db
          .deleteFrom(table)
          .where((row) => row.and(entry))
          .execute();
      if (accountId === '') continue;
      await db
        .insertInto('entrant_links')
        .values({ ...entry, account_id: accountId })
        .execute();
      await db
        .insertInto('entries')
        .values({ ...entry, player_id: accountId, ordinal: log.ordinalOf(commit) })
        // The member's earlier entry was withdrawn.
        .onConflict((on) =>
          on.columns(['player_id', 'tournament_id']).doUpdateSet({ entrant_id: sql`excluded.entrant_id` }),
        )
        .execute();
    }
}
