import { setTimeout as sleep } from 'node:timers/promises';

const KEYS_MAX = 200;
const REST_MS = 25;

interface Batch<Row> {
  readonly keys: Set<string>;
  readonly rows: Promise<ReadonlyMap<string, Row[]>>;
}

export function groupedBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>(rows.map((row) => [keyOf(row), []]));
  for (const row of rows) groups.get(keyOf(row))?.push(row);
  return groups;
}

/**
 * Reads the rows of many keys with one query. Queries run one at a time with a short rest between them, however many
 * callers there are, and no answer is older than its question.
 */
export function batched<Row>(
  read: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<readonly Row[]> {
  let gathering: Batch<Row> | undefined;
  let rested: Promise<unknown> = Promise.resolve();
  const begin = (): Batch<Row> => {
    const keys = new Set<string>();
    const rows = rested.then(async () => {
      if (gathering?.keys === keys) gathering = undefined;
      return groupedBy(await read([...keys]), keyOf);
    });
    rested = rows.catch(() => undefined).then(() => sleep(REST_MS));
    return { keys, rows };
  };
  return async (key) => {
    if (!gathering || gathering.keys.size >= KEYS_MAX) gathering = begin();
    gathering.keys.add(key);
    return (await gathering.rows).get(key) ?? [];
  };
}
