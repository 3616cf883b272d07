import type { Outcome } from '@cardroom/contracts';
import type { Page, Standing, TournamentEntry } from '@cardroom/contracts/api';
import { type Query, seatingCalls } from '@cardroom/contracts/seating';
import {
  type Counts,
  type Entrant,
  entrantNamed,
  entrantsByName,
  entrantsByRank,
  entryOf,
  nameTest,
  prizesOf,
  sittingAt,
  standingsAmong,
  statusOf,
  type Tournament,
  tournamentView,
} from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { pageIn } from '../pages.js';
import { UptimeMonitor } from '../uptime/uptime-monitor.js';
import { answer, Enquiries } from './enquiries.js';
import type { Reading } from './reader.js';
import { Tallies } from './tallies.js';

function matching(
  tournament: Tournament,
  entrants: readonly Entrant[],
  { status, search }: Query,
): Entrant[] {
  const isNamed = search === undefined ? () => true : nameTest(search);
  return entrants.filter(
    (each) => (status === undefined || statusOf(tournament, each) === status) && isNamed(each),
  );
}

function asStandings(tournament: Tournament, page: Page<Entrant>, counts: Counts): Page<Standing> {
  return { ...page, items: page.items.map(standingsAmong(tournament, page.items, counts)) };
}

/** Answers for a tournament, its players and their prizes. */
@Injectable()
export class FieldCalls implements OnModuleInit {
  constructor(
    private readonly enquiries: Enquiries,
    private readonly tallies: Tallies,
    private readonly monitor: UptimeMonitor,
  ) {}

  onModuleInit(): void {
    const { enquiries } = this;
    enquiries.serve(seatingCalls.tournament, ({ tournament, version }) =>
      answer(tournamentView(tournament, version, { nowMs: Date.now(), uptime: this.monitor.uptime })),
    );
    enquiries.serve(seatingCalls.prizes, ({ tournament }, query) =>
      pageIn(
        prizesOf(tournament).map((amount, at) => ({ place: at + 1, amount })),
        query,
      ),
    );
    enquiries.serve(seatingCalls.players, ({ tournament }, query) => this.byName(tournament, query));
    enquiries.serve(seatingCalls.standings, ({ tournament }, query) => this.byRank(tournament, query));
    enquiries.serve(seatingCalls.player, ({ tournament }, { playerId }) =>
      this.standing(tournament, playerId),
    );
    enquiries.serve(seatingCalls.entry, (reading, { playerId }) => this.entry(reading, playerId));
  }

  async entry({ tournament, version }: Reading, playerId?: string): Promise<Outcome<TournamentEntry>> {
    const standing = await this.standing(tournament, playerId);
    return standing.ok ? answer(entryOf(tournament, version, standing.value)) : standing;
  }

  private async standing(tournament: Tournament, playerId = ''): Promise<Outcome<Standing>> {
    const entrant = entrantNamed(tournament, playerId);
    if (!entrant.ok) return entrant;
    const entrants = [entrant.value];
    return answer(
      standingsAmong(tournament, entrants, await this.countsFor(tournament, entrants))(entrant.value),
    );
  }

  private async byName(tournament: Tournament, query: Query): Promise<Outcome<Page<Standing>>> {
    const page = pageIn(matching(tournament, entrantsByName(tournament), query), query);
    if (!page.ok) return page;
    return answer(asStandings(tournament, page.value, await this.countsFor(tournament, page.value.items)));
  }

  private async byRank(tournament: Tournament, query: Query): Promise<Outcome<Page<Standing>>> {
    const counts = await this.countsFor(tournament, entrantsByName(tournament));
    const page = pageIn(matching(tournament, entrantsByRank(tournament, counts), query), query);
    return page.ok ? answer(asStandings(tournament, page.value, counts)) : page;
  }

  private countsFor(tournament: Tournament, entrants: readonly Entrant[]): Promise<Counts> {
    return this.tallies.of(tournament, [
      ...new Set(entrants.flatMap((each) => sittingAt(each)?.table ?? [])),
    ]);
  }
}
