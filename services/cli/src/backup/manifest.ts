import { shardNameOf } from '@cardroom/contracts';
import { ROOM_KEYS } from '@cardroom/launcher';
import { z } from 'zod';

export const FORMAT = 2;

/** Schemas, tables and logs give their names to files, so only word characters are allowed. */
const Name = z.string().regex(/^\w+$/);

export const Table = z.object({ schema: Name, name: Name });
export type Table = z.infer<typeof Table>;

const OfEveryFormat = z.object({
  takenAt: z.iso.datetime(),
  mode: z.enum(['demo', 'production']),
  /** Each schema's last migration. */
  migrations: z.record(Name, z.string()),
  tables: z.array(Table),
  /** The last value of each Postgres sequence. */
  counters: z.record(z.string(), z.string()),
});

/** The first release's: a stream for each log, and no archive. */
const FormatOneManifest = OfEveryFormat.extend({
  format: z.literal(1),
  logs: z.record(
    Name,
    z.object({ head: z.int().min(0), active: z.array(z.string()), hasGaps: z.boolean().optional() }),
  ),
});
export type FormatOneManifest = z.infer<typeof FormatOneManifest>;

/** Commits up to `trimmedUpTo` are in segments, and the rest, up to `head`, were in the stream. */
const ShardCut = z.object({ trimmedUpTo: z.int().min(0), head: z.int().min(0), hasGaps: z.boolean() });
export type ShardCut = z.infer<typeof ShardCut>;

const Manifest = OfEveryFormat.extend({
  format: z.literal(FORMAT),
  /** Each log's shards in order, and the aggregates that had a deadline or an unfinished step. */
  logs: z.record(Name, z.object({ shards: z.array(ShardCut).min(1), active: z.array(z.string()) })),
});
export type Manifest = z.infer<typeof Manifest>;

export const AnyManifest = z.discriminatedUnion('format', [FormatOneManifest, Manifest]);
export type AnyManifest = z.infer<typeof AnyManifest>;

/** By shard name. */
export function shardCutsOf({ logs }: Pick<Manifest, 'logs'>): Map<string, ShardCut> {
  return new Map(
    Object.entries(logs).flatMap(([log, { shards }]) =>
      shards.map((cut, index) => [shardNameOf(log, index), cut] as const),
    ),
  );
}

export const Keys = z.record(z.enum(ROOM_KEYS), z.string());

export const files = {
  sums: 'SHA256SUMS',
  /** Only an encrypted backup has these two. */
  recipe: 'encryption.json',
  signature: 'SHA256SUMS.hmac',
  /** Only a nightly backup has it. */
  nightly: 'nightly.json',
  manifest: 'manifest.json',
  keys: 'keys.json',
  parked: 'parked.jsonl.gz',
  log: (shard: string): string => `log.${shard}.jsonl.gz`,
  catalogue: (shard: string): string => `catalogue.${shard}.jsonl.gz`,
  segment: (key: string): string => `segments/${key}`,
  snapshots: (log: string): string => `snapshots.${log}.jsonl.gz`,
  table: ({ schema, name }: Table): string => `rows.${schema}.${name}.tsv.gz`,
};

export function storedNameOf(part: string, isEncrypted: boolean): string {
  return isEncrypted ? `${part}.enc` : part;
}

/** The files of a backup besides the manifest and the segments, which the catalogues list. */
export function partsOf(manifest: AnyManifest): string[] {
  const logs = Object.keys(manifest.logs);
  const commits =
    manifest.format === 1
      ? logs.map(files.log)
      : [...shardCutsOf(manifest).keys()].flatMap((shard) => [files.log(shard), files.catalogue(shard)]);
  return [
    files.keys,
    files.parked,
    ...commits,
    ...logs.map(files.snapshots),
    ...manifest.tables.map(files.table),
  ];
}
