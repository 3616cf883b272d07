import { financeCalls, reportCall, sheetPrefixOf, type Signed } from '@cardroom/contracts/wallet';
import { Leases, pause } from '@cardroom/event-log';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql, type SqlBool } from 'kysely';
import { unlessDefinite, valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Codes } from '../../members/codes/codes.js';
import { isLinked } from '../../members/outside/outside-identities.js';
import { Erasure } from '../privacy/erasure.js';
import { authorIn, noSuchImport, storedAuthor } from './import-store.js';

const DUE_LOOK_MS = 1000;
const AT_ONCE = 5;
const PATIENCE = { retryForMs: 2000 };

/**
 * True if an undo may erase the account that a query calls `a`. A role, a ban or a link to a site's user shows that
 * staff meant to keep it. An erasure that has only begun is no bar, since it may be this undo's own, cut short.
 */
const IS_UNTOUCHED = sql<SqlBool>`a.password_hash is null and a.erased_at is null and a.roles = '{player}' and a.ban is null
  and not ${isLinked('a.id')}`;

interface Due {
  readonly account_id: string;
  readonly import_id: string;
  readonly author: Signed['author'];
}

/** Undoes an import one account at a time. Each step can be taken again, so any gateway can finish it. */
@Injectable()
export class ImportUndoing implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly codes: Codes,
    private readonly erasure: Erasure,
    private readonly leases: Leases,
  ) {}

  onModuleInit(): void {
    this.leases.share('import-undoing', async ({ signal }) => {
      while (!signal.aborted) {
        const due = await this.nextDue();
        await Promise.all(due.map((member) => this.settle(member)));
        if (due.length === 0) await pause(DUE_LOOK_MS, signal);
      }
    });
  }

  async begin(id: string, author: Signed['author']): Promise<void> {
    await this.db.transaction().execute(async (trx) => {
      await trx
        .updateTable('member_imports')
        // The first to ask stays the author, since a reversal's repeat must be signed as it was.
        .set({ undone_by: sql`coalesce(undone_by, ${storedAuthor(author)})` })
        .where('id', '=', id)
        .returning('id')
        .executeTakeFirstOrThrow(noSuchImport);
      await sql`
        update imported_members m set is_undo_due = true from accounts a
        where m.import_id = ${id} and a.id = m.account_id and ${IS_UNTOUCHED}`.execute(trx);
    });
  }

  private nextDue(): Promise<Due[]> {
    return (
      this.db
        .selectFrom('imported_members as m')
        .innerJoin('member_imports as i', 'i.id', 'm.import_id')
        .select(['m.account_id', 'm.import_id', authorIn('undone_by').as('author')])
        .where('m.is_undo_due', '=', true)
        // Chips that are still owed would arrive after the account had gone.
        .where('i.is_paid', '=', true)
        .limit(AT_ONCE)
        .execute()
    );
  }

  private async settle(member: Due): Promise<void> {
    await this.remove(member).catch(unlessDefinite);
    await this.db
      .updateTable('imported_members')
      .set({ is_undo_due: false })
      .where('account_id', '=', member.account_id)
      .execute();
  }

  /** Leaves alone an account whose owner has come in, or that has had other chips than its opening ones. */
  private async remove({ account_id: id, import_id, author }: Due): Promise<void> {
    const statement = { report: 'statement', account: `player:${id}`, limit: 3 } as const;
    const { items } = valueOf(await this.bus.call(reportCall<'statement'>(), statement, PATIENCE));
    const opening = items.find(({ transferId }) => transferId.startsWith(sheetPrefixOf(import_id)));
    if (items.some((entry) => entry !== opening && entry.position !== opening?.reversedBy)) return;
    if (!(await this.endLink(id))) return;
    if (opening && !opening.reversedBy) {
      const reversal = {
        id: `undo-import:${id}`,
        author,
        position: opening.position,
        reason: 'Import undone',
      };
      valueOf(await this.bus.call(financeCalls.reverse, reversal, PATIENCE));
    }
    await this.erasure.erase(id);
  }

  /** If the account is still untouched, withdraws its password link, so that nobody can come in, and returns true. */
  private endLink(id: string): Promise<boolean> {
    return this.db.transaction().execute(async (trx) => {
      const account = trx.selectFrom('accounts as a').select('id').where('id', '=', id).where(IS_UNTOUCHED);
      if (!(await account.forNoKeyUpdate().executeTakeFirst())) return false;
      await this.codes.withdraw(trx, ['reset'], [id]);
      return true;
    });
  }
}
