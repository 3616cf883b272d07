import type { Provider, Type } from '@nestjs/common';
import { Kysely, type Migration, Migrator, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { CONFIG } from './config.js';
import { Connections } from './connections.js';
import { Health } from './health.js';
import { LOGGER, type Logger } from './logger.js';
import { LONG_WORK, USUAL_WORK } from './postgres-connection.js';
import { Pool } from './postgres-pool.js';

export interface Schema {
  /** The name of the service's own schema. It is first on the search path, so queries need not name it. */
  readonly name: string;
  /** Run in the order of their keys. */
  readonly migrations: Record<string, Migration>;
}

function safeInteger(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError('Postgres gave an integer too large to be exact.');
  return value;
}

/** One pool under two deadlines. */
class Database<Tables> extends Kysely<Tables> {
  readonly longWork: Kysely<Tables>;

  constructor(pool: Pool) {
    super({ dialect: new PostgresDialect({ pool: pool.under(USUAL_WORK) }) });
    this.longWork = new Kysely({ dialect: new PostgresDialect({ pool: pool.under(LONG_WORK) }) });
  }
}

/**
 * The same database, for work whose statements may rightly take long: a reconciliation, a report, a rebuild.
 * Any other statement is cut off after 15 s, and counts against the instance's health while it waits.
 */
export function forLongWork<Tables>(db: Kysely<Tables>): Kysely<Tables> {
  if (db instanceof Database) return (db as Database<Tables>).longWork;
  throw new Error('Long work starts from the database itself, and not from a transaction.');
}

function poolFor(url: string, schema: Schema, logger: Logger): Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, safeInteger);
  const names = { options: `-c search_path=${schema.name}`, application_name: `cardroom-${schema.name}` };
  return new Pool({ connectionString: url, types, ...names }, logger);
}

/** Connects, and brings the schema up to date. Instances that start together take turns at that. */
export function openPostgres<Tables>(
  url: string,
  schema: Schema,
  logger: Logger,
  lastMigration?: string,
): Promise<Kysely<Tables>> {
  return migrated(poolFor(url, schema, logger), schema, lastMigration);
}

async function migrated<Tables>(pool: Pool, schema: Schema, lastMigration?: string): Promise<Kysely<Tables>> {
  const db = new Database<Tables>(pool);
  // Connect once first, since Kysely closes only a pool that it has used.
  await db
    .connection()
    .execute(() => Promise.resolve())
    .catch(notPrepared);

  const provider = { getMigrations: () => Promise.resolve(schema.migrations) };
  const migrator = new Migrator({ db: db.longWork, provider, migrationTableSchema: schema.name });
  const { error } = await (lastMigration ? migrator.migrateTo(lastMigration) : migrator.migrateToLatest());
  if (error === undefined) return db;
  await db.destroy();
  return notPrepared(error);
}

function notPrepared(error: unknown): never {
  throw new Error(
    `Postgres could not be prepared: ${error instanceof Error ? error.message : 'no reason given'}`,
  );
}

/** The schema that a service's module, or one that it imports, gave to `postgresProvider`. */
export function schemaOf(module: Type): Schema | undefined {
  const providers = (Reflect.getMetadata('providers', module) ?? []) as { schema?: Schema }[];
  const imports = (Reflect.getMetadata('imports', module) ?? []) as Type[];
  return providers.find(({ schema }) => schema)?.schema ?? imports.map(schemaOf).find(Boolean);
}

/** Provides `Kysely` to a service whose config has a `postgresUrl`. */
export function postgresProvider(schema: Schema): Provider & { schema: Schema } {
  return {
    schema,
    provide: Kysely,
    inject: [CONFIG, LOGGER, Health, Connections],
    useFactory: async (
      config: { postgresUrl: string },
      logger: Logger,
      health: Health,
      connections: Connections,
    ) => {
      const pool = poolFor(config.postgresUrl, schema, logger);
      const db = await migrated(pool, schema);
      health.needs('postgres', async () => !pool.isStalled && (await sql`select 1`.execute(db)));
      connections.closeAtShutdown(() => db.destroy());
      return db;
    },
  };
}
