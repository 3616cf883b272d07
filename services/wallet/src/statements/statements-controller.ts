import { Id } from '@cardroom/contracts/api';
import { type Statement, walletCalls } from '@cardroom/contracts/wallet';
import { Bus } from '@cardroom/service-kit';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { z } from 'zod';
import { checked } from '../checked.js';
import { playerAccount } from '../ledger/accounts.js';
import { Cursor, cursorBefore } from './cursor.js';
import { StatementsRepository } from './statements-repository.js';

const PAGE_SIZES = 'A page has 1 to 100 lines.';

const BalanceRequest = z.object({ playerId: Id });
const StatementRequest = z.object({
  playerId: Id,
  cursor: Cursor.optional(),
  limit: z.int().min(1, PAGE_SIZES).max(100, PAGE_SIZES),
});

@Controller()
export class StatementsController implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly statements: StatementsRepository,
  ) {}

  onModuleInit(): void {
    this.bus.serve(
      walletCalls.balance,
      checked(BalanceRequest, async ({ playerId }) => ({
        ok: true,
        value: await this.statements.balance(playerId),
      })),
    );
    this.bus.serve(
      walletCalls.statement,
      checked(StatementRequest, async (request) => ({ ok: true, value: await this.page(request) })),
    );
  }

  private async page({ playerId, cursor, limit }: z.infer<typeof StatementRequest>): Promise<Statement> {
    const before = cursor ?? Number.MAX_SAFE_INTEGER;
    const found = await this.statements.lines(playerAccount(playerId), before, limit + 1);
    const lines = found.slice(0, limit);
    const last = found.length > limit ? lines.at(-1) : undefined;
    return { lines, nextCursor: last && cursorBefore(last.position) };
  }
}
