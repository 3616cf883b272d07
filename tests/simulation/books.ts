import { refuse } from '@cardroom/contracts';
import { protectionCalls, walletCalls } from '@cardroom/contracts/wallet';
import type { Health } from '@cardroom/service-kit';
import { openGameLogs } from '../../services/wallet/src/games.js';
import { ISSUANCE, playerAccount } from '../../services/wallet/src/ledger/accounts.js';
import { Batch, type NewTransfer } from '../../services/wallet/src/ledger/batch.js';
import type { FirstAnswer, Hold } from '../../services/wallet/src/ledger/excerpt.js';
import { LedgerCalls } from '../../services/wallet/src/ledger/ledger-calls.js';
import type { Ledger } from '../../services/wallet/src/ledger/ledger.js';
import { Payer } from '../../services/wallet/src/payments/payer.js';
import type { PaymentsRepository } from '../../services/wallet/src/payments/payments-repository.js';
import type { WhereaboutsCalls } from '../../services/wallet/src/top-ups/whereabouts-calls.js';
import type { Boot } from './world/fleet.js';

/** Stands in for the wallet's database. What is decided in it, and what is paid, is the wallet's own code. */
export class Books {
  readonly balances = new Map<string, number>();
  readonly holds = new Map<string, Hold>();
  readonly postings: NewTransfer[] = [];
  private readonly answers = new Map<string, FirstAnswer>();
  private readonly positions = new Map<string, number>();

  readonly boot: Boot = async ({ link, bus, store, runtime, logger }) => {
    const ledger: Pick<Ledger, 'submit' | 'pay'> = {
      submit: (order, unkept) =>
        link
          .ask(() => this.commit((batch) => batch.answer(order, unkept)))
          .catch(() => refuse('UNAVAILABLE', 'The ledger cannot be reached.')),
      pay: (payments, reached) =>
        link.ask(() => {
          if (reached)
            this.positions.set(reached.shard, Math.max(this.positionIn(reached.shard), reached.sequence));
          return this.commit((batch) => payments.map((payment) => batch.pay(payment)));
        }),
    };
    const repository: Pick<PaymentsRepository, 'position' | 'name'> = {
      name: async () => undefined,
      position: (shard) => link.ask(() => this.positionIn(shard)),
    };
    // Nothing asks a simulated instance for its health.
    const health: Pick<Health, 'needs'> = { needs: () => undefined };
    // It reads Postgres, so here a buy-in waits for no cash-out.
    const whereabouts: Pick<WhereaboutsCalls, 'owed'> = { owed: async () => 0 };
    new LedgerCalls(bus, ledger as Ledger, whereabouts as WhereaboutsCalls, health as Health).onModuleInit();
    bus.serve(walletCalls.balance, ({ playerId }) =>
      link.ask(() => ({ ok: true, value: { available: this.chipsOf(playerId), held: 0, position: 0 } })),
    );
    bus.serve(protectionCalls.mayPlay, async () => ({ ok: true, value: {} }));
    bus.serve(walletCalls.posted, ({ ids }) =>
      link.ask(() => ({ ok: true, value: { ids: ids.filter((id) => this.isCarriedOut(id)) } })),
    );
    for (const source of await openGameLogs(store)) {
      const payer = new Payer(source, ledger as Ledger, repository as PaymentsRepository, logger);
      await runtime.project(source.log, payer);
    }
  };

  issue(playerId: string, amount: number): void {
    this.balances.set(playerAccount(playerId), amount);
    this.balances.set(ISSUANCE, (this.balances.get(ISSUANCE) ?? 0) - amount);
  }

  chipsOf(playerId: string): number {
    return this.balances.get(playerAccount(playerId)) ?? 0;
  }

  private isCarriedOut(id: string): boolean {
    return this.answers.has(id) && !this.answers.get(id)!.refusal;
  }

  positionIn(shard: string): number {
    return this.positions.get(shard) ?? 0;
  }

  private commit<Result>(decide: (batch: Batch) => Result): Result {
    const { answers, balances, holds, postings } = this;
    const batch = new Batch({
      head: postings.length,
      atMs: Date.now(),
      answers,
      balances,
      holds,
      taken: new Map(),
    });
    const result = decide(batch);
    postings.push(...batch.transfers);
    return result;
  }
}
