import { ROOM_KEYS } from '@cardroom/launcher';
import { z } from 'zod';

export const FORMAT = 1;

/** These become parts of file names. */
const Name = z.string().regex(/^\w+$/);

export const Table = z.object({ schema: Name, name: Name });
export type Table = z.infer<typeof Table>;

export const Manifest = z.object({
  format: z.literal(FORMAT),
  takenAt: z.iso.datetime(),
  mode: z.enum(['demo', 'production']),
  /** Each log's last sequence, and the aggregates that had a deadline or an unfinished step. */
  logs: z.record(
    Name,
    z.object({ head: z.int().min(0), active: z.array(z.string()), hasGaps: z.boolean().optional() }),
  ),
  /** Each schema's last migration. */
  migrations: z.record(Name, z.string()),
  tables: z.array(Table),
  /** The last value of each Postgres sequence. */
  counters: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof Manifest>;

export const Keys = z.record(z.enum(ROOM_KEYS), z.string());

export const files = {
  sums: 'SHA256SUMS',
  manifest: 'manifest.json',
  keys: 'keys.json',
  parked: 'parked.jsonl.gz',
  log: (log: string): string => `log.${log}.jsonl.gz`,
  snapshots: (log: string): string => `snapshots.${log}.jsonl.gz`,
  table: ({ schema, name }: Table): string => `rows.${schema}.${name}.tsv.gz`,
};

export function partsOf({ logs, tables }: Manifest): string[] {
  const ofLogs = Object.keys(logs).flatMap((log) => [files.log(log), files.snapshots(log)]);
  return [files.keys, files.parked, ...ofLogs, ...tables.map(files.table)];
}
