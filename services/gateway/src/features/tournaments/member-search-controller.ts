import { nameKeyOf } from '@cardroom/contracts';
import type { FoundMember, Page } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { IS_KEPT } from '../../members/staff/account-records.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';

/** Shows a director names and ids, and nothing else of the accounts. */
@Controller()
export class MemberSearchController {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  @Route('findMembers')
  async find(@Ask() { query }: Asked<'findMembers'>): Promise<Page<FoundMember>> {
    const { search = '', cursor = '0', limit } = query;
    const foundAt = sql<number>`strpos(name_key, ${nameKeyOf(search)})`;
    const rows = await this.db
      .selectFrom('accounts')
      .select(['id', 'name', 'is_guest as isGuest'])
      .where(IS_KEPT)
      .where('is_bot', '=', false)
      .where(sql<boolean>`(id = ${search} or ${foundAt} > 0)`)
      .orderBy(sql`${foundAt} > 1`)
      .orderBy('name_key')
      .offset(Number(cursor))
      .limit(limit + 1)
      .execute();
    return paged(
      rows,
      limit,
      (row) => row,
      () => String(Number(cursor) + limit),
    );
  }
}
