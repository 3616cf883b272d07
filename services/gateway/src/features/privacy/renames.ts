import { nameKeyOf } from '@cardroom/contracts';
import type { FormerName, InputOf, Page } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, type Selectable, sql } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type AccountRow, lockAccount } from '../../members/accounts/account-store.js';
import { caselessLookOf } from '../../members/accounts/name-looks.js';
import { faultInSpelling } from '../../members/accounts/name-rule.js';
import { Names } from '../../members/accounts/names.js';
import { TokenOverrides } from '../../members/access/token-overrides.js';

const CHANGES_A_DAY = 10;
const DAY_MS = 86_400_000;

type FormerRow = Selectable<GatewayTables['former_names']>;

export function formerNameOf({ name, given_up_at, is_by_staff }: FormerRow): FormerName {
  return { name, until: given_up_at.getTime(), isByStaff: is_by_staff };
}

/** Refuses a name that staff took away, and too many changes in a day. `former` is newest first. */
function mustAllowOwnChange(present: string, name: string, former: readonly FormerRow[]): void {
  const look = caselessLookOf(name);
  // Only its last use counts, since an admin may have given the name back.
  if (
    caselessLookOf(present) !== look &&
    former.find((each) => caselessLookOf(each.name) === look)?.is_by_staff
  )
    throw new Refusal('NAME_RESERVED', 'Staff took that name away. Choose another.', { field: 'name' });
  const oldest = former.filter(({ is_by_staff }) => !is_by_staff)[CHANGES_A_DAY - 1];
  const retryAfterMs = (oldest?.given_up_at.getTime() ?? 0) + DAY_MS - Date.now();
  if (retryAfterMs > 0)
    throw new Refusal(
      'RATE_LIMITED',
      `A name can be changed ${CHANGES_A_DAY} times a day. Try again tomorrow.`,
      {
        retryAfterMs,
      },
    );
}

/** Changes of name. A seat or an entry keeps the name that it was taken under, which nobody else can have meanwhile. */
@Injectable()
export class Renames {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly names: Names,
    private readonly overrides: TokenOverrides,
  ) {}

  async rename(id: string, name: string, { isByStaff }: { isByStaff: boolean }): Promise<AccountRow> {
    const renamed = await this.db.transaction().execute(async (trx) => {
      const account = await lockAccount(trx, id);
      if (account.name === name) return account;
      if (account.is_bot) throw new Refusal('BOT_ACCOUNT', 'A bot signs in by its name, so it keeps it.');
      // A change of case alone skips the test for staff titles, which the name may predate.
      const isRespelt = nameKeyOf(name) === account.name_key;
      const fault = isRespelt ? faultInSpelling(name) : this.names.faultIn(name);
      if (fault) throw fault;
      if (!isByStaff) mustAllowOwnChange(account.name, name, await this.formerOf(id, trx));
      await this.names.exchange(trx, { id, name });
      await trx
        .insertInto('former_names')
        .values({ account_id: id, name: account.name, is_by_staff: isByStaff })
        .execute();
      return trx
        .updateTable('accounts')
        .set({ name, name_key: nameKeyOf(name), standing_changed_at: sql`now()` })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow();
    });
    await this.overrides.changed();
    return renamed;
  }

  /** Newest first. */
  formerOf(id: string, db = this.db): Promise<FormerRow[]> {
    return db
      .selectFrom('former_names')
      .selectAll()
      .where('account_id', '=', id)
      .orderBy('number', 'desc')
      .execute();
  }

  async page(id: string, { cursor, limit }: InputOf<'formerNames'>['query']): Promise<Page<FormerName>> {
    const rows = (await this.formerOf(id)).filter(({ number }) => number < Number(cursor ?? Infinity));
    return paged(rows, limit, formerNameOf, ({ number }) => String(number));
  }
}
