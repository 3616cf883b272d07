import type { RouteRequest } from '@cardroom/contracts/api';
import type { Party } from '@cardroom/contracts/seating';
import { hasRole } from '@cardroom/service-kit/tokens';
import { dealPreviewOf, tablesInUse, whyNoDeal } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { TableCounts } from './table-counts.js';
import { TournamentRoutes } from './tournament-routes.js';

function partyOf({ bearer }: Pick<RouteRequest<'openDealTalks'>, 'bearer'>): Party {
  return { isDirector: hasRole(bearer, 'director') };
}

/** Answers for the deal at a final table. The rules say who may take part, as only they know who is left. */
@Injectable()
export class DealCalls implements OnModuleInit {
  constructor(
    private readonly routes: TournamentRoutes,
    private readonly counts: TableCounts,
  ) {}

  onModuleInit(): void {
    const { routes } = this;
    const { view } = routes;
    routes.onRead('previewDeal', async ({ tournament }, { query }) => {
      const refusal = whyNoDeal(tournament);
      if (refusal) return refusal;
      const tables = tablesInUse(tournament).map(({ number }) => number);
      return dealPreviewOf(tournament, await this.counts.of(tournament, tables), query);
    });
    routes.onChange('openDealTalks', (request) => ({ $case: 'openTalks', value: partyOf(request) }), view);
    routes.onChange(
      'proposeDeal',
      (request) => ({
        $case: 'proposeDeal',
        value: { shares: [], forWinner: 0, ...request.body, ...partyOf(request) },
      }),
      view,
    );
    routes.onChange('acceptDeal', ({ body }) => ({ $case: 'acceptDeal', value: body }), view);
    routes.onChange('endDealTalks', (request) => ({ $case: 'endTalks', value: partyOf(request) }), view);
  }
}
