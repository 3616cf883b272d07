import type { LogPosition, Reconciliation, ShardPosition, WalletEvent } from '@cardroom/contracts/wallet';
import type { Log } from '@cardroom/event-log';
import { forLongWork, oneAtATime } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { AuditedLog } from '../audit/audit.js';
import type { WalletSchema } from '../database/schema.js';
import { lastPublished, OWN_LOG, type Published } from '../outbox/outbox.js';
import { GAME_LOGS } from '../payments/game-log.js';
import { type Baseline, readRecoveries } from '../recovery/recoveries.js';
import { type Checkpoint, fitsLogs, originOf } from './checkpoint.js';
import { Findings } from './findings.js';
import { escrowDifferences, ledgerChecks, stuckHolds, unclaimedTransfers } from './ledger-checks.js';
import { comparePublished } from './published-comparison.js';
import { type Compared, ShardComparison } from './shard-comparison.js';
import { Worksheet } from './worksheet.js';

/**
 * A run starts again when another run replaces its checkpoint. After this many tries it runs in full, which needs
 * no checkpoint.
 */
const ATTEMPTS_MAX = 5;

function positionOf(log: string, shards: ShardPosition[]): LogPosition {
  const sum = (of: (shard: ShardPosition) => number): number =>
    shards.reduce((total, each) => total + of(each), 0);
  const hasLost = shards.some(({ lostAfter }) => lostAfter !== undefined);
  return {
    log,
    consumed: sum(({ consumed }) => consumed),
    head: sum(({ head }) => head),
    lostAfter: hasLost ? sum(({ lostAfter, head }) => lostAfter ?? head) : undefined,
    shards,
  };
}

/** Compares the ledger with the games' logs, and with itself. */
@Injectable()
export class Reconciler implements OnModuleDestroy {
  /** Reads all of every log, and the whole ledger. */
  readonly reconcile = oneAtATime(() => this.runInFull());
  /** Reads only what has happened since the books last balanced. */
  readonly reconcileFromCheckpoint = oneAtATime(() => this.run(ATTEMPTS_MAX));
  /** How many of the games' commits a full run has read, while one is under way. */
  progress: { read: number; total: number } | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Kysely<WalletSchema>,
    @Inject(GAME_LOGS) private readonly games: readonly AuditedLog[],
    @Inject(OWN_LOG) private readonly ownLog: Log<WalletEvent>,
  ) {}

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async runInFull(): Promise<Reconciliation> {
    const heads = await Promise.all(this.games.flatMap(({ log }) => log.shards.map((shard) => shard.head())));
    const progress = (this.progress = { read: 0, total: heads.reduce((sum, head) => sum + head, 0) });
    return this.run(0, () => progress.read++).finally(() => (this.progress = undefined));
  }

  private async run(
    triesFromCheckpoint: number,
    onCommit = (): unknown => undefined,
  ): Promise<Reconciliation> {
    const mayStartFrom = async (checkpoint: Checkpoint): Promise<boolean> =>
      triesFromCheckpoint > 0 && (await fitsLogs(checkpoint, this.games));
    const { baseline } = await readRecoveries(this.db);
    // The wallet's log is read before the ledger's snapshot, so a ledger that is behind it has really lost
    // transfers.
    const published = await lastPublished(this.ownLog);
    const result = await Worksheet.use(
      forLongWork(this.db),
      originOf(baseline, this.games),
      mayStartFrom,
      (worksheet) => this.compareAll(worksheet, published, baseline, onCommit),
    );
    return result ?? this.run(triesFromCheckpoint - 1, onCommit);
  }

  private async compareAll(
    worksheet: Worksheet,
    published: Published,
    baseline: Baseline,
    onCommit: () => void,
  ): Promise<Reconciliation | undefined> {
    const { signal } = this.stopping;
    const findings = new Findings();
    const { head, transferId } = worksheet.snapshot;
    if (published.position > head) {
      const message = `Transfers up to ${published.position} were published, and the ledger now ends at ${head}.`;
      findings.add({ code: 'LEDGER_LOST_TAIL', account: '', amount: 0, message });
    }

    const shards: Compared[] = [];
    const positions: LogPosition[] = [];
    for (const game of this.games) {
      const own: Compared[] = [];
      for (const shard of game.log.shards)
        own.push(await new ShardComparison(game, shard, worksheet, findings).run(signal, onCommit));
      shards.push(...own);
      positions.push(
        positionOf(
          game.log.name,
          own.map(({ position }) => position),
        ),
      );
    }
    await comparePublished(this.ownLog, published.head.sequence, worksheet, findings, signal);
    await worksheet.finishNotes();

    const stretch = { after: worksheet.from.position, head };
    const prefixes = this.games.flatMap(({ accountPrefix }) => accountPrefix ?? []);
    const checks = [
      unclaimedTransfers(
        { after: Math.max(stretch.after, baseline.position), head },
        worksheet.from.provisional,
      ),
      ...prefixes.map((prefix) => escrowDifferences(stretch, prefix)),
      stuckHolds(stretch),
      ...ledgerChecks(stretch),
    ];
    for (const check of checks) {
      signal.throwIfAborted();
      findings.addRows(await worksheet.differences(check));
    }

    const totals = await worksheet.totals();
    const result = {
      differences: findings.listed,
      differenceCount: findings.count,
      positions,
      fromPosition: stretch.after,
      ledgerPosition: head,
      transfers: head,
      finishedAtMs: Date.now(),
      ...totals,
    };
    const isFiled = await worksheet.file(result, {
      position: head,
      transferId,
      shards: Object.fromEntries(shards.map(({ position, mark }) => [position.shard, mark])),
      published: published.head.sequence,
      provisional: shards.flatMap(({ provisional }) => provisional),
      ...totals,
    });
    return isFiled ? result : undefined;
  }
}
