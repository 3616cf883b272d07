import { setTimeout as sleep } from 'node:timers/promises';
import { shardNameOf } from '@cardroom/contracts';
import { WALLET_LOG } from '@cardroom/contracts/wallet';
import { RIGHTS, SERVICE_NAMES } from '@cardroom/launcher';
import type pg from 'pg';

const CATCH_UP_MS = 10_000;
const LOOK_MS = 100;

const PROJECTED = SERVICE_NAMES.filter((name) => RIGHTS[name].hosts).map(
  (name) => `select '${name}_' || shard, sequence from ${RIGHTS[name].schema}.positions`,
);

const PASSED = `
  with reconciled as (
    select key as shard, (value->>'sequence')::bigint as sequence from wallet.checkpoint, json_each(mark::json->'shards')
    union all select $1, (mark->>'published')::bigint from wallet.checkpoint where mark is not null
  ), readers (shard, sequence) as (
    select shard, coalesce((select max(sequence) from wallet.paid_marks m where m.shard = r.shard), 0)
    from reconciled r where shard <> $1
    union all ${PROJECTED.join(' union all ')}
  )
  select shard, sequence::float8 as reconciled,
    least(sequence, (select min(sequence) from readers where readers.shard = reconciled.shard))::float8 as passed
  from reconciled`;

/** How far one shard has been dealt with. */
export interface Passed {
  readonly shard: string;
  /** The last sequence that a balanced reconciliation has passed. */
  readonly reconciled: number;
  /** The last that the wallet's payments and every projection in Postgres have passed too. */
  readonly passed: number;
}

/**
 * How far each shard may be archived. Waits up to 10 s for payments and projections that are behind the
 * reconciliation.
 */
export async function passedIn(postgres: pg.Client): Promise<Passed[]> {
  for (const untilMs = Date.now() + CATCH_UP_MS; ;) {
    const { rows } = await postgres.query<Passed>(PASSED, [shardNameOf(WALLET_LOG, 0)]);
    if (rows.every(({ reconciled, passed }) => passed === reconciled) || Date.now() >= untilMs) return rows;
    await sleep(LOOK_MS);
  }
}
