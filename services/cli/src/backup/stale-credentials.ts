import type pg from 'pg';

/** A guest has neither a password nor an identity, so their session is the only way to their chips. */
const CAN_SIGN_IN_AGAIN = `
  select id from gateway.accounts where password_hash is not null
  union select account_id from gateway.outside_identities
  where provider = 'site' or exists (select from gateway.sso_provider where is_on)`;

/**
 * A backup cannot say which credentials were revoked or used after it was taken. So a restore pauses the API keys,
 * and ends each token, session, invitation and one-time link that can be replaced. Recovery codes stay, as
 * passwords do. The schema must be the newest.
 */
export async function withdrawStaleCredentials(postgres: pg.Client, nowMs: number): Promise<void> {
  // A token gives its time in whole seconds, and one that is signed later in this second must work.
  const restoredAt = new Date(Math.floor(nowMs / 1000) * 1000);
  await postgres.query(
    `with keys as (update gateway.api_keys set is_paused = true where hash is not null and revoked_at is null),
     listed_tokens as (delete from gateway.api_keys where hash is null),
     sessions as (delete from gateway.sessions where account_id in (${CAN_SIGN_IN_AGAIN})),
     links as (
       update gateway.codes set ended_at = $1 where purpose <> 'recovery' and ended_at is null and expires_at > $1),
     invitations as (
       update gateway.invitations set withdrawn_at = $1 where withdrawn_at is null and used < uses and expires_at > $1),
     tickets as (delete from gateway.sso_tickets)
     insert into gateway.last_restore (restored_at) values ($1)
     on conflict (is_only_row) do update set restored_at = excluded.restored_at`,
    [restoredAt],
  );
}
