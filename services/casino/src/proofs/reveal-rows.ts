import { type CasinoEvent, SpinRevealed } from '@cardroom/contracts/casino';
import type { Committed } from '@cardroom/event-log';
import { revealIn } from '@cardroom/roulette/table';
import type { Kysely } from 'kysely';
import type { ListingTables } from '../listings/schema.js';

/** Keeps each finished round's secret and seeds. They are public by then, so they are not sealed. */
export async function storeReveals(
  db: Kysely<ListingTables>,
  commits: readonly Committed<CasinoEvent>[],
): Promise<void> {
  const rows = commits.flatMap(({ aggregateId, events }) =>
    events.flatMap(({ event }) => {
      const revealed = revealIn(event);
      if (!revealed) return [];
      const reveal = Buffer.from(SpinRevealed.encode(revealed).finish());
      return { table_id: aggregateId, round: revealed.round, reveal };
    }),
  );
  if (rows.length > 0) await db.insertInto('reveals').values(rows).execute();
}

export async function findReveal(
  db: Kysely<ListingTables>,
  tableId: string,
  round: number,
): Promise<SpinRevealed | undefined> {
  const query = db
    .selectFrom('reveals')
    .select('reveal')
    .where('table_id', '=', tableId)
    .where('round', '=', round);
  const row = await query.executeTakeFirst();
  return row && SpinRevealed.decode(row.reveal);
}
