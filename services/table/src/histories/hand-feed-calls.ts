import { feedCalls, ok, unnamedPlayer } from '@cardroom/contracts';
import type { HandFinished } from '@cardroom/contracts/api';
import type { TableEvent } from '@cardroom/contracts/table';
import { Log } from '@cardroom/event-log';
import { Bus, feedPage, type FeedItem, type FeedStretch, idFrom } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HandStore, type StoredHand } from './hand-store.js';
import { outlineOf } from './summaries.js';

/**
 * How many hands a page has, from all shards together. Reading them holds up this instance's tables for some
 * milliseconds.
 */
const HANDS_AT_ONCE = 128;

function isPrivate({ events }: StoredHand): boolean {
  return events.some(({ event }) => event?.$case === 'handStarted' && event.value.settings?.isPrivate);
}

/** A hand's webhook event. It is made from a watcher's outline of the hand, which has no player's cards. */
function handFinished(hand: StoredHand): HandFinished {
  const { tableId, tableName, tournamentId, handNumber, endedAt, ...outline } = outlineOf(hand);
  const { gameType, stakes, board, boards, pot, rake, voided, players } = outline;
  return {
    type: 'hand.finished',
    // After a restore a hand's number can be dealt again, and only the time tells the two apart.
    id: idFrom(`hand ${tableId} ${handNumber} ${endedAt}`),
    at: endedAt,
    ...{ tableId, tableName, tournamentId, handNumber, gameType, stakes, board, boards, pot, rake },
    isPrivate: isPrivate(hand),
    isVoid: voided !== undefined,
    players: players.map(({ id, net }) => ({ ...unnamedPlayer(id), net })),
  };
}

/** Lists finished hands for webhooks, from the hand histories. It does nothing until it is asked. */
@Injectable()
export class HandFeedCalls implements OnModuleInit {
  constructor(
    private readonly bus: Bus,
    private readonly log: Log<TableEvent>,
    private readonly hands: HandStore,
  ) {}

  onModuleInit(): void {
    this.bus.serve(feedCalls['hand.finished'], async ({ after }) =>
      ok(await feedPage(this.log.shards, after, (stretch) => this.read(stretch))),
    );
  }

  private async read(stretch: FeedStretch): Promise<FeedItem[]> {
    const ended = await this.hands.endedIn(stretch, HANDS_AT_ONCE / this.log.shards.length);
    return ended.map(({ sequence, hand }) => ({ sequence, event: hand && handFinished(hand) }));
  }
}
