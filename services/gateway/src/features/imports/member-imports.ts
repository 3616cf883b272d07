import { counted, nameKeyOf } from '@cardroom/contracts';
import {
  Amount,
  CHIPS_MAX,
  type ImportCheck,
  type MemberRow,
  PlayerName,
  type RefusedRow,
} from '@cardroom/contracts/api';
import type { Signed } from '@cardroom/contracts/wallet';
import { Injectable } from '@nestjs/common';
import { Kysely, sql, type Transaction } from 'kysely';
import { z } from 'zod';
import { idFrom } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { AccountStore } from '../../members/accounts/account-store.js';
import { Names } from '../../members/accounts/names.js';
import { sheetRefusal, type Sifted, sifted, sumOf, without } from '../finance/sheet-rows.js';
import { type ImportedMember, ImportStore, storedAuthor } from './import-store.js';

const Cells = z.object({ name: PlayerName, chips: Amount.default(0) });
type Cells = z.infer<typeof Cells>;
type Rows = Sifted<Cells>['passed'];

export interface NewImport {
  readonly rows: readonly MemberRow[];
  readonly reason: string;
  readonly author: Signed['author'];
  readonly commandId: string;
}

function refusedNames(rows: Rows, outcomes: readonly unknown[]): RefusedRow[] {
  return rows.flatMap(({ row }, at) => {
    const outcome = outcomes[at];
    return outcome instanceof Refusal
      ? { row, field: 'name', code: outcome.code, message: outcome.message }
      : [];
  });
}

/** A member who has changed their name has left the old one free, and must not be paid again under it. */
function refusedRepeats(earlier: ReadonlyMap<number, ImportedMember>): RefusedRow[] {
  return [...earlier].map(([row, { chips }]) => ({
    row,
    field: 'name',
    code: 'NAME_TAKEN',
    message: `This member was imported before, with ${counted(chips, 'chip')}.`,
  }));
}

/**
 * Validates the rows, and bounds their total: the wallet could refuse a larger one after the accounts had been
 * opened.
 */
function soundRows(rows: readonly MemberRow[]): Sifted<Cells> {
  const sound = sifted(rows, Cells);
  let sum = 0;
  const over = sound.passed.filter(({ chips }) => (sum += chips) > CHIPS_MAX && chips > 0);
  const message = `An import has at most ${CHIPS_MAX} chips in all.`;
  return without(
    sound,
    over.map(({ row }) => ({ row, field: 'chips', code: 'INVALID_INPUT', message })),
  );
}

/** Opens a sheet's accounts, and records the chips that they are owed, in one transaction. */
@Injectable()
export class MemberImports {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly store: ImportStore,
    private readonly accounts: AccountStore,
    private readonly names: Names,
  ) {}

  async check(rows: readonly MemberRow[]): Promise<ImportCheck> {
    const sound = soundRows(rows);
    const earlier = await this.importedAlready(sound.passed);
    const refusals = await this.names.refusals(sound.passed.map(({ name }) => name));
    const others = refusedNames(sound.passed, refusals).filter(({ row }) => !earlier.has(row));
    const { passed, refused } = without(sound, [...refusedRepeats(earlier), ...others]);
    const [first] = earlier.values();
    return {
      count: passed.length,
      total: sumOf(passed.map(({ chips }) => chips)),
      refused: [...refused],
      importedBefore: first && (await this.store.withId(first.import_id)),
    };
  }

  /** Gives the import's id. A repeat, under the same Idempotency-Key or of the same rows, gives the first one's. */
  async make(wanted: NewImport): Promise<string> {
    const sound = soundRows(wanted.rows);
    const refusal = sheetRefusal(wanted.rows, sound.refused);
    if (refusal) throw refusal;
    const id = idFrom(wanted.commandId);
    try {
      const isNew = await this.db.transaction().execute((trx) => this.open(trx, id, wanted, sound.passed));
      if (!isNew) await this.mustBeRepeatOf(id, sound.passed);
      return id;
    } catch (error) {
      const same = error instanceof Refusal ? await this.madeFrom(sound.passed) : undefined;
      if (same === undefined) throw error;
      return same;
    }
  }

  /**
   * Stores the import and opens its accounts. Returns false for a repeat, which waits here if its first try is
   * still under way.
   */
  private async open(
    trx: Transaction<GatewayTables>,
    id: string,
    wanted: NewImport,
    rows: Rows,
  ): Promise<boolean> {
    const { author, reason, commandId: links_under } = wanted;
    const is_paid = rows.every(({ chips }) => chips === 0);
    const made = await trx
      .insertInto('member_imports')
      .values({ id, author: storedAuthor(author), reason, is_paid, links_under })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!made) return false;

    const repeated = sheetRefusal(wanted.rows, refusedRepeats(await this.importedAlready(rows, trx)));
    if (repeated) throw repeated;
    // Imported members get their opening chips, and no free ones.
    const members = rows.map(({ name }) => ({ name }));
    const opened = await this.accounts.openAll(members, trx);
    const refusal = sheetRefusal(wanted.rows, refusedNames(rows, opened));
    if (refusal) throw refusal;
    await sql`
      insert into imported_members (import_id, account_id, sheet_row, chips, name_key)
      select ${id}, * from unnest(
        ${opened.flatMap((account) => (account instanceof Refusal ? [] : account.id))}::text[],
        ${rows.map(({ row }) => row)}::integer[],
        ${rows.map(({ chips }) => chips)}::bigint[],
        ${rows.map(({ name }) => nameKeyOf(name))}::text[])`.execute(trx);
    return true;
  }

  private async mustBeRepeatOf(id: string, rows: Rows): Promise<void> {
    const stored = await this.store.members(sql`import_id = ${id}`);
    const members = new Map(stored.map((member) => [member.sheet_row, member]));
    const isSame = rows.every(({ row, name, chips }) => {
      const member = members.get(row);
      return member?.chips === chips && (member.name_key === null || member.name_key === nameKeyOf(name));
    });
    if (!isSame || members.size !== rows.length)
      throw new Refusal('ID_REUSED', 'This Idempotency-Key was used for other rows. Use a new one.');
  }

  /** The one import that has each of these members, with these chips. */
  private async madeFrom(rows: Rows): Promise<string | undefined> {
    const earlier = await this.importedAlready(rows);
    const [first] = earlier.values();
    const isSame = rows.every(({ row, chips }) => {
      const member = earlier.get(row);
      return member?.import_id === first?.import_id && member?.chips === chips;
    });
    return isSame ? first?.import_id : undefined;
  }

  /** By row, the members of past imports who were imported under these rows' names. */
  private async importedAlready(rows: Rows, db = this.db): Promise<Map<number, ImportedMember>> {
    const nameKeys = rows.map(({ name }) => nameKeyOf(name));
    const found = await this.store.members(sql`name_key = any (${nameKeys})`, db);
    const byName = new Map(found.map((member) => [member.name_key, member]));
    return new Map(
      rows.flatMap(({ row, name }) => {
        const member = byName.get(nameKeyOf(name));
        return member ? [[row, member] as const] : [];
      }),
    );
  }
}
