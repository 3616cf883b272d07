import { ok, timelineCalls, type TimelineRequest } from '@cardroom/contracts';
import type { TimelinePoint } from '@cardroom/contracts/api';
import { Bus, WorkQueue } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { integers, type WalletSchema } from '../database/schema.js';
import { FEES, playerAccount, poolAccount } from '../ledger/accounts.js';

/** Tells a player what they have won and lost in tournaments and in the casino, step by step. */
@Injectable()
export class TimelineCalls implements OnModuleInit {
  /** A graph's query grows with the player's stakes, so few run at once and the ledger keeps its connections. */
  private readonly queue = new WorkQueue({ of: 'graphs of results', runningMax: 2, waitingMax: 50 });

  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<WalletSchema>,
  ) {}

  onModuleInit(): void {
    this.bus.serve(timelineCalls.wallet, (request) =>
      this.queue.run(async () => ok({ points: await this.points(request) })),
    );
  }

  /**
   * Each step's start is turned into a ledger position first, so that the query need not look up the time of every
   * stake.
   */
  private async points({ playerId, starts }: TimelineRequest): Promise<TimelinePoint[]> {
    const { rows } = await sql<TimelinePoint>`
      with steps as materialized (
        select array_agg(finance.position_at(to_timestamp(start / 1000) - interval '1 microsecond') + 1 order by start) as firsts
        from unnest(${integers(starts)}) as start
      ), results as (
        select game, max(resolved_by) as position, sum(returned - amount) as net, 1 as played from wallet.holds
        where player_id = ${playerId} and outcome = 'settled'
          and coalesce(resolved_by, placed_by) >= (select firsts[1] from steps)
        group by game, split_part(id, ':', 2), round
        union all
        select 'tournaments', position, e.amount, case kind when 'entry' then 1
          -- A refund of no more than the rebuys and the add-on takes no entry back.
          when 'entry_refund' then -(sum(e.amount) filter (where kind in ('rebuy', 'add_on', 'entry_refund'))
            over (partition by cause_aggregate order by position) > 0)::integer
          else 0 end
        from wallet.entries e join wallet.transfers using (position)
        where e.account = ${playerAccount(playerId)} and position >= (select firsts[1] from steps)
          and (cause_log = 'seating' or kind in ('recovery', 'reversal'))
          and exists (select from wallet.entries o where o.position = e.position
            and (o.account = ${FEES} or starts_with(o.account, ${poolAccount('')})) offset 0)
      )
      select (${integers(starts)})[width_bucket(position, (select firsts from steps))] as at, game,
        sum(net)::bigint as net, sum(played) as played
      from results group by 1, 2 order by 1, 2
    `.execute(this.db);
    return rows;
  }
}
