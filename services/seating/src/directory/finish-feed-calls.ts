import { feedCalls, ok } from '@cardroom/contracts';
import { type TournamentFinished, WEBHOOK_STANDINGS_MAX } from '@cardroom/contracts/api';
import type { TournamentEvent } from '@cardroom/contracts/seating';
import { Log } from '@cardroom/event-log';
import { Bus, feedPage, type FeedItem, type FeedStretch, idFrom } from '@cardroom/service-kit';
import { entrantsByRank, NO_COUNTS, standingsAmong, summaryOf } from '@cardroom/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { type Reading, TournamentReader } from '../tournaments/tournament-reader.js';
import type { DirectoryTables, FinishRow } from './schema.js';

function standingsOf({ tournament }: Reading): TournamentFinished['standings'] {
  const entrants = entrantsByRank(tournament, NO_COUNTS).slice(0, WEBHOOK_STANDINGS_MAX);
  return entrants
    .map(standingsAmong(tournament, entrants, NO_COUNTS))
    .flatMap(({ id: entrantId, accountId: id, name, isBot, place, prize, bountiesWon, paid }) => {
      const player = { id, name: id === null ? name : '', isBot, externalId: null, entrantId };
      return place === null ? [] : { ...player, place, prize, bountiesWon, net: prize + bountiesWon - paid };
    })
    .sort((a, b) => a.place - b.place);
}

function tournamentFinished(reading: Reading, { version, at_ms: at }: FinishRow): TournamentFinished {
  const { id, name, players, ...summary } = summaryOf(reading.tournament, reading.version);
  const { mode, gameType, seasonId, buyIn, fee, isPrivate, prizePool } = summary;
  return {
    type: 'tournament.finished',
    id: idFrom(`tournament ${id} ${version} ${at}`),
    at,
    tournamentId: id,
    tournamentName: name,
    ...{ mode, gameType, seasonId, buyIn, fee, isPrivate, prizePool },
    playerCount: players,
    standings: standingsOf(reading),
  };
}

/** Lists finished tournaments for webhooks, from the directory. */
@Injectable()
export class FinishFeedCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly db: Kysely<DirectoryTables>,
    private readonly log: Log<TournamentEvent>,
    private readonly reader: TournamentReader,
  ) {}

  onModuleInit(): void {
    this.bus.serve(feedCalls['tournament.finished'], async ({ after }) => {
      // A large field's result fills a third of a message, so each page has one, from whichever shard is first.
      let isTaken = false;
      const page = await feedPage(this.log.shards, after, async (stretch) => {
        const finish = await this.firstIn(stretch);
        if (!finish || isTaken) return [];
        isTaken = true;
        return [await this.itemOf(finish)];
      });
      return ok(page);
    });
  }

  private firstIn({ shard, from, to }: FeedStretch): Promise<FinishRow | undefined> {
    return this.db
      .selectFrom('finishes')
      .selectAll()
      .where('shard', '=', shard)
      .where('sequence', '>', from)
      .where('sequence', '<=', to)
      .orderBy('sequence')
      .limit(1)
      .executeTakeFirst();
  }

  /** A finish that has since been undone gives no event. The tournament's next finish will give one. */
  private async itemOf(finish: FinishRow): Promise<FeedItem> {
    const reading = await this.reader.readLogged(finish.tournament_id, finish.version);
    const isFinished = reading.tournament.status === 'finished';
    return { sequence: finish.sequence, event: isFinished ? tournamentFinished(reading, finish) : undefined };
  }
}
