import { type Kysely, sql } from 'kysely';
import { referenceKeyOf } from '../../postings/reference-key.js';

const PAGE_ROWS = 10_000;

export async function up(db: Kysely<unknown>): Promise<void> {
  // A table of its own, since a transfer cannot be updated. Not unique, since two spellings may both have posted.
  await sql`
    create table wallet.reference_keys (position bigint primary key, key text collate "C" not null);
    create index transfers_by_reference_key on wallet.reference_keys (key);
  `.execute(db);
  for (let after: number | undefined = 0; after !== undefined;) {
    const { rows }: { rows: { position: number; reference: string }[] } = await sql<{
      position: number;
      reference: string;
    }>`
      select position, reference from wallet.transfers
      where author_id is not null and reference is not null and position > ${after}
      order by position limit ${PAGE_ROWS}`.execute(db);
    await sql`
      insert into wallet.reference_keys select * from unnest(
        ${rows.map(({ position }) => position)}::bigint[],
        ${rows.map(({ reference }) => referenceKeyOf(reference))}::text[])`.execute(db);
    after = rows.at(-1)?.position;
  }
}
