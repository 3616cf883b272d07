import type { Page } from '@cardroom/contracts/api';
import { forLongWork, paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely, type RawBuilder, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { type AccountRow, accountOf } from '../../members/accounts/account-store.js';
import { OutsideIdentities } from '../../members/outside/outside-identities.js';
import { ChatLines } from '../chat/chat-lines.js';
import type { PageAt } from './json-document.js';
import { formerNameOf, Renames } from './renames.js';

const PAGE_ROWS = 1000;

function epochMs(column: string): RawBuilder<number> {
  return sql`floor(extract(epoch from ${sql.ref(column)}) * 1000)::bigint`;
}

/**
 * What the gateway's own tables hold on an account. Every field is named here, so that no hash, code or secret
 * comes along. Staff's notes and names stay out, since they may tell who made a report.
 */
@Injectable()
export class OwnRecords {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly renames: Renames,
    private readonly chat: ChatLines,
    private readonly identities: OutsideIdentities,
  ) {}

  async shortOnes(account: AccountRow): Promise<object> {
    const { id, ban } = account;
    const { player, kind, roles } = accountOf(account);
    const [former, sessions, mutes, staffMute, factor] = await Promise.all([
      this.renames.formerOf(id),
      sql`
        select ${epochMs('began_at')} as "beganAt", coalesce(${epochMs('used_at')}, ${epochMs('refreshed_at')}) as "usedAt",
          address, device
        from sessions where account_id = ${id} order by refreshed_at`.execute(this.db),
      this.db
        .selectFrom('mutes')
        .innerJoin('accounts', 'id', 'muted_id')
        .select(['id', 'name'])
        .where('player_id', '=', id)
        .execute(),
      this.db.selectFrom('staff_mutes').selectAll().where('player_id', '=', id).executeTakeFirst(),
      this.db
        .selectFrom('second_factors')
        .select('confirmed_at')
        .where('account_id', '=', id)
        .executeTakeFirst(),
    ]);
    return {
      account: {
        id,
        name: player.name,
        kind,
        roles,
        createdAt: account.created_at.getTime(),
        secondFactorSince: factor?.confirmed_at?.getTime() ?? null,
      },
      formerNames: former.map(formerNameOf),
      identities: await this.identities.of(id),
      sessions: sessions.rows,
      ban: ban && { at: ban.at, reason: ban.isReasonShown ? ban.reason : null },
      staffMute: staffMute
        ? {
            at: staffMute.decree.at,
            until: staffMute.until?.getTime() ?? null,
            reason: staffMute.decree.reason,
          }
        : null,
      mutes,
    };
  }

  longOnes(id: string): Record<string, PageAt> {
    const said = this.chat.saidBy(id);
    return {
      staffActs: this.numbered(sql`
        select number, json_strip_nulls(json_build_object(
          'at', ${epochMs('at')}, 'action', action, 'role', input -> 'role')) as item
        from admin_log
        where not is_look and outcome = 'done' and ${id} in (input ->> 'id', input ->> 'playerId')`),
      actsAsStaff: this.numbered(sql`
        select number, json_build_object('at', ${epochMs('at')}, 'action', action, 'address', address) as item
        from admin_log where admin_id = ${id}`),
      reports: this.numbered(sql`
        select number, json_build_object('at', report -> 'at', 'about', report -> 'about', 'reason', report -> 'reason',
          'note', report -> 'note', 'hands', report -> 'hands', 'closedAt', ${epochMs('closed_at')}) as item
        from player_reports where by_id = ${id}`),
      sharedHands: this.numbered(sql`
        select number, json_build_object('at', ${epochMs('shared_at')}, 'tableId', table_id, 'handNumber', hand_number) as item
        from hand_links where player_id = ${id}`),
      chat: async () => {
        const items = [];
        while (items.length < PAGE_ROWS) {
          const next = await said.next();
          if (next.done) return { items, nextCursor: null };
          const { at, tableId, text, isRemoved } = next.value;
          items.push({ at, tableId, text, isRemoved });
        }
        return { items, nextCursor: 'more' };
      },
    };
  }

  /** Pages through a query that gives a `number` and an `item`. */
  private numbered(query: RawBuilder<unknown>): PageAt {
    return async (cursor): Promise<Page<unknown>> => {
      const { rows } = await sql<{ number: number; item: unknown }>`
        select * from (${query}) listed where number > ${Number(cursor ?? 0)} order by number limit ${PAGE_ROWS + 1}
      `.execute(forLongWork(this.db));
      return paged(
        rows,
        PAGE_ROWS,
        ({ item }) => item,
        ({ number }) => String(number),
      );
    };
  }
}
