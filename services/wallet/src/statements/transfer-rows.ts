import { SEATING_LOG } from '@cardroom/contracts/seating';
import type { Cause } from '@cardroom/contracts/wallet';
import { type RawBuilder, sql } from 'kysely';
import { transferAtMs, transferCause, type WalletDatabase } from '../database/schema.js';
import { escrowAccount, heldAccount, playerAccount, poolAccount } from '../ledger/accounts.js';
import type { StatementPlace } from './cursor.js';
import { balanceAt, holdsOfRound, type PlayedRound, playedRound, type RoundName } from './round-rows.js';

/** One entry of a player's account, with all that its words are made from. */
export interface TransferRow extends StatementPlace {
  readonly transferId: string;
  readonly at: number;
  readonly kind: string;
  readonly amount: number;
  readonly balance: number;
  /** What the transfer did to the player's held chips, and how many were held after it. */
  readonly heldAmount: number;
  readonly held: number;
  readonly cause: Cause | null;
  readonly isSigned: boolean;
  readonly reason: string | null;
  readonly reference: string | null;
  readonly reversedKind: string | null;
  /** The table's or the prize pool's account, and its name. */
  readonly account: string | null;
  readonly name: string | null;
  readonly played: PlayedRound | null;
}

interface Stretch {
  readonly before: StatementPlace;
  readonly limit: number;
}

export function transfersOf(db: WalletDatabase, playerId: string, stretch: Stretch): Promise<TransferRow[]> {
  return read(db, playerId, stretch, sql`true`);
}

/**
 * A player's transfers that are no part of a casino round. The search stops at the position `from`, which bounds
 * how many stakes it skips.
 */
export function transfersOutsideRounds(
  db: WalletDatabase,
  playerId: string,
  stretch: Stretch & { readonly from: number },
): Promise<TransferRow[]> {
  const kind = sql`(select kind from wallet.transfers t where t.position = e.position)`;
  const condition = sql`e.position >= ${stretch.from} and ${kind} not in ('hold', 'settlement', 'void')`;
  return read(db, playerId, stretch, condition);
}

export function transfersOfRound(
  db: WalletDatabase,
  playerId: string,
  { gameId, round }: RoundName,
  stretch: Stretch,
): Promise<TransferRow[]> {
  const holds = holdsOfRound(playerId, sql`${gameId}`, sql`${round ?? 0}`);
  const positions = sql`array(select unnest(array[placed_by, resolved_by]) from ${holds})`;
  return read(db, playerId, stretch, sql`e.position = any (${positions})`);
}

/** Newest first. A transfer comes above any round that it ended, so its tiebreak is the highest there is. */
async function read(
  db: WalletDatabase,
  playerId: string,
  { before, limit }: Stretch,
  condition: RawBuilder<unknown>,
): Promise<TransferRow[]> {
  const held = heldAccount(playerId);
  const { rows } = await sql<TransferRow>`
    select e.position, e.position + 1 as tiebreak, t.id as "transferId", ${transferAtMs} as at, t.kind, e.amount, e.balance,
      coalesce((select amount from wallet.entries h where h.position = e.position and h.account = ${held}), 0) as "heldAmount",
      ${balanceAt(held, sql`e.position`)} as held,
      ${transferCause} as cause, t.author_id is not null as "isSigned", t.reason, t.reference,
      (select kind from wallet.transfers r where r.position = t.reverses) as "reversedKind",
      other.account, (select name from wallet.account_names n where n.account = other.account collate "C") as name,
      (select ${playedRound} from wallet.holds h
        where h.player_id = ${playerId} and coalesce(h.resolved_by, h.placed_by) = e.position and t.cause_log is not null
        union all select ${playedRound} from wallet.holds h where h.placed_by = e.position
        limit 1) as played
    from (
      -- As in wallet.entry_at, "any" keeps the planner to the account's own index.
      select * from wallet.entries e
      where e.account = any (array[${playerAccount(playerId)}]) and e.position < ${before.position} and ${condition}
      order by e.account desc, e.position desc limit ${limit}
    ) e
      join wallet.shown_transfers t using (position),
      -- An entry that is all fee touches no pool.
      lateral (select coalesce(
        (select account from wallet.entries o where o.position = e.position
          and (starts_with(account, ${escrowAccount('')}) or starts_with(account, ${poolAccount('')})) limit 1),
        case when t.cause_log = ${SEATING_LOG} then ${poolAccount('')} || t.cause_aggregate end) as account) other
    order by e.position desc
  `.execute(db);
  return rows;
}
