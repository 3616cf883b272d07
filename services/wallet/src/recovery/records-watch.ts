import { type Outcome, type Records, ROOM_HALTED } from '@cardroom/contracts';
import { type Reconciliation, type WalletEvent } from '@cardroom/contracts/wallet';
import { type Log, pause, sharedGauge } from '@cardroom/event-log';
import { Health, InjectLogger, type Logger, oneAtATime } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { WalletSchema } from '../database/schema.js';
import { Ledger, UNCHECKED } from '../ledger/ledger.js';
import { OWN_LOG } from '../outbox/outbox.js';
import { GAME_LOGS, type GameLog, shardsOf } from '../payments/game-log.js';
import { Reconciler } from '../reconciliation/reconciler.js';
import { Runs } from '../reconciliation/runs.js';
import { signOfLostCauses, signOfLostCommits, signOfLostTransfers } from './loss-signs.js';
import { readRecoveries, type Recoveries, recoveryOf } from './recoveries.js';

const LOOK_EVERY_MS = 1000;
/**
 * How many comparisons in a row must show a loss. A NATS node may answer from old data for a moment after an
 * election.
 */
const LOOKS_BEFORE_HALTING = 4;

function lossesIn(run: Reconciliation | undefined): string[] {
  return (
    run?.differences.filter(({ code }) => code.endsWith('_LOST_TAIL')).map(({ message }) => message) ?? []
  );
}

/**
 * Lets the ledger and the games work only while neither the ledger nor a log is seen to have lost data. It stores
 * nothing, so a room whose missing files are put back goes on by itself.
 */
@Injectable()
export class RecordsWatch implements OnModuleInit, OnModuleDestroy {
  /** Compares the records as they are now, and gives the signs of a loss. */
  readonly look = oneAtATime(() => this.compare());
  /** The last verdict. Undefined before the first comparison, and while a loss is suspected but not yet certain. */
  private records: Records | undefined;
  private badLooks = 0;
  /**
   * Set, to the count of recoveries so far, once this instance has confirmed a loss that a stored reconciliation
   * reports.
   */
  private confirmedAt: number | undefined;
  private readonly stopping = new AbortController();

  constructor(
    private readonly db: Kysely<WalletSchema>,
    @Inject(GAME_LOGS) private readonly games: readonly GameLog[],
    @Inject(OWN_LOG) private readonly ownLog: Log<WalletEvent>,
    private readonly ledger: Ledger,
    private readonly reconciler: Reconciler,
    private readonly runs: Runs,
    private readonly health: Health,
    @InjectLogger() private readonly logger: Logger,
  ) {
    ledger.stoppedBy = UNCHECKED;
  }

  onModuleInit(): void {
    this.health.needs('records', () => Promise.resolve(this.records !== undefined));
    sharedGauge('room.halted', '1 while the room is halted for a loss of data', () => [
      [Number(this.records?.halted ?? 0)],
    ]);
    void this.keepLooking();
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  async latest(): Promise<Outcome<Records>> {
    // Another instance may just have accepted the loss, and an old answer would halt the room again.
    if (this.records?.halted && (await readRecoveries(this.db)).count !== this.records.recoveries)
      await this.look();
    return this.records ? { ok: true, value: this.records } : UNCHECKED;
  }

  private async keepLooking(): Promise<void> {
    const { signal } = this.stopping;
    let wasFailing = false;
    while (!signal.aborted) {
      try {
        await this.look();
        wasFailing = false;
      } catch (err) {
        // A store that is down has lost nothing, so the last finding stands.
        if (!wasFailing) this.logger.warn({ err }, 'The ledger and the logs could not be compared');
        wasFailing = true;
      }
      await pause(LOOK_EVERY_MS, signal);
    }
  }

  private async compare(): Promise<string[]> {
    const recoveries = await readRecoveries(this.db);
    const signs = await this.signsUnder(recoveries);
    this.badLooks = signs.length > 0 ? this.badLooks + 1 : 0;
    const halted = this.badLooks >= LOOKS_BEFORE_HALTING;
    if (this.badLooks === LOOKS_BEFORE_HALTING)
      this.logger.error({ signs }, 'The room is halted, because data was lost. See "cardroom admin loss"');
    const shards = shardsOf(this.games).map(({ shard }) => recoveryOf(shard.name, recoveries));
    this.records =
      halted || signs.length === 0 ? { halted, recoveries: recoveries.count, shards } : undefined;
    this.ledger.stoppedBy = halted ? ROOM_HALTED : signs.length > 0 ? UNCHECKED : undefined;
    return signs;
  }

  private async signsUnder({ baseline, count }: Recoveries): Promise<string[]> {
    const { db, games } = this;
    const wasSound = this.records?.halted === false;
    const found = await Promise.all([
      signOfLostTransfers(db, this.ownLog),
      ...games.map(async (game) => {
        const { shards } = game.log;
        const signs = await Promise.all(shards.map((shard) => signOfLostCommits(db, game, shard, baseline)));
        return signs.some(Boolean) || wasSound ? signs : signOfLostCauses(db, game, baseline);
      }),
    ]);
    const signs = found.flat().filter((sign) => sign !== undefined);
    return signs.length > 0 ? signs : this.reconciledSigns(count);
  }

  /**
   * The losses that the last reconciliation found, which include older ones that a log has since grown over. Its
   * result may be out of date, so one fresh run confirms it.
   */
  private async reconciledSigns(recoveries: number): Promise<string[]> {
    let signs = lossesIn(await this.runs.lastResult());
    if (signs.length > 0 && this.confirmedAt !== recoveries)
      signs = lossesIn(await this.reconciler.reconcileFromCheckpoint());
    this.confirmedAt = signs.length > 0 ? recoveries : undefined;
    return signs;
  }
}
