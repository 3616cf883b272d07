import { nameKeyOf } from '@cardroom/contracts';
import type { AnswerOf, FoundMember, Page } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { Kysely, type SelectQueryBuilder, sql } from 'kysely';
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
    const rows = await this.members()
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

  @Route('matchMembers')
  async match(@Ask() { body: { names } }: Asked<'matchMembers'>): Promise<AnswerOf<'matchMembers'>> {
    const members = await this.members().where('name_key', 'in', names.map(nameKeyOf)).execute();
    const byKey = new Map(members.map((member) => [nameKeyOf(member.name), member]));
    const matches = names.flatMap((name) => {
      const member = byKey.get(nameKeyOf(name));
      return member ? [{ name, member }] : [];
    });
    return { matches };
  }

  private members(): SelectQueryBuilder<GatewayTables, 'accounts', FoundMember> {
    return this.db
      .selectFrom('accounts')
      .select(['id', 'name', 'is_guest as isGuest'])
      .where(IS_KEPT)
      .where('is_bot', '=', false);
  }
}
