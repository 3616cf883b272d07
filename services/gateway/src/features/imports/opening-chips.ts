import { sheetCalls } from '@cardroom/contracts/wallet';
import { Leases, pause } from '@cardroom/event-log';
import { Bus, InjectLogger, isTransient, type Logger } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { authorIn } from './import-store.js';

const OWED_LOOK_MS = 2000;
const OWED_BATCH = 20;
const PATIENCE = { retryForMs: 2000, timeoutMs: 20_000 };

/** Pays an import's opening chips as one sheet of deposits. The sheet has the import's id, so it is posted once. */
@Injectable()
export class OpeningChips implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly leases: Leases,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  /** Finishes an import whose gateway died, or that was made while the wallet was down. */
  onModuleInit(): void {
    this.leases.share('opening-chips', async ({ signal }) => {
      const owed = this.db.selectFrom('member_imports').select('id').where('is_paid', '=', false);
      for (const { id } of await owed.orderBy('number').limit(OWED_BATCH).execute())
        if (!signal.aborted) await this.pay(id, signal);
      await pause(OWED_LOOK_MS, signal);
    });
  }

  async pay(id: string, signal?: AbortSignal): Promise<void> {
    const owed = await this.db
      .selectFrom('member_imports as i')
      .select(['reason', authorIn('author').as('author')])
      .where('id', '=', id)
      .where('is_paid', '=', false)
      .executeTakeFirst();
    if (!owed) return;
    const deposits = await this.db
      .selectFrom('imported_members')
      .select(['sheet_row as row', 'account_id as playerId', 'chips as amount'])
      .where('import_id', '=', id)
      .where('chips', '>', 0)
      .orderBy('sheet_row')
      .execute();
    const sheet = { id, ...owed, reference: `import-${id}`, deposits, allowRepeat: true };
    const outcome = await this.bus.call(sheetCalls.post, sheet, { ...PATIENCE, signal });
    if (outcome.ok)
      await this.db.updateTable('member_imports').set({ is_paid: true }).where('id', '=', id).execute();
    else if (!isTransient(outcome.refusal.code))
      this.logger.error({ importId: id, refusal: outcome.refusal }, 'The wallet refuses opening chips');
  }
}
