import type { ShardRecovery } from '@cardroom/contracts';
import { sql } from 'kysely';
import type { WalletDatabase } from '../database/schema.js';

/** Where a shard ended when a loss was accepted. */
export interface ShardEnd {
  readonly sequence: number;
  /** The digest of the shard's last commit, in the form that a checkpoint has. */
  readonly digest: string;
  /** How many commits it was known to lack. */
  readonly missing: number;
  readonly versionMin: number;
}

/** The records as an accepted loss left them, with no chips in any game. What lies before it is not compared again. */
export interface Baseline {
  readonly position: number;
  /** The last sequence of the wallet's own log. */
  readonly published: number;
  readonly shards: Readonly<Partial<Record<string, ShardEnd>>>;
}

const NO_LOSS: Baseline = { position: 0, published: 0, shards: {} };

export interface Recoveries {
  readonly count: number;
  readonly baseline: Baseline;
  /** Each shard's last sequence, if the latest recovery was a restore. */
  readonly restoredHeads: Readonly<Partial<Record<string, number>>>;
}

export async function readRecoveries(db: WalletDatabase): Promise<Recoveries> {
  const { rows } = await sql<{
    count: number;
    baseline: Baseline | null;
    restored: Record<string, number> | null;
  }>`
    select number as count, case when kind = 'restore' then heads end as restored,
      (select baseline from wallet.recoveries where kind = 'loss' order by number desc limit 1) as baseline
    from wallet.recoveries order by number desc limit 1
  `.execute(db);
  const [last] = rows;
  return {
    count: last?.count ?? 0,
    baseline: last?.baseline ?? NO_LOSS,
    restoredHeads: last?.restored ?? {},
  };
}

export function recoveryOf(shard: string, { baseline, restoredHeads }: Recoveries): ShardRecovery {
  const { sequence = 0, versionMin = 0 } = baseline.shards[shard] ?? {};
  return { shard, restoredUpTo: restoredHeads[shard] ?? 0, lostUpTo: sequence, versionMin };
}
