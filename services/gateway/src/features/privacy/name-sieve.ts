import { type RawBuilder, sql } from 'kysely';

export function lowered(names: readonly string[]): RawBuilder<unknown> {
  return sql`array(select lower(name) from unnest(${names}::text[]) as name)`;
}

/**
 * A rough SQL test for text that may contain one of the names. Postgres may fold only ASCII letters, so each name
 * is also tried in upper and lower case.
 */
export function mayName(text: RawBuilder<unknown>, names: readonly string[]): RawBuilder<boolean> {
  const spellings = names.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]);
  return sql<boolean>`exists (select from unnest(${lowered(spellings)}) as own where strpos(lower(${text}), own) > 0)`;
}
