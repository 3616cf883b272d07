import type { Outcome } from '@cardroom/contracts';
import type { Transfer } from '@cardroom/contracts/api';
import { financeCalls, type Reversal } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ISSUANCE, playerAccount } from '../ledger/accounts.js';
import { Ledger } from '../ledger/ledger.js';
import { move, type Instruction } from '../ledger/instructions.js';
import { Runs } from '../reconciliation/runs.js';
import { noSuchTransfer } from '../reports/report-calls.js';
import { Reports } from '../reports/reports.js';
import { whyNotReversible } from './reversal.js';
import { groundsOf } from './signed.js';

/** The transfers that people in finance make by hand. */
@Injectable()
export class PostingCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly ledger: Ledger,
    private readonly reports: Reports,
    private readonly runs: Runs,
  ) {}

  onModuleInit(): void {
    this.bus.serve(financeCalls.deposit, (posting) => {
      const legs = move(posting.amount, ISSUANCE, playerAccount(posting.playerId));
      return this.post({ type: 'transfer', kind: 'deposit', legs, ...groundsOf(posting) });
    });
    this.bus.serve(financeCalls.withdraw, (posting) => {
      const legs = move(posting.amount, playerAccount(posting.playerId), ISSUANCE);
      return this.post({ type: 'transfer', kind: 'withdrawal', legs, ...groundsOf(posting) });
    });
    this.bus.serve(financeCalls.reverse, (reversal) => this.reverse(reversal));
  }

  private async reverse(reversal: Reversal): Promise<Outcome<Transfer>> {
    const { position } = reversal;
    const { entries = [] } = (await this.reports.transfer(position)) ?? {};
    const [first] = entries;
    if (!first) return noSuchTransfer(position);
    // A transfer that is already reversed skips these checks, so that a retry gets its first answer from the
    // ledger.
    if (!first.reversedBy) {
      const refused = whyNotReversible(first, (await this.runs.lastResult())?.differences ?? []);
      if (refused) return refused;
    }
    return this.post({
      type: 'reversal',
      reverses: position,
      legs: entries.map(({ account, amount }) => ({ account, amount: -amount })).reverse(),
      holdId: first.kind === 'hold' ? first.transferId : undefined,
      ...groundsOf(reversal),
    });
  }

  private async post(instruction: Instruction): Promise<Outcome<Transfer>> {
    const answer = await this.ledger.submit(instruction);
    return answer.ok ? { ok: true, value: await this.reports.transferWithId(instruction.id) } : answer;
  }
}
