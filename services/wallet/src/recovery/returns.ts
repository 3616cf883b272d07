import { SEATING_LOG, type TournamentEvent } from '@cardroom/contracts/seating';
import { sql } from 'kysely';
import type { AuditedLog } from '../audit/audit.js';
import type { WalletDatabase } from '../database/schema.js';
import { FEES, heldAccount, HOUSE, playerAccount } from '../ledger/accounts.js';
import { claimsOnPool } from './pool-claims.js';
import { claimsAfter, type Movement, shareOut } from './shares.js';

export interface Return {
  readonly from: string;
  readonly fromName?: string | undefined;
  readonly account: string;
  readonly amount: number;
}

interface FundedAccount {
  readonly account: string;
  readonly name: string | null;
  readonly balance: number;
}

interface MovementRow extends Movement {
  readonly id: string;
  readonly version: number | null;
  readonly fee: number;
}

/** The payments that leave no chip at a table, in a prize pool or held for a stake. The ledger's balances are the truth. */
export async function returnsFor(db: WalletDatabase, games: readonly AuditedLog[]): Promise<Return[]> {
  const { rows } = await sql<FundedAccount>`
    select a.name as account, n.name, balance from wallet.accounts a left join wallet.account_names n on n.account = a.name
    where balance > 0 and split_part(a.name, ':', 1) in ('table', 'pool', 'held') order by 1
  `.execute(db);
  const returns: Return[][] = [];
  for (const funded of rows) {
    const { account: from, balance: amount } = funded;
    const source = games.find(({ accountPrefix }) => accountPrefix && from.startsWith(accountPrefix));
    returns.push(
      source
        ? await sharesOf(db, source, funded)
        : [{ from, account: playerAccount(from.slice(heldAccount('').length)), amount }],
    );
  }
  return returns.flat().filter(({ amount }) => amount > 0);
}

async function sharesOf(
  db: WalletDatabase,
  source: AuditedLog,
  { account: from, name, balance }: FundedAccount,
): Promise<Return[]> {
  const moved = await movementsOf(db, from);
  const shares = shareOut(balance, await claimsOn(source, from, moved));
  if (shares.size === 0) shares.set(HOUSE, balance);
  const fromName = name ?? undefined;
  const returns = [...shares].map(([account, amount]) => ({ from, fromName, account, amount }));
  // As when a tournament is cancelled, its fees go back unless it has begun to pay prizes.
  if (source.log.name !== SEATING_LOG || moved.some(({ kind }) => kind === 'prize')) return returns;
  const fees = claimsAfter(
    new Map(),
    moved.map((each) => ({ ...each, amount: each.fee })),
  );
  return [...returns, ...[...fees].map(([account, amount]) => ({ from: FEES, fromName, account, amount }))];
}

/**
 * Who may claim how much of a game's account: what its log last says that each player holds, plus the transfers
 * that the log does not know of.
 */
async function claimsOn(
  { log, audit, accountPrefix = '' }: AuditedLog,
  account: string,
  moved: readonly MovementRow[],
): Promise<Map<string, number>> {
  const aggregateId = account.slice(accountPrefix.length);
  if (log.name === SEATING_LOG) {
    const events: TournamentEvent[] = [];
    for await (const commit of log.read(aggregateId))
      events.push(...commit.events.map(({ event }) => event as TournamentEvent));
    return claimsOnPool(moved, events);
  }
  if (!audit.holdings) return claimsAfter(new Map(), moved);
  let [state, version] = [audit.initial, 0];
  for await (const commit of log.read(aggregateId))
    [state, version] = [audit.read(state, commit).state, commit.version];
  const unanswered = audit
    .openItems(state, aggregateId)
    .flatMap((each) => (each.type === 'asked' ? each.instruction.id : []));
  const unlogged = moved.filter((each) => (each.version ?? 0) > version || unanswered.includes(each.id));
  return claimsAfter(new Map(), [
    ...audit.holdings(state).map((leg) => ({ ...leg, kind: 'stack' })),
    ...unlogged,
  ]);
}

/**
 * The transfers in and out of a game's account since the last accepted loss emptied it, without any that was
 * reversed.
 */
async function movementsOf(db: WalletDatabase, account: string): Promise<MovementRow[]> {
  const { rows } = await sql<MovementRow>`
    select t.id, t.kind, t.cause_version as version, own.amount, other.account,
      coalesce((select amount from wallet.entries e where e.position = t.position and e.account = ${FEES}), 0) as fee
    from wallet.entries own join wallet.transfers t using (position)
      join wallet.entries other on other.position = t.position
        and (starts_with(other.account, ${playerAccount('')}) or other.account = ${HOUSE})
    where own.account = ${account} and t.cause_log is not null
      and t.position > coalesce((select max((baseline->>'position')::bigint) from wallet.recoveries), 0)
      and not exists (select from wallet.transfers r where r.reverses = t.position)
    order by t.position
  `.execute(db);
  return rows;
}
