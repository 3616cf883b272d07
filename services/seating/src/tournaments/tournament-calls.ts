import { ok, type Outcome } from '@cardroom/contracts';
import {
  type NewTournament,
  routeCall,
  type TournamentChange,
  type TournamentClock,
} from '@cardroom/contracts/api';
import type { Change, Create } from '@cardroom/contracts/seating';
import { mixChoiceOf } from '@cardroom/contracts/table';
import { Bus, idFrom } from '@cardroom/service-kit';
import { prizesShownOf } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { pageIn } from '../pages.js';
import { SeasonStore } from '../seasons/season-store.js';
import type { Reading } from './tournament-reader.js';
import { TournamentRoutes } from './tournament-routes.js';

function changeOf(change: TournamentChange): Change {
  const {
    name,
    startsAt,
    levels = [],
    payouts = [],
    autoBalance,
    guarantee,
    seasonId,
    version,
    formerIndexes,
  } = change;
  return {
    name,
    startsAt,
    levels: levels.map((level) => ({ ...level, ante: level.ante ?? undefined })),
    payouts,
    autoBalance,
    guarantee,
    seasonId: seasonId === null ? '' : seasonId,
    version,
    former: formerIndexes && { indexes: formerIndexes.map((at) => at ?? -1) },
  };
}

export function creationOf(id: string, body: NewTournament): Create {
  const { variants = [], bounty } = body;
  const terms = bounty && { amount: bounty.amount, progressive: bounty.progressive ?? false };
  return { ...body, id, variants, mix: mixChoiceOf(body), bounty: terms, change: changeOf(body) };
}

/** Answers for a tournament's settings, clock, rounds and prizes. */
@Injectable()
export class TournamentCalls implements OnModuleInit {
  constructor(
    private readonly routes: TournamentRoutes,
    private readonly seasons: SeasonStore,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { routes, seasons } = this;
    const { view } = routes;
    this.bus.serve(routeCall('createTournament'), async ({ body, bearer, commandId }) => {
      const id = idFrom(commandId);
      const value = creationOf(id, body);
      const created =
        (await seasons.whyUnknown(body.seasonId)) ??
        (await routes.change({ params: { id }, bearer, commandId }, { $case: 'create', value }));
      return created.ok ? view(created.value) : created;
    });
    routes.onRead('tournament', view);
    this.bus.serve(routeCall('changeTournament'), async (request) => {
      const { body } = request;
      const changed =
        (await seasons.whyUnknown(body.seasonId)) ??
        (await routes.change(request, { $case: 'change', value: changeOf(body) }));
      return changed.ok ? view(changed.value) : changed;
    });
    routes.onChange('startTournament', () => ({ $case: 'start', value: {} }), view);
    routes.onChange('cancelTournament', () => ({ $case: 'cancel', value: {} }), view);
    routes.onChange('setHandForHand', ({ body }) => ({ $case: 'setHandForHand', value: body }), view);
    routes.onChange(
      'completeHand',
      ({ params, body }) => ({ $case: 'completeHand', value: { ...params, ...body } }),
      view,
    );

    const clock = (reading: Reading): Outcome<TournamentClock> => ok(routes.viewOf(reading).clock);
    routes.onRead('tournamentClock', clock);
    routes.onChange('pauseClock', () => ({ $case: 'pauseClock', value: {} }), clock);
    routes.onChange('resumeClock', () => ({ $case: 'resumeClock', value: {} }), clock);
    routes.onChange('setClock', ({ body }) => ({ $case: 'setClock', value: body }), clock);

    routes.onRead('prizes', ({ tournament }, { query }) => {
      const prizes = prizesShownOf(tournament).map((amount, at) => ({ place: at + 1, amount }));
      return pageIn(prizes, query);
    });
  }
}
