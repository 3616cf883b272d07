import { hash } from 'node:crypto';
import { ok, type Outcome, refuse } from '@cardroom/contracts';
import { type Loss, LOSS_RETURNS_MAX, type LossAcceptance, routeCall } from '@cardroom/contracts/api';
import { recoveryCalls, type Signed, type WalletEvent } from '@cardroom/contracts/wallet';
import type { Log } from '@cardroom/event-log';
import { Bus, forLongWork, oneAtATime } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { AuditedLog } from '../audit/audit.js';
import type { WalletDatabase, WalletSchema } from '../database/schema.js';
import { lockLedger } from '../ledger/lock.js';
import { OWN_LOG } from '../outbox/outbox.js';
import { GAME_LOGS, shardsOf } from '../payments/game-log.js';
import { Reconciler } from '../reconciliation/reconciler.js';
import { obstacleIn } from './obstacle.js';
import { RecordsWatch } from './records-watch.js';
import { readRecoveries } from './recoveries.js';
import { writeOff } from './write-off.js';

type Acceptance = LossAcceptance & Pick<Signed, 'author'>;

/**
 * How long the transaction may idle while the logs are read. The room is halted, so nothing else waits for the
 * ledger's lock.
 */
const IDLE_MAX_MS = 5 * 60_000;
const TRIAL = { reason: 'Trial', author: { id: 'trial', name: 'Trial' } };
const NOTHING_LOST = refuse('LOSS_NOT_FOUND', 'The ledger and the logs show no loss.');
const NOTHING_PAID = { recopied: 0, returns: [], returnCount: 0, returnTotal: 0 };

/** Shows an admin a loss of data, and accepts it. What is shown is a trial of the acceptance, rolled back. */
@Injectable()
export class LossCalls implements OnModuleInit {
  private readonly show = oneAtATime(() => this.tryWriteOff(undefined));

  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
    @Inject(GAME_LOGS) private readonly games: readonly AuditedLog[],
    @Inject(OWN_LOG) private readonly ownLog: Log<WalletEvent>,
    private readonly watch: RecordsWatch,
    private readonly reconciler: Reconciler,
  ) {}

  onModuleInit(): void {
    this.bus.serve(recoveryCalls.records, () => this.watch.latest());
    this.bus.serve(routeCall('loss'), () => this.show());
    this.bus.serve(routeCall('acceptLoss'), ({ body, bearer }) =>
      this.accept({ ...body, author: bearer.player }),
    );
  }

  private async accept(acceptance: Acceptance): Promise<Outcome<Loss>> {
    const { rows } = await sql<{ loss: Loss }>`
      select loss from wallet.recoveries where loss->>'id' = ${acceptance.id}
    `.execute(this.db);
    if (rows[0]) return ok(rows[0].loss);
    const outcome = await this.tryWriteOff(acceptance);
    await this.watch.look();
    return outcome;
  }

  private async tryWriteOff(acceptance: Acceptance | undefined): Promise<Outcome<Loss>> {
    const { games, ownLog } = this;
    const signs = await this.watch.look();
    if (signs.length === 0) return NOTHING_LOST;
    const { differences, differenceCount, positions } = await this.reconciler.reconcileFromCheckpoint();
    const shardPositions = positions.flatMap(({ shards = [] }) => shards);
    const obstacle = await obstacleIn(games);

    const transaction = await forLongWork(this.db).startTransaction().execute();
    try {
      await lockLedger(transaction, IDLE_MAX_MS);
      const found = { id: await this.stateId(transaction), signs, differences, differenceCount, obstacle };
      if (acceptance && acceptance.id !== found.id)
        return refuse('STALE_LOSS', 'The records are not as they were when you looked. Look again.', 'id');
      if (obstacle !== null)
        return acceptance ? refuse('CANNOT_ACCEPT', obstacle) : ok({ ...found, ...NOTHING_PAID });

      const recoveries = await readRecoveries(transaction);
      const { author, reason } = acceptance ?? TRIAL;
      const { recopied, returns, baseline } = await writeOff(transaction, {
        games,
        ownLog,
        recoveries,
        positions: shardPositions,
        author,
        reason,
      });
      const loss: Loss = {
        ...found,
        recopied,
        returns: returns.slice(0, LOSS_RETURNS_MAX),
        returnCount: returns.length,
        returnTotal: returns.reduce((sum, { amount }) => sum + amount, 0),
      };
      const heads = Object.fromEntries(shardPositions.map(({ shard, head }) => [shard, head]));
      await sql`
        insert into wallet.recoveries (number, kind, heads, baseline, loss)
        values (${recoveries.count + 1}, 'loss', ${JSON.stringify(heads)}, ${JSON.stringify(baseline)}, ${JSON.stringify(loss)})
      `.execute(transaction);
      if (acceptance) await transaction.commit().execute();
      return ok(loss);
    } finally {
      if (!transaction.isCommitted) await transaction.rollback().execute();
    }
  }

  /**
   * An id that changes with the ledger and with every log, so that an admin accepts only the loss that they were
   * shown.
   */
  private async stateId(transaction: WalletDatabase): Promise<string> {
    const { rows } = await sql`
      select (select count(*) from wallet.recoveries) as recoveries, (select max(position) from wallet.transfers) as head
    `.execute(transaction);
    const heads = await Promise.all(shardsOf(this.games).map(({ shard }) => shard.head()));
    return hash('sha256', JSON.stringify([rows, heads])).slice(0, 12);
  }
}
