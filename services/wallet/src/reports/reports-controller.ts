import { refuse, type Refused } from '@cardroom/contracts';
import { AccountName, Moment } from '@cardroom/contracts/api';
import { financeCalls, reportCall } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { z } from 'zod';
import { checked } from '../checked.js';
import { ReportQuery, Reports } from './reports.js';

/** Reports share the ledger's connections, and must leave it some. */
const RUNNING_MAX = 4;
const WAITING_MAX = 200;

export function noSuchTransfer(position: number): Refused {
  return refuse('TRANSFER_NOT_FOUND', `There is no transfer ${position}.`);
}

@Controller()
export class ReportsController implements OnModuleInit {
  private readonly waiting: (() => void)[] = [];
  private running = 0;

  constructor(
    private readonly bus: Bus,
    private readonly reports: Reports,
  ) {}

  onModuleInit(): void {
    this.bus.serve(
      reportCall(),
      checked(ReportQuery, async (query) =>
        this.waiting.length < WAITING_MAX
          ? { ok: true, value: await this.inTurn(() => this.reports.page(query)) }
          : refuse('OVERLOADED', 'Many reports are being made. Ask again in a moment.'),
      ),
    );
    this.bus.serve(
      financeCalls.balance,
      checked(Moment.extend({ account: AccountName }), async ({ account, at }) => ({
        ok: true,
        value: await this.reports.balance(account, at),
      })),
    );
    this.bus.serve(
      financeCalls.transfer,
      checked(z.object({ position: z.int() }), async ({ position }) => {
        const value = await this.reports.transfer(position);
        return value ? { ok: true, value } : noSuchTransfer(position);
      }),
    );
  }

  private async inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.running < RUNNING_MAX) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}
