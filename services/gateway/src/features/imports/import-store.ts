import type { MemberImport, Page } from '@cardroom/contracts/api';
import type { Signed } from '@cardroom/contracts/wallet';
import { paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { type Expression, Kysely, type RawBuilder, sql, type SqlBool } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { StoredAuthor } from '../../base/storage/import-schema.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { isLinked } from '../../members/outside/outside-identities.js';

type Author = Signed['author'];

/** True if the account that a query calls `a` is not being erased, and its owner has no way to sign in yet. */
export const IS_WAITING = sql<SqlBool>`(a.password_hash is null and a.erasing_since is null and a.erased_at is null
  and not ${isLinked('a.id')})`;

/** The author in a column, under the name that they have now. */
export function authorIn(column: 'author' | 'undone_by'): RawBuilder<Author> {
  const stored = sql.ref(`i.${column}`);
  return sql`json_build_object('id', ${stored}->>'id',
    'name', coalesce((select name from accounts where id = ${stored}->>'id'), ${stored}->>'name'))`;
}

export function storedAuthor({ id, name }: Author): RawBuilder<StoredAuthor> {
  return sql`case when exists (select from accounts where id = ${id})
    then ${JSON.stringify({ id })}::json else ${JSON.stringify({ id, name })}::json end`;
}

export function noSuchImport(): Refusal {
  return new Refusal('IMPORT_NOT_FOUND', 'No import has that id.');
}

export interface ImportedMember {
  readonly import_id: string;
  readonly sheet_row: number;
  readonly chips: number;
  /** Null once the member is erased. */
  readonly name_key: string | null;
}

/** Reads past imports. */
@Injectable()
export class ImportStore {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  async withId(id: string): Promise<MemberImport> {
    const [found] = await this.newest(sql`i.id = ${id}`, 1);
    if (!found) throw noSuchImport();
    return found.summary;
  }

  async page(cursor: string | undefined, limit: number): Promise<Page<MemberImport>> {
    return paged(
      await this.newest(sql`i.number < ${Number(cursor ?? Number.MAX_SAFE_INTEGER)}`, limit + 1),
      limit,
      ({ summary }) => summary,
      ({ number }) => String(number),
    );
  }

  members(condition: Expression<SqlBool>, db = this.db): Promise<ImportedMember[]> {
    return db.selectFrom('imported_members').selectAll().where(condition).execute();
  }

  private async newest(
    condition: RawBuilder<unknown>,
    limit: number,
  ): Promise<{ number: number; summary: MemberImport }[]> {
    const { rows } = await sql<{ number: number; summary: MemberImport }>`
      select i.number, (
        select json_strip_nulls(json_build_object(
          'id', i.id, 'at', floor(extract(epoch from i.made_at) * 1000), 'author', ${authorIn('author')},
          'reason', i.reason, 'count', count(*), 'total', sum(m.chips), 'isPaid', i.is_paid,
          'withPassword', count(*) filter (where a.password_hash is not null and a.erased_at is null),
          'waiting', count(*) filter (where ${IS_WAITING}),
          'erased', count(a.erased_at),
          'undo', case when bool_or(m.is_undo_due) then 'running' when i.undone_by is not null then 'done' end))
        from imported_members m join accounts a on a.id = m.account_id where m.import_id = i.id) as summary
      from member_imports i where ${condition} order by i.number desc limit ${limit}
    `.execute(this.db);
    return rows;
  }
}
