import { type Erased, withoutNames, relabel } from '@cardroom/service-kit';
import { type RawBuilder, sql, type Transaction } from 'kysely';
import type { GatewayTables } from '../../base/storage/schema.js';
import { lowered, mayName } from './name-sieve.js';

type Trx = Transaction<GatewayTables>;

/** What leads to an account in the gateway's tables. */
export interface Traces extends Erased {
  readonly id: string;
  /** Its present name and its former ones. */
  readonly names: readonly string[];
  /** The tables that it hosted or played at. */
  readonly tableIds: readonly string[];
  /** The tables and the private tournaments that it hosted. */
  readonly hostedIds: readonly string[];
}

/** The rows that go with their account. */
const OWN_ROWS = [
  'codes.account_id',
  'second_factors.account_id',
  'outside_identities.account_id',
  'former_names.account_id',
  'mutes.player_id',
  'mutes.muted_id',
  'staff_mutes.player_id',
  'player_notes.author_id',
  'player_notes.about_id',
  'hand_links.player_id',
  'bot_seats.bot_id',
] as const;

/** Each of these holds a `StaffDecision`, whose `by` is a name with no id. */
const DECISION_COLUMNS = [
  'accounts.ban',
  'disabled_games.decree',
  'staff_mutes.decree',
  'player_reports.closure',
] as const;

/** The fields of the admin log's inputs that people type. */
const TYPED_FIELDS = ['reason', 'note', 'name', 'search', 'nameOrId', 'reference'];

function columnOf(path: string): { table: RawBuilder<unknown>; column: RawBuilder<unknown> } {
  const [table = '', column = ''] = path.split('.');
  return { table: sql.id(table), column: sql.id(column) };
}

/**
 * Takes an account out of the gateway's own tables, and leaves a row with a label in its place. Others' words lose the
 * name only where they are about this account, since elsewhere "Ann" may be another Ann, or no name at all.
 */
export async function forget(trx: Trx, traces: Traces): Promise<void> {
  const { id, label, names } = traces;
  await forgetSearchesByIdentity(trx, traces);
  // A sign-in's ticket holds the provider's id and name for the member, until it expires.
  await sql`
    delete from sso_tickets where subject in (select subject from outside_identities where account_id = ${id})`.execute(
    trx,
  );
  for (const { table, column } of OWN_ROWS.map(columnOf))
    await sql`delete from ${table} where ${column} = ${id}`.execute(trx);
  for (const { table, column } of DECISION_COLUMNS.map(columnOf))
    await sql`
      update ${table} set ${column} = (${column}::jsonb || ${JSON.stringify({ by: label })})::json
      where ${column} ->> 'by' = any (${names})`.execute(trx);
  await sql`update api_keys set revoked_at = coalesce(revoked_at, now()) where account_id = ${id}`.execute(
    trx,
  );
  const reportIds = await rewordReports(trx, traces);
  await rewordChat(trx, traces, reportIds);
  await rewordInvitations(trx, traces);
  await rewordImport(trx, traces);
  await rewordAdminLog(trx, traces, [id, ...reportIds, ...traces.tableIds]);
  await leaveLabel(trx, traces);
}

/** Staff can find an account by its site's id, which may be an e-mail address. */
async function forgetSearchesByIdentity(trx: Trx, { id, label }: Traces): Promise<void> {
  await sql`
    update admin_log set input = (input::jsonb || ${JSON.stringify({ search: label })})::json
    from outside_identities where account_id = ${id} and input ->> 'search' = subject`.execute(trx);
}

async function rewordReports(trx: Trx, traces: Traces): Promise<string[]> {
  const index = { accounts: new Map([[traces.id, traces]]), tables: new Map() };
  const rows = await trx
    .selectFrom('player_reports')
    .select(['id', 'report', 'closure'])
    .where(sql<boolean>`by_id = ${traces.id} or report -> 'about' ->> 'id' = ${traces.id}`)
    .execute();
  for (const { id, report, closure } of rows)
    await trx
      .updateTable('player_reports')
      .set({
        report: { ...relabel(report, index), note: withoutNames(report.note, traces) },
        closure: closure && { ...closure, reason: withoutNames(closure.reason, traces) },
      })
      .where('id', '=', id)
      .execute();
  return rows.map(({ id }) => id);
}

