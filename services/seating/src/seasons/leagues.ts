import { ok, type Outcome, refuse } from '@cardroom/contracts';
import type { Season } from '@cardroom/contracts/api';
import { idFrom } from '@cardroom/service-kit';
import { leagueOf, type LeagueRow, type Scorecard, scorecardOf } from '@cardroom/tournament';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { TournamentReader } from '../tournaments/tournament-reader.js';
import type { SeasonTables } from './schema.js';

/**
 * A season's results are bounded because its standings are worked out in one go, which holds up this instance's
 * tournaments.
 */
const RESULTS_MAX = 200_000;
const TOO_LARGE = refuse(
  'SEASON_TOO_LARGE',
  `This season has over ${RESULTS_MAX.toLocaleString('en')} results. Move some of its events to another season.`,
);

export interface League {
  readonly rows: readonly (LeagueRow & { readonly playerId: string })[];
}

interface Inputs {
  readonly season: Season;
}

/** Works out a season's standings, and keeps them until its rule or one of its events changes. */
@Injectable()
export class Leagues {
  private readonly known = new LRUCache<string, League, Inputs>({
    maxSize: 2 * RESULTS_MAX,
    sizeCalculation: ({ rows }) => rows.reduce((size, { results }) => size + results.length, 100),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => this.workOut(context.season),
  });

  constructor(
    private readonly db: Kysely<SeasonTables>,
    private readonly reader: TournamentReader,
  ) {}

  /**
   * A season's standings. `resets`, the projection's count of rebuilds, is part of the cache's key, since standings
   * read during a rebuild may lack events.
   */
  async of(season: Season, resets: number): Promise<Outcome<League>> {
    const events = await this.db
      .selectFrom('season_events')
      .select(['tournament_id', 'version', 'results'])
      .where('season_id', '=', season.id)
      .where('results', '>', 0)
      .orderBy('tournament_id')
      .execute();
    if (events.reduce((sum, { results }) => sum + results, 0) > RESULTS_MAX) return TOO_LARGE;
    const key = idFrom(JSON.stringify([season, events, resets]));
    return ok(await this.known.forceFetch(key, { context: { season } }));
  }

  private async workOut({ id, points }: Season): Promise<League> {
    const events = await this.db
      .selectFrom('season_events')
      .select(['tournament_id', 'version', 'scorecard'])
      .where('season_id', '=', id)
      .where('results', '>', 0)
      .execute();
    const scorecards: Scorecard[] = [];
    for (const { tournament_id, version, scorecard } of events)
      scorecards.push(
        scorecard ?? scorecardOf((await this.reader.readLogged(tournament_id, version)).tournament),
      );
    const rows = leagueOf(points, scorecards).map((row) => ({
      ...row,
      playerId: row.standing.accountId ?? idFrom(`entrant/${row.personKey}`),
    }));
    return { rows };
  }
}
