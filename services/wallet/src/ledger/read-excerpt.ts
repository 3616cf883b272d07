import { sql } from 'kysely';
import { integers, onlyRow, type WalletDatabase } from '../database/schema.js';
import { referenceKeyOf } from '../postings/reference-key.js';
import { readAllowances } from '../protection/protection-repository.js';
import { heldAccount, HOUSE, ISSUANCE, playerAccount, playersIn } from './accounts.js';
import type { Excerpt, FirstAnswer, Hold } from './excerpt.js';
import { holdIdsOf, type Instruction, type Stake } from './instructions.js';

export async function readExcerpt(
  transaction: WalletDatabase,
  instructions: readonly Instruction[],
): Promise<Excerpt> {
  const holds = await readHolds(transaction, holdIdsOf(instructions));
  const accounts = accountsTouchedBy(instructions, holds);
  const { rows } = await sql<{
    head: number | null;
    now: Date;
    answers: [string, FirstAnswer][] | null;
    balances: [string, number][] | null;
    safeguarded: string[];
    closed: string[];
  }>`
    with asked as (select json_array_elements_text(${JSON.stringify(instructions.map(({ id }) => id))}::json) as id)
    select
      (select max(position) from wallet.transfers) as head,
      (select greatest(clock_timestamp(), max(posted_at)) from wallet.transfers) as now,
      (select json_agg(json_build_array(id, json_build_object('digest', encode(digest, 'hex'), 'refusal', refusal)))
        from asked, lateral (
          select digest, null::jsonb as refusal from wallet.transfers t where t.id = asked.id
          union all select digest, refusal from wallet.unposted u where u.id = asked.id
          limit 1) first) as answers,
      (select json_agg(json_build_array(name, balance))
        from wallet.accounts where name = any (${accounts})) as balances,
      array(select player_id from wallet.safeguards where player_id = any (${playersIn(accounts)})) as safeguarded,
      array(select player_id from wallet.closed_wallets where player_id = any (${playersIn(accounts)})) as closed
  `.execute(transaction);
  const { head, now, answers, balances, safeguarded, closed } = onlyRow(rows);
  return {
    head: head ?? 0,
    atMs: now.getTime(),
    answers: new Map(answers),
    balances: new Map(balances),
    holds,
    taken: await readTaken(transaction, instructions),
    lastPositions: await readLastPositions(transaction, instructions),
    allowances: await readAllowances(transaction, safeguarded, now.getTime()),
    closed: new Set(closed.map(playerAccount)),
  };
}

/** The reversals and references that earlier transfers have used. A reversed posting's reference may be used again. */
async function readTaken(
  transaction: WalletDatabase,
  instructions: readonly Instruction[],
): Promise<Map<string, number>> {
  const reversed = instructions.flatMap((instruction) =>
    instruction.type === 'reversal' ? instruction.reverses : [],
  );
  const references = instructions.flatMap(({ signature }) => signature?.reference ?? []).map(referenceKeyOf);
  if (reversed.length + references.length === 0) return new Map();
  const { rows } = await sql<{ key: string; position: number }>`
    select 'reversal ' || reverses as key, position from wallet.transfers where reverses = any (${integers(reversed)})
    union all select kind || ' ' || k.key, position from wallet.reference_keys k join wallet.transfers t using (position)
    where k.key = any (${references}) and reverses is null
      and not exists (select from wallet.transfers r where r.reverses = t.position)
  `.execute(transaction);
  return new Map(rows.map(({ key, position }) => [key, position]));
}

async function readLastPositions(
  transaction: WalletDatabase,
  instructions: readonly Instruction[],
): Promise<Map<string, number>> {
  const accounts = instructions.flatMap((instruction) =>
    instruction.type === 'top_up' ? playerAccount(instruction.playerId) : [],
  );
  if (accounts.length === 0) return new Map();
  const { rows } = await sql<{ name: string; position: number }>`
    select name, coalesce((select max(position) from wallet.entries where account = name collate "C"), 0) as position
    from unnest(${accounts}::text[]) as name`.execute(transaction);
  return new Map(rows.map(({ name, position }) => [name, position]));
}

async function readHolds(transaction: WalletDatabase, ids: readonly string[]): Promise<Map<string, Hold>> {
  if (ids.length === 0) return new Map();
  const { rows } = await sql<{ id: string; hold: Hold }>`
    select id, json_strip_nulls(json_build_object(
      'stake', case when placed_by is not null then json_build_object(
        'playerId', player_id, 'amount', amount, 'game', game, 'theoreticalReturnPpm', theoretical_return_ppm) end,
      'placedBy', placed_by, 'outcome', outcome)) as hold
    from wallet.holds where id = any (${ids})
  `.execute(transaction);
  return new Map(rows.map(({ id, hold }) => [id, hold]));
}

/** The accounts that must be in the excerpt, once its holds are known. */
function accountsTouchedBy(instructions: readonly Instruction[], holds: ReadonlyMap<string, Hold>): string[] {
  const accounts = new Set<string>();
  const addStake = ({ playerId }: Stake): void => {
    accounts.add(playerAccount(playerId)).add(heldAccount(playerId)).add(HOUSE);
  };
  for (const instruction of instructions) {
    if ('legs' in instruction) for (const leg of instruction.legs) accounts.add(leg.account);
    else if (instruction.type === 'top_up')
      accounts.add(playerAccount(instruction.playerId)).add(heldAccount(instruction.playerId)).add(ISSUANCE);
    else if (instruction.type === 'hold') addStake(instruction.stake);
  }
  for (const { stake } of holds.values()) if (stake) addStake(stake);
  return [...accounts];
}