/** What others said at the account's tables. Its own lines are `Chat`'s to delete. */
async function rewordChat(trx: Trx, traces: Traces, reportIds: readonly string[]): Promise<void> {
  const isNear = sql`(table_id = any (${traces.tableIds})
    or table_id in (select table_id from chat_lines where player_id = ${traces.id}))`;
  const { rows } = await sql<{ id: string; text: string }>`
    select id, text from (
      select id, text, said_at from chat_lines where ${isNear}
      union select id, text, said_at from report_chat where ${isNear} or report_id = any (${reportIds})) line
    where ${mayName(sql`text`, traces.names)} and said_at > (select created_at from accounts where id = ${traces.id})`.execute(
    trx,
  );
  const lines = JSON.stringify(rows.map(({ id, text }) => ({ id, text: withoutNames(text, traces) })));
  for (const table of ['chat_lines', 'report_chat'])
    await sql`
      update ${sql.id(table)} old set text = new.text from json_to_recordset(${lines}) as new (id text, text text)
      where old.id = new.id`.execute(trx);
}

/** Takes the names out of one column, in the rows that meet a condition. */
async function reword(trx: Trx, traces: Traces, path: string, condition: RawBuilder<unknown>): Promise<void> {
  const { table, column } = columnOf(path);
  const { rows } = await sql<{ id: string; text: string }>`
    select id, ${column} as text from ${table} where ${column} is not null and (${condition})`.execute(trx);
  for (const { id, text } of rows)
    await sql`update ${table} set ${column} = ${withoutNames(text, traces)} where id = ${id}`.execute(trx);
}

/** The invitation that let the account in, and those whose note is its name and no more. */
function rewordInvitations(trx: Trx, traces: Traces): Promise<void> {
  const isOwn = sql`lower(note) = any (${lowered(traces.names)})
    or id in (select invitation_id from invited_accounts where account_id = ${traces.id})`;
  return reword(trx, traces, 'invitations.note', isOwn);
}

/** The reason is part of what makes a repeated deposit the same one, so it stays until the chips are paid. */
async function rewordImport(trx: Trx, traces: Traces): Promise<void> {
  await sql`update imported_members set name_key = null where account_id = ${traces.id}`.execute(trx);
  const isOwn = sql`author ->> 'id' = ${traces.id}
    or id in (select import_id from imported_members where account_id = ${traces.id})`;
  await reword(trx, traces, 'member_imports.reason', sql`is_paid and (${isOwn})`);
}

/** A line is about the account if the account wrote it, or it has one of `ids`. */
async function rewordAdminLog(trx: Trx, traces: Traces, ids: readonly string[]): Promise<void> {
  const { id, label, names } = traces;
  const typed = sql`concat_ws(' ', ${sql.join(TYPED_FIELDS.map((field) => sql`input ->> ${sql.lit(field)}`))})`;
  const rows = await trx
    .selectFrom('admin_log')
    .select(['number', 'admin_id', 'input'])
    .where(mayName(typed, names))
    .execute();
  const about = new Set<unknown>(ids);
  for (const { number, admin_id, input } of rows) {
    const isAbout = admin_id === id || Object.values(input).some((value) => about.has(value));
    const reworded = Object.entries(input).map(([field, value]): [string, unknown] => {
      if (typeof value !== 'string' || !TYPED_FIELDS.includes(field)) return [field, value];
      const text = withoutNames(value, traces);
      return [field, isAbout || text === label ? text : value];
    });
    if (reworded.every(([field, value]) => value === input[field])) continue;
    await trx
      .updateTable('admin_log')
      .set({ input: Object.fromEntries(reworded) })
      .where('number', '=', number)
      .execute();
  }
  await trx
    .updateTable('admin_log')
    .set({ admin_name: label, address: '' })
    .where('admin_id', '=', id)
    .execute();
}

async function leaveLabel(trx: Trx, { id, label, marks }: Traces): Promise<void> {
  await sql`
    insert into erased_names select ${id}, digest, length
    from json_to_recordset(${JSON.stringify(marks)}) as mark (digest text, length integer)
    on conflict do nothing`.execute(trx);
  await trx
    .updateTable('accounts')
    .set({
      name: label,
      // No name's key begins with a space, so nobody signs in by this one.
      name_key: ` ${id}`,
      password_hash: null,
      password_set_under: null,
      signup_key: null,
      roles: [],
      ban: null,
      welcome_owed: 0,
      token_epoch: sql`token_epoch + 1`,
      // Not `now()`, the start of a transaction that may have been long. Gateways look back only so far.
      standing_changed_at: sql`clock_timestamp()`,
      erased_at: sql`clock_timestamp()`,
    })
    .where('id', '=', id)
    .execute();
}
