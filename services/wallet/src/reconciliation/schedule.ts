import { once } from 'node:events';
import type { Reconciliation } from '@cardroom/contracts/wallet';
import { ArchiveError, type Lease, Leases, pause } from '@cardroom/event-log';
import { CONFIG, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import type { WalletConfig } from '../config.js';
import { Reconciler } from './reconciler.js';
import { type LastRun, Runs } from './runs.js';

const HOUR_MS = 3_600_000;
/** While the books differ each run is a long one, and must leave the database to the games most of the time. */
const REST_PER_WORK = 4;

type Timing = Pick<WalletConfig, 'reconcileSeconds' | 'fullReconcileHours'>;

/**
 * When the next run is due. It follows from the stored last run, so a restart or a takeover neither skips a run nor
 * adds one.
 */
export function nextRun(last: LastRun | undefined, timing: Timing): { inMs: number; isFull: boolean } {
  if (!last) return { inMs: 0, isFull: true };
  const busyMs = last.differenceCount > 0 ? last.durationMs * REST_PER_WORK : 0;
  return {
    inMs: Math.max(timing.reconcileSeconds * 1000, busyMs) - last.ageMs,
    isFull: (last.fullAgeMs ?? Infinity) >= timing.fullReconcileHours * HOUR_MS,
  };
}

/** Reconciles without being asked, on one instance at a time. */
@Injectable()
export class Schedule implements OnModuleInit {
  private fullNotBeforeMs = 0;

  constructor(
    private readonly leases: Leases,
    private readonly reconciler: Reconciler,
    private readonly runs: Runs,
    @Inject(CONFIG) private readonly config: WalletConfig,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.leases.share('reconciliation', async (lease) => {
      if (lease.signal.aborted) return;
      // A run does no harm without the lease, so handing that over does not wait for it.
      if (this.config.reconcileSeconds > 0) void this.keepReconciling(lease);
      await once(lease.signal, 'abort');
    });
  }

  private async keepReconciling({ signal }: Lease): Promise<void> {
    while (!signal.aborted) await pause(await this.reconcileIfDue(signal), signal);
  }

  /**
   * Reconciles in full. If the archive cannot be read, reconciles from the checkpoint instead, so that today's play
   * is still checked.
   */
  private reconcileAll(): Promise<Reconciliation> {
    return this.reconciler.reconcile().catch((err: unknown) => {
      if (!(err instanceof ArchiveError)) throw err;
      this.fullNotBeforeMs = Date.now() + HOUR_MS;
      this.logger.error({ err }, 'A full reconciliation could not read the archive');
      return this.reconciler.reconcileFromCheckpoint();
    });
  }

  /** Reconciles if a run is due, and returns how many milliseconds to wait before the next call. */
  private async reconcileIfDue(signal: AbortSignal): Promise<number> {
    const { reconciler, config } = this;
    try {
      const { inMs, isFull } = nextRun(await this.runs.last(), config);
      if (inMs > 0) return Math.min(Math.ceil(inMs), config.reconcileSeconds * 1000);
      const { differenceCount, differences } = await (isFull && Date.now() >= this.fullNotBeforeMs
        ? this.reconcileAll()
        : reconciler.reconcileFromCheckpoint());
      if (differenceCount > 0)
        this.logger.error({ differenceCount, first: differences[0] }, 'The books do not balance');
      return 0;
    } catch (err) {
      if (!signal.aborted) this.logger.warn({ err }, 'A scheduled reconciliation did not finish');
      return config.reconcileSeconds * 1000;
    }
  }
}
