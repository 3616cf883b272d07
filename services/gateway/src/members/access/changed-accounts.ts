import { isDeepStrictEqual } from 'node:util';
import type { Account } from '@cardroom/contracts/api';
import type { Kysely } from 'kysely';
import type { AnnouncedDecision } from '../../base/staff-decision.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { accountOf } from '../accounts/account-store.js';
import { TOKEN_LIFE_MAX_MS } from './ended-sessions.js';

export interface ChangedAccount {
  readonly account: Account;
  readonly ban: AnnouncedDecision | null;
  /** Tokens of an earlier epoch are ended. */
  readonly epoch: number;
  readonly changedAtMs: number;
}

/** The accounts that are banned, or that changed since a live token may have been issued, as one gateway knows them. */
export class ChangedAccounts {
  private changes = new Map<string, ChangedAccount>();

  constructor(private readonly db: Kysely<GatewayTables>) {}

  get(id: string): ChangedAccount | undefined {
    return this.changes.get(id);
  }

  /** Reads the changes after `since`, or without it starts afresh. Gives the ids of the accounts that it has news of. */
  async read(since: Date | undefined): Promise<string[]> {
    const rows = await this.db
      .selectFrom('accounts')
      .selectAll()
      .where((eb) =>
        since
          ? eb('standing_changed_at', '>', since)
          : eb('standing_changed_at', '>', new Date(Date.now() - TOKEN_LIFE_MAX_MS)).or(
              'ban',
              'is not',
              null,
            ),
      )
      .execute();
    const known = this.changes;
    if (!since) this.changes = new Map();
    return rows.flatMap((row) => {
      const changedAtMs = row.standing_changed_at?.getTime() ?? 0;
      const change = { account: accountOf(row), ban: row.ban, epoch: row.token_epoch, changedAtMs };
      const isNews = !isDeepStrictEqual(known.get(row.id), change);
      this.changes.set(row.id, change);
      return isNews ? row.id : [];
    });
  }

  /** Forgets a change once every token from before it has expired. Bans are kept, because tables ask about them. */
  forgetOld(nowMs: number): void {
    for (const [id, { ban, changedAtMs }] of this.changes)
      if (!ban && changedAtMs < nowMs - TOKEN_LIFE_MAX_MS) this.changes.delete(id);
  }
}
