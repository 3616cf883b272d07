import { Injectable } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';

/** A player's account within a sentence, and not as a part of some transfer's id. */
const ACCOUNTS = /(?<![\w:/-])(player|held):([\w-]+)(?![\w/-]|:\S)/g;

type Names = ReadonlyMap<string, string>;
type Fields = Readonly<Record<string, unknown>>;

function idsIn(text: unknown): string[] {
  return typeof text === 'string' ? [...text.matchAll(ACCOUNTS)].flatMap(([, , id]) => id ?? []) : [];
}

/** A row with a code is a refusal or a difference, which the ledger has put in words. Other reasons are people's own. */
function wordsIn(row: Fields): string[] {
  return 'code' in row ? ['message', 'reason'].filter((field) => typeof row[field] === 'string') : [];
}

/**
 * Puts players' names in place of their accounts. An account that the database has lost keeps its id, by which
 * finance can find it.
 */
function withNames(text: string, names: Names): string {
  return text.replace(ACCOUNTS, (account, kind: string, id: string) => {
    const name = names.get(id);
    if (name === undefined) return account;
    return kind === 'held' ? `${name}'s account of held stakes` : `${name}'s wallet`;
  });
}

function named(row: Fields, names: Names): Fields {
  const name = names.get(idsIn(row.account)[0] ?? '');
  const words = wordsIn(row).map((field) => [field, withNames(String(row[field]), names)] as const);
  return { ...row, ...Object.fromEntries(words), ...(name !== undefined && { name }) };
}

/** Adds players' names to what comes from the ledger, which knows them only by id. */
@Injectable()
export class PlayerNames {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  /** Gives a `name` to each row whose `account` is a player's, and names players in the ledger's own words. */
  async addTo<Row>(rows: readonly Row[]): Promise<Row[]> {
    const idsOf = (row: Fields): string[] =>
      ['account', ...wordsIn(row)].flatMap((field) => idsIn(row[field]));
    const ids = rows.map((row) => (row instanceof Object ? idsOf(row as Fields) : []));
    const names = await this.namesOf(ids.flat());
    return rows.map((row, at) => (ids[at]?.length ? (named(row as Fields, names) as Row) : row));
  }

  async putIn(message: string): Promise<string> {
    return withNames(message, await this.namesOf(idsIn(message)));
  }

  /** The accounts' present names, by their ids. */
  async namesOf(ids: readonly string[]): Promise<Names> {
    if (ids.length === 0) return new Map();
    const players = await this.db
      .selectFrom('accounts')
      .select(['id', 'name'])
      .where('id', '=', sql<string>`any (${[...new Set(ids)]})`)
      .execute();
    return new Map(players.map(({ id, name }) => [id, name]));
  }
}
