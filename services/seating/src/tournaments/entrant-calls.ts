import { ok, type Outcome } from '@cardroom/contracts';
import type { InputOf, Page, RouteRequest, Standing, TournamentEntry } from '@cardroom/contracts/api';
import { hasEnteredCall } from '@cardroom/contracts/private-events';
import type { Newcomer } from '@cardroom/contracts/seating';
import { Bus, idFrom } from '@cardroom/service-kit';
import {
  type Counts,
  type Entrant,
  entrantNamed,
  entrantsByName,
  entrantsByRank,
  entryOf,
  nameTest,
  sittingAt,
  standingsAmong,
  statusOf,
  type Tournament,
} from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { pageIn } from '../pages.js';
import { TableCounts } from './table-counts.js';
import { type Reading, TournamentReader } from './tournament-reader.js';
import { done, TournamentRoutes } from './tournament-routes.js';

type Query = InputOf<'standings'>['query'];

function pageOf(tournament: Tournament, entrants: readonly Entrant[], query: Query): Outcome<Page<Entrant>> {
  const { status, search } = query;
  const isNamed = search === undefined ? () => true : nameTest(search);
  const matching = entrants.filter(
    (each) => (status === undefined || statusOf(tournament, each) === status) && isNamed(each),
  );
  return pageIn(matching, query);
}

function asStandings(tournament: Tournament, page: Page<Entrant>, counts: Counts): Page<Standing> {
  return { ...page, items: page.items.map(standingsAmong(tournament, page.items, counts)) };
}

/** A live player's id comes from the command's, so a retry enters the same player. */
function newcomer(
  { params, commandId }: RouteRequest<'enterPlayer' | 'enterPlayers'>,
  name: string,
  at = 0,
): Newcomer {
  return { id: idFrom(`${params.id}/${at}/${commandId}`), name };
}

function newcomers(request: RouteRequest<'enterPlayers'>): Newcomer[] {
  return request.body.names.map((name, at) => newcomer(request, name, at));
}

/** Answers for a tournament's players: their entries, busts and standings. */
@Injectable()
export class EntrantCalls implements OnModuleInit {
  constructor(
    private readonly routes: TournamentRoutes,
    private readonly counts: TableCounts,
    private readonly reader: TournamentReader,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { routes } = this;
    this.bus.serve(hasEnteredCall, async ({ tournamentId, playerId }) => {
      const reading = await this.reader.read(tournamentId);
      return reading.ok ? ok(entrantNamed(reading.value.tournament, playerId).ok) : reading;
    });
    routes.onRead('tournamentPlayers', ({ tournament }, { query }) => this.byName(tournament, query));
    routes.onRead('standings', ({ tournament }, { query }) => this.byRank(tournament, query));
    routes.onChange(
      'registerForTournament',
      ({ bearer: { player } }) => ({ $case: 'register', value: { ...player, playerId: player.id } }),
      (reading, { bearer }) => this.entry(reading, bearer.player.id),
    );
    routes.onChange(
      'unregisterFromTournament',
      ({ bearer }) => ({ $case: 'withdraw', value: { playerId: bearer.player.id } }),
      done,
    );
    routes.onChange(
      'enterPlayer',
      (request) => ({
        $case: 'enterPlayers',
        value: { players: [{ ...request.body, ...newcomer(request, request.body.name) }] },
      }),
      ({ tournament }, request) => this.standing(tournament, newcomer(request, request.body.name).id),
    );
    routes.onChange(
      'enterPlayers',
      (request) => ({ $case: 'enterPlayers', value: { players: newcomers(request) } }),
      (_, request) => ok({ players: newcomers(request) }),
    );
    routes.onChange(
      'bustPlayers',
      ({ body }) => ({
        $case: 'bustPlayers',
        value: { busts: body.players.map((bust) => ({ by: [], ...bust })) },
      }),
      routes.view,
    );

    const standing = this.standingNamed;
    routes.onRead('tournamentPlayer', standing);
    routes.onRead('changeEntrant', ({ tournament }, request) => this.change(tournament, request));
    routes.onChange('withdrawEntrant', ({ params }) => ({ $case: 'withdraw', value: params }), done);
    routes.onChange('undoBust', ({ params }) => ({ $case: 'undoBust', value: params }), standing);
    routes.onChange('reEnterPlayer', ({ params }) => ({ $case: 'reEnter', value: params }), standing);
    routes.onChange('undoReEntry', ({ params }) => ({ $case: 'undoReEntry', value: params }), standing);
    routes.onChange(
      'claimKnockout',
      ({ params, body }) => ({ $case: 'claimKnockout', value: { ...params, ...body } }),
      standing,
    );
    routes.onChange('undoKnockout', ({ params }) => ({ $case: 'undoKnockout', value: params }), standing);
    routes.onChange(
      'bustPlayer',
      ({ params, body }) => ({ $case: 'bustPlayers', value: { busts: [{ by: [], ...params, ...body }] } }),
      standing,
    );
  }

  /** The standing of the player in a request's path. */
  readonly standingNamed = (
    { tournament }: Reading,
    { params }: { params: { playerId: string } },
  ): Promise<Outcome<Standing>> => this.standing(tournament, params.playerId);

  async entry({ tournament, version }: Reading, playerId: string): Promise<Outcome<TournamentEntry>> {
    const standing = await this.standing(tournament, playerId);
    return standing.ok ? ok(entryOf(tournament, version, standing.value)) : standing;
  }

  /**
   * Changes an entrant. Online only the table may set a stack, so a chip count that is sent back unchanged is left
   * out of the command.
   */
  private async change(
    before: Tournament,
    request: RouteRequest<'changeEntrant'>,
  ): Promise<Outcome<Standing>> {
    const { params, body } = request;
    const shown = before.settings.isOnline ? await this.standing(before, params.playerId) : undefined;
    const chipCount = shown?.ok && shown.value.chipCount === body.chipCount ? undefined : body.chipCount;
    const value = { ...params, ...body, chipCount, accountId: body.accountId === null ? '' : body.accountId };
    const changed = await this.routes.change(request, { $case: 'changePlayer', value });
    return changed.ok ? this.standing(changed.value.tournament, params.playerId) : changed;
  }

  private async standing(tournament: Tournament, playerId: string): Promise<Outcome<Standing>> {
    const entrant = entrantNamed(tournament, playerId);
    if (!entrant.ok) return entrant;
    const entrants = [entrant.value];
    return ok(
      standingsAmong(tournament, entrants, await this.countsFor(tournament, entrants))(entrant.value),
    );
  }

  private async byName(tournament: Tournament, query: Query): Promise<Outcome<Page<Standing>>> {
    const page = pageOf(tournament, entrantsByName(tournament), query);
    if (!page.ok) return page;
    return ok(asStandings(tournament, page.value, await this.countsFor(tournament, page.value.items)));
  }

  private async byRank(tournament: Tournament, query: Query): Promise<Outcome<Page<Standing>>> {
    const counts = await this.countsFor(tournament, entrantsByName(tournament));
    const page = pageOf(tournament, entrantsByRank(tournament, counts), query);
    return page.ok ? ok(asStandings(tournament, page.value, counts)) : page;
  }

  private countsFor(tournament: Tournament, entrants: readonly Entrant[]): Promise<Counts> {
    return this.counts.of(tournament, [...new Set(entrants.flatMap((each) => sittingAt(each)?.table ?? []))]);
  }
}
