import { isDeepStrictEqual } from 'node:util';
import type { TournamentEntry } from '@cardroom/contracts/api';
import type { TournamentEvent } from '@cardroom/contracts/seating';
import { playerTopic } from '@cardroom/contracts/topics';
import type { Committed } from '@cardroom/event-log';
import { Bus } from '@cardroom/service-kit';
import {
  type Entrant,
  entrantIn,
  entrantsWhere,
  entryOf,
  NO_COUNTS,
  playersConcernedBy,
  standingsAmong,
} from '@cardroom/tournament';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Reading } from '../tournaments/tournament-reader.js';

/** Players are told only of commits newer than this, since a rebuild reads the old ones again. */
const NEWS_MS = 60_000;
const LIVE_ENTRIES_KEPT = 50_000;

function entriesOf({ tournament, version }: Reading, entrants: readonly Entrant[]): TournamentEntry[] {
  const standingOf = standingsAmong(tournament, entrants, NO_COUNTS);
  return entrants.map((each) => entryOf(tournament, version, standingOf(each)));
}

/** The version and the size of the field change with every newcomer, which is no news to the others. */
function isNews(entry: TournamentEntry, told: TournamentEntry | undefined): boolean {
  return !isDeepStrictEqual(entry, { ...told, version: entry.version, players: entry.players });
}

/** Tells each player whose seat or place has changed. */
@Injectable()
export class EntryUpdates {
  /** For each live tournament, what each linked member was last told. Without it they are only told again. */
  private readonly told = new LRUCache<string, ReadonlyMap<string, TournamentEntry>>({
    maxSize: LIVE_ENTRIES_KEPT,
    sizeCalculation: ({ size }) => size + 1,
  });

  constructor(private readonly bus: Bus) {}

  tell(reading: Reading, commits: readonly Committed<TournamentEvent>[]): void {
    const news = commits.filter(({ atMs }) => atMs > Date.now() - NEWS_MS);
    if (reading.tournament.settings.isOnline) this.tellPlayers(reading, news);
    else if (news.length > 0) this.tellLinkedMembers(reading);
  }

  private tellPlayers(reading: Reading, commits: readonly Committed<TournamentEvent>[]): void {
    const { field } = reading.tournament;
    const concerned = commits.flatMap(({ events }) => events.map(({ event }) => playersConcernedBy(event)));
    const entrants = concerned.includes('everyone')
      ? entrantsWhere(field, () => true)
      : [...new Set(concerned.flat())].map((id) => entrantIn(field, id));
    for (const entry of entriesOf(reading, entrants)) this.send(entry.id, entry);
  }

  /**
   * In a live tournament almost any event may move a player, so each linked member's entry is compared with what
   * they were last told.
   */
  private tellLinkedMembers(reading: Reading): void {
    const { tournament, version } = reading;
    const linked = entrantsWhere(
      tournament.field,
      ({ accountId, status }) => Boolean(accountId) && status !== 'withdrawn',
    );
    const entries = new Map(entriesOf(reading, linked).map((entry) => [entry.accountId ?? '', entry]));
    const told = this.told.get(tournament.id) ?? new Map<string, TournamentEntry>();
    for (const [accountId, entry] of entries)
      if (isNews(entry, told.get(accountId))) this.send(accountId, entry);
    // To a member who has been unlinked, it is as if their entry were withdrawn.
    for (const [accountId, entry] of told)
      if (!entries.has(accountId))
        this.send(accountId, { ...entry, status: 'withdrawn', tableName: null, seat: null, version });
    this.told.set(tournament.id, entries);
  }

  private send(accountId: string, entry: TournamentEntry): void {
    this.bus.tell(playerTopic(accountId), { type: 'entry_update', entry });
  }
}
