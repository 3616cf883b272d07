import { type RawBuilder, sql } from 'kysely';

export function lowered(names: readonly string[]): RawBuilder<unknown> {
  return sql`array(select lower(name) from unnest(${names}::text[]) as name)`;
}

/** A first sieve. Postgres may know the case of ASCII letters only, so the name is tried in capitals and without. */
export function mayName(text: RawBuilder<unknown>, names: readonly string[]): RawBuilder<boolean> {
  const spellings = names.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
  return sql<boolean>`exists (select from unnest(${lowered(spellings)}) as own where strpos(lower(${text}), own) > 0)`;
}
