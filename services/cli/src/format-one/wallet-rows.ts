import { shardNameOf } from '@cardroom/contracts';
import { LaunchError } from '@cardroom/launcher';
import type pg from 'pg';
import type { Mark, Place, WalletPlace } from './wallet-place.js';

/**
 * The wallet's position and marks in an old log, under the old schema or the new. Undefined if it never read the
 * log, or its rows have been moved.
 */
export async function readOldPlace(postgres: pg.Client, log: string): Promise<Place | undefined> {
  // An operator who is no superuser may not look into the schema until the room has been provisioned.
  const table = await postgres.query(
    `select from pg_class join pg_namespace n on n.oid = relnamespace where nspname = 'wallet' and relname = 'paid_marks'`,
  );
  if (table.rowCount === 0) return undefined;
  const position = await postgres.query<{ sequence: number }>(
    'select sequence::float8 from wallet.log_positions p (name) where name = $1',
    [log],
  );
  const sequence = position.rows[0]?.sequence;
  if (sequence === undefined) return undefined;
  const marks = await postgres.query<Mark>(
    `select sequence::float8, aggregate_id as "aggregateId", version::float8, digest
     from wallet.paid_marks m (name) where name = $1 and sequence <= $2 order by 1`,
    [log, sequence],
  );
  return { sequence, marks: marks.rows };
}

/** Puts a row for each shard in the place of the log's, all at once. */
export async function movePlace(postgres: pg.Client, log: string, place: WalletPlace): Promise<void> {
  await postgres.query('begin');
  const { rows } = await postgres.query<{ sequence: number }>(
    'delete from wallet.log_positions where shard = $1 returning sequence::float8',
    [log],
  );
  if ((rows[0]?.sequence ?? 0) !== place.old.sequence)
    throw new LaunchError('A wallet of release 0.1.0 is still running. Stop it, and run this again.');
  await postgres.query('delete from wallet.paid_marks where shard = $1', [log]);
  for (const [index, { sequence, marks }] of place.inShards().entries()) {
    const shard = shardNameOf(log, index);
    // If the shard has a row, an earlier run has moved its position and marks already.
    const added = await postgres.query(
      'insert into wallet.log_positions values ($1, $2) on conflict do nothing',
      [shard, sequence],
    );
    for (const mark of added.rowCount ? marks : [])
      await postgres.query('insert into wallet.paid_marks values ($1, $2, $3, $4, $5)', [
        shard,
        mark.sequence,
        mark.aggregateId,
        mark.version,
        mark.digest,
      ]);
  }
  await postgres.query('commit');
}
