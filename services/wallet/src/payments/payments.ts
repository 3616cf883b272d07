import { type Lease, Leases, pause } from '@cardroom/event-log';
import { Health, LogRuntime, InjectLogger, type Logger } from '@cardroom/service-kit';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { Ledger } from '../ledger/ledger.js';
import { GAME_LOGS, type GameLog } from './game-log.js';
import { Payer } from './payer.js';
import { PaymentsRepository } from './payments-repository.js';

const RETRY_EVERY_MS = 2000;
const RETRY_PAGE = 100;

/** Follows every game's log, and goes on trying the payments that could not be made. */
@Injectable()
export class Payments implements OnModuleInit {
  constructor(
    @Inject(GAME_LOGS) private readonly games: readonly GameLog[],
    private readonly runtime: LogRuntime,
    private readonly health: Health,
    private readonly leases: Leases,
    private readonly ledger: Ledger,
    private readonly repository: PaymentsRepository,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  async onModuleInit(): Promise<void> {
    for (const source of this.games) {
      const payer = new Payer(source, this.ledger, this.repository, this.logger);
      await this.runtime.project(source.log, payer);
      this.health.needs(payer.name, async () => !(await payer.isStopped()));
    }
    this.leases.share('unpaid', (lease) => this.retryUnpaid(lease));
  }

  private async retryUnpaid({ signal }: Lease): Promise<void> {
    let afterId = '';
    while (!signal.aborted) {
      const payments = await this.repository.unpaid(afterId, RETRY_PAGE);
      if (payments.length > 0 && !this.ledger.stoppedBy) await this.ledger.pay(payments);
      afterId = payments[RETRY_PAGE - 1]?.id ?? '';
      await pause(RETRY_EVERY_MS, signal);
    }
  }
}
