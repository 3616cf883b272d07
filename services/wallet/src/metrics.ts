import type { WalletEvent } from '@cardroom/contracts/wallet';
import { counter, type Log, type Reading, sharedGauge } from '@cardroom/event-log';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, type RawBuilder, sql } from 'kysely';
import { onlyRow, type WalletSchema } from './database/schema.js';
import { Ledger } from './ledger/ledger.js';
import { lastPublished, OWN_LOG } from './outbox/outbox.js';
import { type LastRun, Runs } from './reconciliation/runs.js';

const countTransfers = counter('transfers', 'Transfers that this instance has posted');

/**
 * Gauges of the wallet's backlogs. They are read from the ledger by its indexes, so every instance reports the
 * same.
 */
@Injectable()
export class WalletMetrics implements OnModuleInit {
  constructor(
    private readonly db: Kysely<WalletSchema>,
    private readonly ledger: Ledger,
    private readonly runs: Runs,
    @Inject(OWN_LOG) private readonly log: Log<WalletEvent>,
  ) {}

  onModuleInit(): void {
    this.ledger.onPosted((transfers) => {
      for (const { kind } of transfers) countTransfers(1, { kind });
    });
    sharedGauge('outbox.lag_transfers', "Transfers that are not yet in the wallet's log", async () =>
      this.read(sql`select max(position) - ${await this.published()} from wallet.transfers`),
    );
    sharedGauge(
      'outbox.lag_seconds',
      "The age of the oldest transfer that is not yet in the wallet's log",
      async () =>
        this.ageOf(
          sql`select posted_at from wallet.transfers where position = ${(await this.published()) + 1}`,
        ),
    );
    sharedGauge(
      'pending_payments',
      'Payments that a log has promised and the ledger has refused so far. Those not yet read are the lag of a -payments projection',
      () => this.read(sql`select count(*) from wallet.unpaid`),
    );
    sharedGauge(
      'pending_payments.oldest_seconds',
      'The age of the oldest payment that the ledger has refused',
      () => this.ageOf(sql`select min(since) from wallet.unpaid`),
    );
    sharedGauge('open_holds', 'Stakes that are held and not yet settled or refunded', () =>
      this.read(sql`select count(*) from wallet.holds where outcome is null`),
    );
    sharedGauge('open_holds.oldest_seconds', 'The age of the oldest stake that is not yet settled', () =>
      this.ageOf(sql`select posted_at from wallet.transfers
        where position = (select min(placed_by) from wallet.holds where outcome is null)`),
    );
    sharedGauge('reconciliation.differences', 'How many differences the last reconciliation found', () =>
      this.ofLastRun((run) => run.differenceCount),
    );
    sharedGauge(
      'reconciliation.finished_seconds',
      'When the last reconciliation finished, in Unix time',
      () => this.ofLastRun((run) => run.finishedAtMs / 1000),
    );
    sharedGauge('reconciliation.duration_seconds', 'How long the last reconciliation took', () =>
      this.ofLastRun((run) => run.durationMs / 1000),
    );
  }

  private async ofLastRun(measure: (run: LastRun) => number): Promise<Reading[]> {
    const last = await this.runs.last();
    return last ? [[measure(last)]] : [];
  }

  private async published(): Promise<number> {
    return (await lastPublished(this.log)).position;
  }

  private ageOf(time: RawBuilder<unknown>): Promise<Reading[]> {
    return this.read(sql`extract(epoch from now() - (${time}))`);
  }

  /** Runs a query for one number. No row reads as 0. */
  private async read(query: RawBuilder<unknown>): Promise<Reading[]> {
    const { rows } = await sql<{ value: number }>`select greatest((${query}), 0)::float8 as value`.execute(
      this.db,
    );
    return [[onlyRow(rows).value]];
  }
}
