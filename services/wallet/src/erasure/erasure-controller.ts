import { Id, line, type Page, type PastStake } from '@cardroom/contracts/api';
import { TABLE_LOG } from '@cardroom/contracts/table';
import { erasureCalls, type KnownTables } from '@cardroom/contracts/wallet';
import { Bus, forLongWork, hasName, isNumberCursor, markOf, paged } from '@cardroom/service-kit';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { z } from 'zod';
import { checked } from '../checked.js';
import { onlyRow, transferAtMs, type WalletSchema } from '../database/schema.js';
import { escrowAccount, heldAccount, playerAccount } from '../ledger/accounts.js';
import { closeWallet, isClosed } from './closing.js';

const STAKES_PAGE = 500;
/** Their ids must fit in one message. */
const TABLES_MAX = 10_000;

const OfPlayer = z.object({ playerId: Id });
const Closing = OfPlayer.extend({
  label: line(100),
  marks: z.array(z.object({ digest: z.string(), length: z.int().min(1) })),
  lastPosition: z.int(),
  hostedTableIds: z.array(Id),
});

/** The wallet's part in exporting and erasing an account. */
@Controller()
export class ErasureController implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    const { bus, db } = this;
    bus.serve(
      erasureCalls.close,
      checked(Closing, (closing) => closeWallet(db, closing)),
    );
    bus.serve(
      erasureCalls.isClosed,
      checked(OfPlayer, async ({ playerId }) => ({ ok: true, value: await isClosed(db, playerId) })),
    );
    bus.serve(
      erasureCalls.tablesOf,
      checked(OfPlayer.extend({ names: z.array(z.string()) }), async ({ playerId, names }) => ({
        ok: true,
        value: await this.tablesOf(playerId, names),
      })),
    );
    bus.serve(
      erasureCalls.stakes,
      checked(
        OfPlayer.extend({ cursor: z.string().refine(isNumberCursor).optional() }),
        async ({ playerId, cursor }) => ({
          ok: true,
          value: await this.stakes(playerId, Number(cursor ?? 0)),
        }),
      ),
    );
  }

  private async tablesOf(playerId: string, names: readonly string[]): Promise<KnownTables> {
    const { rows } = await sql<{ playedAt: string[]; named: { id: string; name: string }[] }>`
      select
        array(select distinct cause_aggregate from wallet.entries join wallet.transfers using (position)
          where account = ${playerAccount(playerId)} and cause_log = ${TABLE_LOG} limit ${TABLES_MAX}) as "playedAt",
        array(select json_build_object('id', split_part(account, ':', 2), 'name', name) from wallet.account_names
          where starts_with(account, ${escrowAccount('')})
            and exists (select from unnest(${names}::text[]) as own where strpos(lower(name), lower(own)) > 0)
          limit ${TABLES_MAX}) as named
    `.execute(forLongWork(this.db));
    const { playedAt, named } = onlyRow(rows);
    const marks = names.map(markOf);
    return { playedAt, namedAfter: named.flatMap(({ id, name }) => (hasName(name, marks) ? id : [])) };
  }

  private async stakes(playerId: string, after: number): Promise<Page<PastStake>> {
    const { rows } = await sql<{ position: number; stake: PastStake }>`
      select e.position, json_build_object(
        'at', ${transferAtMs}, 'game', h.game, 'gameId', t.cause_aggregate, 'round', t.cause_round,
        'amount', h.amount, 'outcome', coalesce(h.outcome, 'open'), 'returned', h.returned) as stake
      from wallet.entries e
        join wallet.holds h on h.placed_by = e.position
        join wallet.transfers t on t.position = e.position
      where e.account = any (array[${heldAccount(playerId)}]) and e.position > ${after}
      order by e.account, e.position limit ${STAKES_PAGE + 1}`.execute(this.db);
    return paged(
      rows,
      STAKES_PAGE,
      ({ stake }) => stake,
      ({ position }) => String(position),
    );
  }
}
