import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Each restore and accepted loss, with where each game's log then ended. "cardroom restore" writes a row too.
    create table wallet.recoveries (
      number integer primary key,
      kind text not null check (kind in ('restore', 'loss')),
      recovered_at timestamptz not null default now(),
      heads json not null,
      -- For a loss: the point from which the books are compared, and what the admin was shown.
      baseline json,
      loss json,
      constraint a_loss_is_whole check (num_nonnulls(baseline, loss) = case kind when 'loss' then 2 else 0 end)
    );
    create trigger immutable before update or delete or truncate on wallet.recoveries
      execute function wallet.forbid('The record of a recovery is immutable.');
  `.execute(db);
}
