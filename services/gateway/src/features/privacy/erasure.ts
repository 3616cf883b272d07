import { erasureCalls } from '@cardroom/contracts/wallet';
import { Leases, pause } from '@cardroom/event-log';
import { Bus, forLongWork, markOf } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql, type Transaction } from 'kysely';
import { Refusal, valueOf } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type AccountRow, lockAccount, noSuchAccount } from '../../members/accounts/account-store.js';
import { ErasedAccounts } from '../../members/accounts/erased-accounts.js';
import { Names } from '../../members/accounts/names.js';
import { ERASED_LABEL } from '../../members/accounts/staff-names.js';
import { Sessions } from '../../members/sessions/sessions.js';
import { mustNotBeLastAdmin } from '../../members/staff/last-admin.js';
import { TokenOverrides } from '../../members/access/token-overrides.js';
import { Chat } from '../chat/chat.js';
import { Removals } from '../removals/removals.js';
import { Payloads } from '../webhooks/payloads.js';
import { AccountTables } from './account-tables.js';
import { forget, type Traces } from './forget.js';
import { LinkedEntrants } from './linked-entrants.js';
import { Obstacles } from './obstacles.js';
import { Renames } from './renames.js';

const PATIENCE = { retryForMs: 3000 };
const LOOK_MS = 5000;
/** By then the request that began an erasure has ended, one way or the other. */
const ABANDONED_MS = 30_000;
const ABANDONED_BATCH = 20;

const LIST = new Intl.ListFormat('en');

/**
 * Erases accounts. Closing the wallet is the step that cannot be taken back: once that is done the rest follows, on
 * another gateway if this one dies.
 */
@Injectable()
export class Erasure implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly bus: Bus,
    private readonly leases: Leases,
    private readonly obstacles: Obstacles,
    private readonly names: Names,
    private readonly renames: Renames,
    private readonly sessions: Sessions,
    private readonly overrides: TokenOverrides,
    private readonly erased: ErasedAccounts,
    private readonly tables: AccountTables,
    private readonly entrants: LinkedEntrants,
    private readonly chat: Chat,
    private readonly removals: Removals,
    private readonly payloads: Payloads,
  ) {}

  onModuleInit(): void {
    this.leases.share('erasures', async ({ signal }) => {
      await this.finishAbandoned();
      await pause(LOOK_MS, signal);
    });
  }

  /** Throws `ACCOUNT_NOT_EMPTY` or `LAST_ADMIN` if it cannot be done yet. A repeat does nothing more. */
  async erase(id: string): Promise<void> {
    const query = this.db.selectFrom('accounts').selectAll().where('id', '=', id);
    const account = await query.executeTakeFirstOrThrow(noSuchAccount);
    if (account.erased_at === null)
      await this.begin(account).catch(async (error: unknown) => {
        // Of two erasures at once, the later finds the account gone.
        if (!(await query.executeTakeFirst())?.erased_at) throw error;
      });
    await this.finish(id);
  }

  private async begin(account: AccountRow): Promise<void> {
    const { id } = account;
    const { obstacles, lastPosition } = await this.obstacles.survey(account);
    if (obstacles.length > 0) {
      const code = obstacles.some(({ kind }) => kind === 'last_admin') ? 'LAST_ADMIN' : 'ACCOUNT_NOT_EMPTY';
      const left = LIST.format(obstacles.map(({ text }) => text));
      throw new Refusal(code, `This account cannot be erased yet: it has ${left}.`);
    }
    const tables = await this.tablesOf(account);
    await this.entrants.note(id);
    await this.markErasing(id, new Date());
    await this.inTransaction(async (trx) => {
      await mustNotBeLastAdmin(trx, id);
      const traces = { ...tables, ...(await this.namesOf(trx, id)) };
      const { label, marks, hostedIds } = traces;
      valueOf(
        await this.bus.call(erasureCalls.close, { playerId: id, label, marks, hostedIds, lastPosition }),
      );
      await this.forget(trx, traces);
    });
  }

  private async finish(id: string): Promise<void> {
    await Promise.all([this.overrides.changed(), this.erased.changed()]);
    await this.chat.erase(id);
    await this.payloads.forget(id);
    // A wait or a free entry needs no chips, so one may have begun since the survey.
    await this.removals.fromLists(id);
    await this.markErasing(id, null);
  }

  private async finishAbandoned(): Promise<void> {
    const abandoned = await this.db
      .selectFrom('accounts')
      .selectAll()
      .where('erasing_since', '<', new Date(Date.now() - ABANDONED_MS))
      .limit(ABANDONED_BATCH)
      .execute();
    for (const account of abandoned) {
      const { id: playerId } = account;
      if (!valueOf(await this.bus.call(erasureCalls.isClosed, { playerId }, PATIENCE))) {
        await this.markErasing(playerId, null);
        continue;
      }
      if (account.erased_at === null) {
        const tables = await this.tablesOf(account);
        await this.inTransaction(async (trx) =>
          this.forget(trx, { ...tables, ...(await this.namesOf(trx, playerId)) }),
        );
      }
      await this.finish(playerId);
    }
  }

  /** Locks the account, so that it cannot take another name meanwhile. */
  private async namesOf(
    trx: Transaction<GatewayTables>,
    id: string,
  ): Promise<Omit<Traces, 'tableIds' | 'hostedIds'>> {
    const names = await this.everyName(await lockAccount(trx, id), trx);
    return { id, names, marks: names.map(markOf), label: `${ERASED_LABEL} ${id.slice(0, 6)}` };
  }

  private async everyName({ id, name }: AccountRow, db = this.db): Promise<string[]> {
    const former = await this.renames.formerOf(id, db);
    return [...new Set([name, ...former.map((each) => each.name)])];
  }

  private async tablesOf(account: AccountRow): Promise<Pick<Traces, 'tableIds' | 'hostedIds'>> {
    return this.tables.of(account.id, await this.everyName(account));
  }

  private async forget(trx: Transaction<GatewayTables>, traces: Traces): Promise<void> {
    await this.sessions.endAll(trx, traces.id);
    await this.names.release(trx, [traces.id]);
    await forget(trx, traces);
  }

  /** A transaction with the longer time limit, because erasure reads the whole admin log. */
  private inTransaction(work: (trx: Transaction<GatewayTables>) => Promise<void>): Promise<void> {
    return forLongWork(this.db).transaction().execute(work);
  }

  private async markErasing(id: string, since: Date | null): Promise<void> {
    await sql`update accounts set erasing_since = ${since} where id = ${id}`.execute(this.db);
  }
}
