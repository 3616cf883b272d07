import { createHash } from 'node:crypto';
import type { Schema } from '@cardroom/service-kit';
import { DummyDriver, Kysely, PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from 'kysely';

/** By schema and name, a digest of each migration's SQL without its layout and comment lines. */
export type Digests = Record<string, Record<string, string>>;

async function digestOf(migration: Schema['migrations'][string]): Promise<string> {
  const hash = createHash('sha256');
  const db = new Kysely<unknown>({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (each) => new PostgresIntrospector(each),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
    log({ query: { sql, parameters } }) {
      const words = sql
        .replace(/^\s*--.*$/gm, '')
        .trim()
        .split(/\s+/);
      hash.update(JSON.stringify([words, parameters]));
    },
  });
  await migration.up(db);
  return hash.digest('hex');
}

export async function digestsOf(schemas: readonly Schema[]): Promise<Digests> {
  const digests: Digests = {};
  for (const { name: schema, migrations } of schemas)
    for (const [name, migration] of Object.entries(migrations))
      (digests[schema] ??= {})[name] = await digestOf(migration);
  return digests;
}

export function migrationBreaks(released: Digests, present: Digests): string[] {
  return Object.entries(released).flatMap(([schema, before]) => {
    const now = present[schema] ?? {};
    const last = Object.keys(before).sort().at(-1)!;
    const changed = Object.keys(before).filter((name) => now[name] !== before[name]);
    // A room that has run the last would refuse to start.
    const early = Object.keys(now).filter((name) => !before[name] && name < last);
    return [
      ...changed.map((name) => `${schema} ${name}: ${now[name] ? 'was edited' : 'is gone'}`),
      ...early.map((name) => `${schema} ${name}: comes before ${last}`),
    ];
  });
}
