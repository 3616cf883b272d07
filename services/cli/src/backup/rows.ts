import { pipeline } from 'node:stream/promises';
import { FINANCE, RIGHTS } from '@cardroom/launcher';
import pg from 'pg';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import type { Progress } from '../progress.js';
import type { Backup } from './backup-folder.js';
import type { Draft } from './draft.js';
import { files, type Manifest, Table } from './manifest.js';

const SCHEMAS = [...Object.values(RIGHTS).map(({ schema }) => schema), FINANCE];
const MIGRATIONS = 'kysely_migration';
const NEWLINE = 0x0a;

/** So that a value is written, and read back, the same way whatever the servers' settings. */
const EXACT_TEXT = `set local datestyle = iso; set local intervalstyle = postgres; set local extra_float_digits = 3`;
export const NO_TIME_LIMIT =
  'set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0';

export function sqlNameOf({ schema, name }: Table): string {
  return `${pg.escapeIdentifier(schema)}.${pg.escapeIdentifier(name)}`;
}

/**
 * Lists the services' tables from Postgres's catalogue, so that a new table is backed up without being named
 * anywhere.
 */
export async function tablesIn(postgres: pg.Client): Promise<Table[]> {
  const { rows } = await postgres.query(
    `select nspname as schema, relname as name from pg_class join pg_namespace n on n.oid = relnamespace
     where relkind = 'r' and nspname = any($1) order by 1, 2`,
    [SCHEMAS],
  );
  return Table.array().parse(rows);
}

async function* rowsOf(postgres: pg.Client, table: Table, progress: Progress): AsyncIterable<Buffer> {
  const rows = postgres.query(copyTo(`copy ${sqlNameOf(table)} to stdout`)) as AsyncIterable<Buffer>;
  for await (const chunk of rows) {
    for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) progress.advance();
    yield chunk;
  }
}

/** Copies every table's rows into the backup. Call it in the transaction that `makeCut` left open. */
export async function saveRows(
  postgres: pg.Client,
  all: readonly Table[],
  draft: Draft,
  progress: Progress,
): Promise<Pick<Manifest, 'migrations' | 'tables' | 'counters'>> {
  await postgres.query(EXACT_TEXT);
  const migrations: Manifest['migrations'] = {};
  for (const table of all.filter(({ name }) => name === MIGRATIONS)) {
    const { rows } = await postgres.query<{ last: string | null }>(
      `select max(name collate "C") as last from ${sqlNameOf(table)}`,
    );
    if (rows[0]?.last) migrations[table.schema] = rows[0].last;
  }
  const tables = all.filter(({ name }) => !name.startsWith(MIGRATIONS));
  for (const [index, table] of tables.entries()) {
    progress.step(
      `Copying the rows of ${table.schema}.${table.name}, table ${index + 1} of ${tables.length}`,
    );
    await draft.write(files.table(table), rowsOf(postgres, table, progress));
  }
  const counters = await postgres.query<{ name: string; last: string }>(
    `select format('%I.%I', schemaname, sequencename) as name, last_value as last from pg_sequences
     where schemaname = any($1) and last_value is not null`,
    [SCHEMAS],
  );
  return {
    migrations,
    tables,
    counters: Object.fromEntries(counters.rows.map(({ name, last }) => [name, last])),
  };
}

/** Loads the backup's rows in one transaction, into schemas that have been migrated as far as the backup's. */
export async function loadRows(postgres: pg.Client, backup: Backup): Promise<void> {
  const { tables, counters } = backup.manifest;
  // Triggers are turned off. The ledger's would refuse rows that come a table at a time, and these rows have passed
  // them once.
  await postgres.query(
    `begin; ${EXACT_TEXT}; ${NO_TIME_LIMIT}; set local session_replication_role = replica`,
  );
  // A migration may have inserted rows, which the backup has too.
  await postgres.query(`truncate ${tables.map(sqlNameOf).join(', ')}`);
  for (const table of tables)
    await pipeline(
      backup.read(files.table(table)),
      postgres.query(copyFrom(`copy ${sqlNameOf(table)} from stdin`)),
    );
  for (const [name, last] of Object.entries(counters))
    await postgres.query('select setval($1, $2)', [name, last]);
  await postgres.query(`analyze ${tables.map(sqlNameOf).join(', ')}; commit`);
}
