import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- The wallets of erased accounts, and what stands in the place of each one's name.
    create table wallet.closed_wallets (player_id text primary key, label text not null);

    -- A transfer cannot be updated, so its words without an erased name are kept beside it.
    create table wallet.rewordings (position bigint primary key, reason text, reference text);

    create view wallet.shown_transfers as
      select t.position, t.id, t.kind, t.posted_at,
        t.cause_log, t.cause_aggregate, t.cause_version, t.cause_index, t.cause_round,
        coalesce((select reason from wallet.rewordings r where r.position = t.position), t.reason) as reason,
        coalesce((select reference from wallet.rewordings r where r.position = t.position), t.reference) as reference,
        coalesce((select label from wallet.closed_wallets where player_id = t.author_id), t.author) as author,
        t.author_id, t.reverses
      from wallet.transfers t;

    create or replace view finance.statements as
      select e.account, e.position, t.posted_at, t.id as transfer_id, t.kind, e.amount, e.balance,
        t.cause_log, t.cause_aggregate, t.cause_version, t.cause_index, t.cause_round,
        t.reason, t.reference, t.author, t.author_id, t.reverses,
        (select r.position from wallet.transfers r where r.reverses = t.position) as reversed_by
      from wallet.entries e join wallet.shown_transfers t using (position);

    create or replace view finance.rewinds as
      select rewound_at, log, from_sequence, to_sequence, reason, coalesce(label, author) as author, author_id
      from wallet.rewinds left join wallet.closed_wallets on player_id = author_id;
  `.execute(db);
}
