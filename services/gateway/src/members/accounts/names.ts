import { forLongWork } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { RoomSettings } from '../room-settings/room-settings.js';
import { LOOKS_VERSION, looksOf } from './name-looks.js';
import { faultInName, nameTaken } from './name-rule.js';

type Db = Kysely<GatewayTables>;

/** How long a name that was given up is kept for its last owner. */
const HELD_DAYS = 30;
const HELD_MS = HELD_DAYS * 24 * 60 * 60 * 1000;
const REKEY_BATCH = 2000;

export interface Named {
  readonly id: string;
  readonly name: string;
}

interface Look {
  readonly look: string;
  readonly account_id: string;
  readonly held_until?: Date;
}

function looksFor(accounts: readonly Named[]): Look[] {
  return accounts.flatMap(({ id, name }) => looksOf(name).map((look) => ({ look, account_id: id })));
}

/** Inserts looks in sorted order, so that two transactions cannot deadlock. */
async function store(db: Db, looks: readonly Look[], isExempt: boolean): Promise<void> {
  await sql`
    insert into name_looks (look, account_id, held_until, is_exempt)
    select look, account_id, held_until, ${isExempt}
    from json_to_recordset(${JSON.stringify(looks)}) as given (look text, account_id text, held_until timestamptz)
    order by look, held_until desc
    on conflict do nothing`.execute(db);
}

/** The one rule for a new name, wherever it comes from. */
@Injectable()
export class Names implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly settings: RoomSettings,
  ) {}

  /** Makes the looks of accounts that have none, or an earlier version's. Those accounts keep their names regardless. */
  async onModuleInit(): Promise<void> {
    const db = forLongWork(this.db);
    while ((await db.transaction().execute(rekeySome)) > 0);
  }

  /** Why each name could not be a new account's, if it could not. Of two that look alike, the later is refused. */
  async refusals(names: readonly string[], db: Db = this.db): Promise<(Refusal | undefined)[]> {
    const looks = names.map(looksOf);
    const taken = new Set((await holders(db, looks.flat())).map(({ look }) => look));
    const earlier = new Map<string, string>();
    return names.map((name, at) => {
      const own = looks[at] ?? [];
      const twin = own.map((look) => earlier.get(look)).find((each) => each !== undefined);
      for (const look of own) if (!earlier.has(look)) earlier.set(look, name);
      if (own.some((look) => taken.has(look))) return nameTaken();
      return this.faultIn(name) ?? (twin === undefined ? undefined : listedAlready(twin));
    });
  }

  /**
   * Takes names for accounts that `trx` is about to open, and says why any was refused. A unique index settles a race.
   * Set `looks_version` on those accounts.
   */
  async claim(
    trx: Db,
    accounts: readonly (Named & { is_bot?: boolean })[],
  ): Promise<(Refusal | undefined)[]> {
    const names = accounts.map(({ name }) => name);
    // The bots are the room's own, and the one that opens the demo's tables bears its name.
    const refusals = (await this.refusals(names, trx)).map((refusal, at) =>
      accounts[at]?.is_bot && refusal?.code === 'NAME_RESERVED' ? undefined : refusal,
    );
    const losers = await take(trx, looksFor(accounts.filter((_, at) => !refusals[at])));
    await this.release(trx, [...losers]);
    return accounts.map(({ id }, at) => (losers.has(id) ? nameTaken() : refusals[at]));
  }

  /** Takes a new name for an account, and holds its old one for it. Throws if a look that is new to it is another's. */
  async exchange(trx: Db, account: Named): Promise<void> {
    const wanted = looksFor([account]);
    const held = await holders(trx, looksOf(account.name));
    const isOwn = (look: string): boolean =>
      held.some((each) => each.look === look && each.account_id === account.id);
    if (held.some(({ look }) => !isOwn(look)) || (await take(trx, wanted)).size > 0) throw nameTaken();
    await sql`
      update name_looks
      set held_until = case when look = any (${looksOf(account.name)}) then null
        else coalesce(held_until, ${new Date(Date.now() + HELD_MS)}) end
      where account_id = ${account.id}`.execute(trx);
  }

  /** Frees every name that these accounts have or hold. */
  async release(trx: Db, accountIds: readonly string[]): Promise<void> {
    if (accountIds.length > 0)
      await sql`delete from name_looks where account_id = any (${accountIds})`.execute(trx);
  }

  faultIn(name: string): Refusal | undefined {
    return faultInName(name, this.settings.current.name);
  }
}

function listedAlready(twin: string): Refusal {
  return new Refusal('NAME_TAKEN', `That name is the same as "${twin}" above, or looks like it.`, {
    field: 'name',
  });
}

async function holders(db: Db, looks: readonly string[]): Promise<Look[]> {
  const { rows } = await sql<Look>`
    select look, account_id from name_looks
    where look = any (${looks}) and (held_until is null or held_until > now())`.execute(db);
  return rows;
}

/** Takes looks for accounts, and returns the ids of those that lost one to another transaction. */
async function take(trx: Db, wanted: readonly Look[]): Promise<Set<string>> {
  if (wanted.length === 0) return new Set();
  const looks = wanted.map(({ look }) => look);
  await sql`delete from name_looks where look = any (${looks}) and held_until <= now()`.execute(trx);
  await store(trx, wanted, false);
  const won = new Set((await holders(trx, looks)).map(({ look, account_id }) => `${account_id} ${look}`));
  return new Set(
    wanted.flatMap(({ look, account_id }) => (won.has(`${account_id} ${look}`) ? [] : account_id)),
  );
}

async function rekeySome(trx: Db): Promise<number> {
  const accounts = await trx
    .selectFrom('accounts')
    .select(['id', 'name', 'erased_at'])
    .where('looks_version', '<', LOOKS_VERSION)
    .orderBy('id')
    .limit(REKEY_BATCH)
    .forUpdate()
    .execute();
  if (accounts.length === 0) return 0;
  const ids = accounts.map(({ id }) => id);
  const former = await trx
    .selectFrom('former_names')
    .select(['account_id', 'name', 'given_up_at'])
    .where('account_id', 'in', ids)
    .where('given_up_at', '>', new Date(Date.now() - HELD_MS))
    .execute();
  const held = former.flatMap(({ account_id, name, given_up_at }) =>
    looksOf(name).map((look) => ({
      look,
      account_id,
      held_until: new Date(given_up_at.getTime() + HELD_MS),
    })),
  );
  await trx.deleteFrom('name_looks').where('account_id', 'in', ids).execute();
  await store(trx, [...looksFor(accounts.filter(({ erased_at }) => erased_at === null)), ...held], true);
  await trx.updateTable('accounts').set({ looks_version: LOOKS_VERSION }).where('id', 'in', ids).execute();
  return accounts.length;
}
