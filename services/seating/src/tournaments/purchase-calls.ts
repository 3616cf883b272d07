import type { Outcome } from '@cardroom/contracts';
import type { RouteRequest, TournamentEntry } from '@cardroom/contracts/api';
import { Purchase } from '@cardroom/contracts/seating';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { EntrantCalls } from './entrant-calls.js';
import type { Reading } from './tournament-reader.js';
import { TournamentRoutes } from './tournament-routes.js';

const ROUTES = [
  { purchase: Purchase.REBUY, live: 'rebuyPlayer', undo: 'undoRebuy', online: 'buyRebuy' },
  { purchase: Purchase.ADD_ON, live: 'addOnPlayer', undo: 'undoAddOn', online: 'buyAddOn' },
] as const;

/** Answers for rebuys and add-ons: a live director's records, and online players' own. */
@Injectable()
export class PurchaseCalls implements OnModuleInit {
  constructor(
    private readonly routes: TournamentRoutes,
    private readonly entrants: EntrantCalls,
  ) {}

  onModuleInit(): void {
    const { routes, entrants } = this;
    const { standingNamed } = entrants;
    const ownEntry = (
      reading: Reading,
      { bearer }: Pick<RouteRequest<'buyRebuy'>, 'bearer'>,
    ): Promise<Outcome<TournamentEntry>> => entrants.entry(reading, bearer.player.id);
    for (const { purchase, live, undo, online } of ROUTES) {
      routes.onChange(
        live,
        ({ params, body }) => ({ $case: 'buy', value: { ...params, ...body, purchase } }),
        standingNamed,
      );
      routes.onChange(
        undo,
        ({ params }) => ({ $case: 'undoPurchase', value: { ...params, purchase } }),
        standingNamed,
      );
      routes.onChange(
        online,
        ({ bearer }) => ({ $case: 'buy', value: { playerId: bearer.player.id, purchase, isOwn: true } }),
        ownEntry,
      );
    }
    routes.onChange(
      'declineRebuy',
      ({ bearer }) => ({ $case: 'declineRebuy', value: { playerId: bearer.player.id } }),
      ownEntry,
    );
  }
}
