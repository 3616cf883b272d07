import { ok, QUARTER_MS, timelineCalls, type TimelineRequest } from '@cardroom/contracts';
import type { PlayingStyle, Timeline, TimelinePoint } from '@cardroom/contracts/api';
import { protectionCalls, type ResultsRequest } from '@cardroom/contracts/wallet';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { HistoryProjection } from './history-projection.js';
import type { HistoryTables } from './schema.js';

/** Answers how a player has fared since a time: in all, or step by step. */
@Injectable()
export class ResultCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly histories: HistoryProjection,
  ) {}

  onModuleInit(): void {
    const { histories } = this;
    histories.serve(protectionCalls.tableResults, async (request) => ({
      ok: true,
      value: { cashTables: await this.netSince(request) },
    }));
    histories.serve(timelineCalls.poker, async (request) => ok(await this.timeline(request)));
  }

  /**
   * A player's net at cash tables since a time. It reads back only as far as their last hand that ended before
   * then.
   */
  private async netSince({ playerId, sinceMs }: ResultsRequest): Promise<number> {
    const { rows } = await sql<{ net: number }>`
      select coalesce(sum(net), 0)::bigint as net from hand_players
      where player_id = ${playerId} and is_cash and ordinal > coalesce((
        select p.ordinal from hand_players p join hands using (table_id, hand_number)
        where player_id = ${playerId} and ended_at < ${new Date(sinceMs)} order by p.ordinal desc limit 1), 0)
    `.execute(this.db);
    return rows[0]?.net ?? 0;
  }

  private async timeline({
    playerId,
    starts,
  }: TimelineRequest): Promise<Pick<Timeline, 'points' | 'styles'>> {
    const quarters = sql`${starts.map((atMs) => Math.floor(atMs / QUARTER_MS))}::integer[]`;
    const wanted = sql`player_quarters where player_id = ${playerId} and quarter >= (${quarters})[1]`;
    const [points, styles] = await Promise.all([
      sql<TimelinePoint>`
        select (${starts}::bigint[])[width_bucket(quarter, ${quarters})] as at, game_type as game,
          sum(net)::bigint as net, sum(hands) as played
        from ${wanted} and is_cash group by 1, 2 order by 1, 2`.execute(this.db),
      sql<PlayingStyle>`
        select game_type as "gameType", is_cash as "isCash", sum(hands) as hands, sum(preflop_hands) as "preflopHands",
          sum(entered) as entered, sum(raised) as raised, sum(showdowns) as showdowns, sum(showdowns_won) as "showdownsWon"
        from ${wanted} group by 1, 2 order by hands desc, 1, 2`.execute(this.db),
    ]);
    return { points: points.rows, styles: styles.rows };
  }
}
