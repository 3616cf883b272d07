import type { Outcome } from '@cardroom/contracts';
import { type AnswerOf, type InputOf, routeCall, type Season } from '@cardroom/contracts/api';
import { Bus } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { DirectoryProjection } from '../directory/directory-projection.js';
import type { DirectoryTables } from '../directory/schema.js';
import { mapPage, pageFrom, pageIn } from '../pages.js';
import { type League, Leagues } from './leagues.js';
import type { SeasonTables } from './schema.js';
import { SeasonStore } from './season-store.js';

/** Answers for a season's events and standings, with everything that was logged before the question. */
@Injectable()
export class LeagueCalls implements OnModuleInit {
  constructor(
    private readonly db: Kysely<SeasonTables & DirectoryTables>,
    private readonly seasons: SeasonStore,
    private readonly leagues: Leagues,
    private readonly directory: DirectoryProjection,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    bus.serve(routeCall('seasonEvents'), (request) =>
      this.read(request.params.id, () => this.events(request)),
    );
    bus.serve(routeCall('seasonStandings'), async ({ params, query }) => {
      const league = await this.league(params.id);
      if (!league.ok) return league;
      return mapPage(pageIn(league.value.rows, query), ({ playerId, standing }) => ({
        playerId,
        ...standing,
      }));
    });
    bus.serve(routeCall('seasonResults'), async ({ params, query }) => {
      const league = await this.league(params.id);
      if (!league.ok) return league;
      return pageIn(
        league.value.rows.find(({ playerId }) => playerId === params.playerId)?.results ?? [],
        query,
      );
    });
  }

  private async read<Value>(
    id: string,
    answer: (season: Season, resets: number) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const season = await this.seasons.read(id);
    return season.ok ? this.directory.bookmark.read((resets) => answer(season.value, resets)) : season;
  }

  private league(id: string): Promise<Outcome<League>> {
    return this.read(id, (season, resets) => this.leagues.of(season, resets));
  }

  private async events({
    params,
    query,
  }: InputOf<'seasonEvents'>): Promise<Outcome<AnswerOf<'seasonEvents'>>> {
    const latestFirst = this.db
      .selectFrom('season_events')
      .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
      .select('summary')
      .where('season_id', '=', params.id)
      .orderBy('played_ms', 'desc')
      .orderBy('id');
    return mapPage(await pageFrom(latestFirst, query), ({ summary }) => summary);
  }
}
