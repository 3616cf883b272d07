import type { Committed, Projection, Shard, Span } from '@cardroom/event-log';
import type { Logger } from '@cardroom/service-kit';
import type { Ledger } from '../ledger/ledger.js';
import { dueIn } from './effects.js';
import type { GameLog } from './game-log.js';
import type { PaymentsRepository } from './payments-repository.js';
import { ShardPayer } from './shard-payer.js';

/** Makes the payments that one game's log states. It never reads an event. */
export class Payer implements Projection<unknown> {
  readonly name: string;
  /**
   * Gathers commits for this long, because a pull from the log costs as much as dozens of commits that pay nothing.
   * The first commit after a pause is still read at once.
   */
  readonly lingerMs = 50;
  private readonly shards: readonly ShardPayer[];

  constructor(
    private readonly source: GameLog,
    private readonly ledger: Ledger,
    private readonly repository: PaymentsRepository,
    logger: Logger,
  ) {
    this.name = `${source.log.name}-payments`;
    this.shards = source.log.shards.map(
      ({ name }) => new ShardPayer(source, name, ledger, repository, logger),
    );
  }

  position(shard: Shard): Promise<number> {
    return this.payerOf(shard).position();
  }

  async isStopped(): Promise<boolean> {
    return (await Promise.all(this.shards.map((payer) => payer.isStopped()))).includes(true);
  }

  apply(commits: readonly Committed<unknown>[], { shard, to }: Span): Promise<'applied' | 'moved'> {
    return this.payerOf(shard).apply(commits, to);
  }

  /** A payment has the id of its event, so it is made once however often it is asked for. */
  async redo(commit: Committed<unknown>): Promise<void> {
    const { names, payments } = dueIn(this.source, commit);
    if (names.length > 0) await this.repository.name(new Map(names));
    await this.ledger.pay(payments);
  }

  private payerOf({ index, name }: Shard): ShardPayer {
    const payer = this.shards[index];
    if (!payer) throw new Error(`${this.name} does not follow ${name}.`);
    return payer;
  }
}
