import type { Results } from '@cardroom/contracts/api';
import { SEATING_LOG } from '@cardroom/contracts/seating';
import type { ResultsRequest } from '@cardroom/contracts/wallet';
import { type RawBuilder, sql } from 'kysely';
import { onlyRow, type WalletDatabase } from '../database/schema.js';
import { heldAccount, playerAccount, playersIn } from '../ledger/accounts.js';
import { Allowance, REFUND_KINDS, type Staked, STAKING_KINDS } from './allowance.js';
import { asOf, HOUR_MS, type Safeguards } from './safeguards.js';

const HOURS = { day: 24, week: 7 * 24, month: 30 * 24 };
const NEW_BREAKS_MAX = 1000;

function hourOf(atMs: number): number {
  return Math.floor(atMs / HOUR_MS);
}

/** Sums rows of `hour` and `amount`. A period takes in all of its oldest hour, and so errs on the strict side. */
function stakedIn(hours: RawBuilder<unknown>, nowMs: number): RawBuilder<Staked> {
  const since = (count: number): RawBuilder<unknown> =>
    sql`coalesce(sum(amount) filter (where hour >= ${hourOf(nowMs) - count}), 0)`;
  return sql`(select json_build_object('thisHour', ${since(0)}, 'day', ${since(HOURS.day)},
    'week', ${since(HOURS.week)}, 'month', ${since(HOURS.month)}) from (${hours}) hours)`;
}

function entriesSince(playerId: string, sinceMs: number): RawBuilder<unknown> {
  return sql`
    wallet.entries e join wallet.transfers t using (position)
    where e.account = any (array[${playerAccount(playerId)}])
      and e.position > (select finance.position_at(${new Date(sinceMs - 1)})) and t.posted_at >= ${new Date(sinceMs)}`;
}

/** What a player staked in each hour of the last month, summed from the ledger's entries. */
function hoursFromLedger(playerId: string, nowMs: number): RawBuilder<unknown> {
  return sql`
    select floor(extract(epoch from t.posted_at) / 3600)::integer as hour, greatest(-sum(e.amount), 0) as amount
    from ${entriesSince(playerId, (hourOf(nowMs) - HOURS.month) * HOUR_MS)}
      and t.kind = any (${[...STAKING_KINDS, ...REFUND_KINDS]})
    group by 1`;
}

interface Safeguarded {
  playerId: string;
  safeguards: Safeguards;
  staked: Staked;
  timeZone: string;
}

/** Reads players' limits, breaks and stakes. A player who has never set a limit or taken a break has no row. */
export async function readSafeguards(
  db: WalletDatabase,
  playerIds: readonly string[],
  nowMs: number,
): Promise<Safeguarded[]> {
  if (playerIds.length === 0) return [];
  const hours = sql`select hour, amount from wallet.staked_by_hour h
    where h.player_id = s.player_id and hour >= ${hourOf(nowMs) - HOURS.month}`;
  const { rows } = await sql<Safeguarded>`
    select player_id as "playerId", safeguards, ${stakedIn(hours, nowMs)} as staked,
      (select name from wallet.time_zone) as "timeZone"
    from wallet.safeguards s where player_id = any (${playerIds})`.execute(db);
  return rows;
}

export async function stakedByLedger(db: WalletDatabase, playerId: string, nowMs: number): Promise<Staked> {
  const query = sql<{
    staked: Staked;
  }>`select ${stakedIn(hoursFromLedger(playerId, nowMs), nowMs)} as staked`;
  return onlyRow((await query.execute(db)).rows).staked;
}

/** The allowances of those players who have safeguards, by the name of their wallet's account. */
export async function readAllowances(
  transaction: WalletDatabase,
  playerIds: readonly string[],
  nowMs: number,
): Promise<Map<string, Allowance>> {
  const rows = await readSafeguards(transaction, playerIds, nowMs);
  return new Map(
    rows.map(({ playerId, safeguards, staked, timeZone }) => [
      playerAccount(playerId),
      new Allowance(asOf(safeguards, nowMs), staked, timeZone),
    ]),
  );
}

/** SQL that saves this hour's stakes, as part of the statement that writes a batch. */
export function saveAllowances(
  allowances: ReadonlyMap<string, Allowance>,
  atMs: number,
): RawBuilder<unknown> {
  const playerIds = playersIn([...allowances.keys()]);
  const amounts = [...allowances.values()].map(({ thisHour }) => thisHour);
  return sql`
    insert into wallet.staked_by_hour (player_id, hour, amount)
    select player_id, ${hourOf(atMs)}, amount from unnest(${playerIds}::text[], ${amounts}::bigint[]) as h (player_id, amount)
    on conflict (player_id, hour) do update set amount = excluded.amount`;
}

/**
 * A player's first safeguards start their hourly totals from the ledger. Call this under the ledger's lock, so that
 * no stake is missed meanwhile.
 */
export async function saveSafeguards(
  transaction: WalletDatabase,
  playerId: string,
  safeguards: Safeguards,
  { nowMs, areFirst }: { nowMs: number; areFirst: boolean },
): Promise<void> {
  await sql`
    insert into wallet.safeguards (player_id, safeguards, break_since_ms)
    values (${playerId}, ${JSON.stringify(safeguards)}, ${safeguards.break?.since})
    on conflict (player_id) do update set safeguards = excluded.safeguards, break_since_ms = excluded.break_since_ms
  `.execute(transaction);
  if (!areFirst) return;
  await sql`
    insert into wallet.staked_by_hour (player_id, hour, amount)
    select ${playerId}, hour, amount from (${hoursFromLedger(playerId, nowMs)}) hours`.execute(transaction);
}

/** The players who are on a break now. `narrowing` goes on from the query's `where`. */
async function onBreak(db: WalletDatabase, narrowing: RawBuilder<unknown>): Promise<string[]> {
  const { rows } = await sql<{ player_id: string }>`
    select player_id from wallet.safeguards where (safeguards -> 'break' ->> 'until')::bigint > ${Date.now()} and ${narrowing}
  `.execute(db);
  return rows.map((row) => row.player_id);
}

export function breaksSince(db: WalletDatabase, sinceMs: number): Promise<string[]> {
  return onBreak(db, sql`break_since_ms >= ${sinceMs} order by break_since_ms desc limit ${NEW_BREAKS_MAX}`);
}

export function onBreakAmong(db: WalletDatabase, playerIds: readonly string[]): Promise<string[]> {
  return onBreak(db, sql`player_id = any (${playerIds})`);
}

export async function resultsSince(
  db: WalletDatabase,
  { playerId, sinceMs }: ResultsRequest,
): Promise<Pick<Results, 'tournaments' | 'casino'>> {
  const { rows } = await sql<Pick<Results, 'tournaments' | 'casino'>>`
    select
      (select coalesce(sum(e.amount), 0)::bigint from ${entriesSince(playerId, sinceMs)}
        and t.cause_log = ${SEATING_LOG}) as tournaments,
      (select coalesce(sum(returned - amount), 0)::bigint from wallet.holds
        where outcome = 'settled' and resolved_by in (
          select position from wallet.entries where account = any (array[${heldAccount(playerId)}])
            and position > (select finance.position_at(${new Date(sinceMs - 1)})))) as casino
  `.execute(db);
  return onlyRow(rows);
}
