import { nameKeyOf } from '@cardroom/contracts';
import { type DepositRow, line, NewPosting, type Player, type RefusedRow } from '@cardroom/contracts/api';
import { Injectable } from '@nestjs/common';
import { Kysely, sql, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { GatewayTables } from '../../base/storage/schema.js';
import { accountOf, type AccountRow } from '../../members/accounts/account-store.js';
import { type Sifted, sifted, without } from './sheet-rows.js';

const Cells = NewPosting.omit({ playerId: true })
  .partial({ reason: true, reference: true })
  .extend({ nameOrId: line(100) });

export type MatchedRow = z.infer<typeof Cells> & { readonly player: Player };

function whyNot([account, other]: readonly AccountRow[]): Pick<RefusedRow, 'code' | 'message'> | undefined {
  if (!account) return { code: 'PLAYER_NOT_FOUND', message: 'No player has that name or id.' };
  if (other)
    return {
      code: 'PLAYER_AMBIGUOUS',
      message: `That is the id of ${account.name}, and another player's name. Give the first's name, or the other's id.`,
    };
  if (account.erasing_since ?? account.erased_at)
    return { code: 'ACCOUNT_ERASED', message: 'That account has been erased.' };
  return undefined;
}

/** Finds whom each row of a sheet of deposits is for. */
@Injectable()
export class Payees {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  async match(rows: readonly DepositRow[]): Promise<Sifted<MatchedRow>> {
    const sound = sifted(rows, Cells);
    const given = sound.passed.map(({ nameOrId }) => nameOrId);
    const accounts = await this.db
      .selectFrom('accounts')
      .selectAll()
      .where(sql<SqlBool>`id = any (${given}) or name_key = any (${given.map(nameKeyOf)})`)
      .where('erased_at', 'is', null)
      .execute();
    const byId = new Map(accounts.map((account) => [account.id, account]));
    const byName = new Map(accounts.map((account) => [account.name_key, account]));

    const passed: (MatchedRow & { row: number })[] = [];
    const refused: RefusedRow[] = [];
    for (const row of sound.passed) {
      const found = [...new Set([byId.get(row.nameOrId), byName.get(nameKeyOf(row.nameOrId))])].flatMap(
        (each) => each ?? [],
      );
      const fault = whyNot(found);
      if (fault) refused.push({ row: row.row, field: 'nameOrId', ...fault });
      else if (found[0]) passed.push({ ...row, player: accountOf(found[0]).player });
    }
    return without({ passed, refused: sound.refused }, refused);
  }
}
