import { type Page, SEASON_PAGE_MAX, type SeasonStanding } from '@cardroom/contracts/api';
import { Controller, type StreamableFile } from '@nestjs/common';
import { RateLimits } from '../../base/rate-limits.js';
import { PlayerNames } from '../../members/accounts/player-names.js';
import { cellOf, type Column, csvOf } from '../../transport/http/csv.js';
import { Exports } from '../../transport/http/downloads.js';
import { Forwarding } from '../../transport/http/forwarding.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';

const FIELDS = {
  rank: 'rank',
  name: 'name',
  points: 'points',
  results: 'results',
  wins: 'wins',
  best_place: 'bestPlace',
  knockouts: 'knockouts',
  account_id: 'accountId',
} as const satisfies Record<string, keyof SeasonStanding>;

const COLUMNS = Object.entries(FIELDS).map(([heading, field]): Column<SeasonStanding> => ({
  heading,
  cell: (row) => cellOf(row[field]),
}));

/** Shows a season's members under their present names. An erased account's name is its label. */
@Controller()
export class SeasonsController {
  constructor(
    private readonly forwarding: Forwarding,
    private readonly names: PlayerNames,
    private readonly exports: Exports,
    private readonly limits: RateLimits,
  ) {}

  @Route('seasonStandings')
  async standings(@Ask() asked: Asked<'seasonStandings'>): Promise<Page<SeasonStanding>> {
    const { items, nextCursor } = await this.forwarding.send('seasonStandings', asked);
    const names = await this.names.namesOf(items.flatMap(({ accountId }) => accountId ?? []));
    return { items: items.map((row) => ({ ...row, name: names.get(row.playerId) ?? row.name })), nextCursor };
  }

  @Route('exportSeason')
  exportSeason(@Ask() asked: Asked<'exportSeason'>): Promise<StreamableFile> {
    const pageAt = (cursor?: string): Promise<Page<SeasonStanding>> =>
      this.standings({ ...asked, query: { cursor, limit: SEASON_PAGE_MAX } });
    const playerId = asked.bearer.player.id;
    return this.exports.start(playerId, async () => {
      await this.limits.spend('export', playerId);
      const text = csvOf(COLUMNS, await pageAt(), pageAt);
      return { fileName: `season-${asked.params.id}.csv`, mediaType: 'text/csv', text };
    });
  }
}
