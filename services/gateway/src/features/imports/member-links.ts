import type { ImportLinks } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { Codes } from '../../members/codes/codes.js';
import { ImportStore, IS_WAITING, noSuchImport } from './import-store.js';

/** A club needs weeks to reach all its members. */
const LINK_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

/** The links by which imported members set their passwords. */
@Injectable()
export class MemberLinks {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly store: ImportStore,
    private readonly codes: Codes,
  ) {}

  /** The links that still work, made if there are none yet. With `renewUnder`, a command id, new ones replace them. */
  async of(id: string, renewUnder?: string): Promise<ImportLinks> {
    const links = await this.db.transaction().execute(async (trx) => {
      const kept = await trx
        .updateTable('member_imports')
        .set((row) => ({ links_under: renewUnder ?? row.ref('links_under') }))
        .where('id', '=', id)
        .returning('links_under')
        .executeTakeFirstOrThrow(noSuchImport);
      // The lock keeps a link from being made for someone who is setting their password just now.
      const members = await trx
        .selectFrom('imported_members as m')
        .innerJoin('accounts as a', 'a.id', 'm.account_id')
        .select(['a.id', 'a.name', 'm.sheet_row', 'm.chips'])
        .where('m.import_id', '=', id)
        .where('m.is_undo_due', '=', false)
        .where(IS_WAITING)
        .orderBy('a.id')
        .forNoKeyUpdate('a')
        .execute();
      const issued = await this.codes.issue(trx, {
        purpose: 'reset',
        accountIds: members.map((member) => member.id),
        lifeMs: LINK_LIFE_MS,
        commandId: kept.links_under,
      });
      const working = new Map((await this.codes.working(trx, issued)).map((each) => [each.accountId, each]));
      return members.flatMap(({ id: accountId, name, sheet_row: row, chips }) => {
        const { code, expiresAt } = working.get(accountId) ?? {};
        return code && expiresAt
          ? { row, player: { id: accountId, name, isBot: false }, chips, code, expiresAt }
          : [];
      });
    });
    return { ...(await this.store.withId(id)), links: links.sort((a, b) => a.row - b.row) };
  }
}
