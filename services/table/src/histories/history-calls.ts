import { type Outcome, refuse } from '@cardroom/contracts';
import type { HandSummary, Page, TallyLine } from '@cardroom/contracts/api';
import {
  type HandRequest,
  type HandsRequest,
  recordCalls,
  tableCalls,
  type TallyRequest,
} from '@cardroom/contracts/table-service';
import { protectionCalls, type ResultsRequest } from '@cardroom/contracts/wallet';
import type { HandRecord } from '@cardroom/hand-history';
import { EVERY_CARD, recordOf, replayOf } from '@cardroom/poker';
import { BAD_CURSOR, Bus, isNumberCursor, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { HandStore, type StoredHand } from './hand-store.js';
import type { HistoryTables } from './schema.js';

export const NO_SUCH_HAND = refuse(
  'HAND_NOT_FOUND',
  'You were not dealt into a finished hand of that number there.',
);

export function wasDealtIn({ events }: StoredHand, playerId: string): boolean {
  return events.some(
    ({ event }) =>
      event?.$case === 'handStarted' && event.value.players.some((each) => each.playerId === playerId),
  );
}

function summaryOf(hand: StoredHand, playerId: string): HandSummary {
  const record = recordOf(hand.tableId, hand.events, playerId);
  const own = record.players.filter(({ id }) => id === playerId);
  return {
    tableId: record.tableId,
    tableName: record.tableName,
    handNumber: record.handNumber,
    gameType: record.gameType,
    stakes: record.stakes,
    endedAt: hand.endedAtMs,
    cards: own.flatMap(({ cards }) => cards.filter((card) => card !== null)),
    board: [...record.board],
    pot: record.totalPot,
    net: own.reduce((net, { startingStack, endingStack }) => net + endingStack - startingStack, 0),
  };
}

/** Answers questions about past hands. Each answer is made for its asker, from what that player saw. */
@Injectable()
export class HistoryCalls implements OnModuleInit {
  constructor(
    private readonly hands: HandStore,
    private readonly db: Kysely<HistoryTables>,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    const { bus } = this;
    const { record, records } = recordCalls<HandRecord>();
    const asRecord = (hand: StoredHand, playerId: string): HandRecord =>
      recordOf(hand.tableId, hand.events, playerId);
    bus.serve(tableCalls.hands, (request) => this.page(request, summaryOf));
    bus.serve(records, (request) => this.page(request, asRecord));
    bus.serve(record, (request) => this.own(request, asRecord));
    bus.serve(tableCalls.replay, (request) =>
      this.own(request, (hand, playerId) => replayOf(hand.tableId, hand.events, playerId)),
    );
    bus.serve(tableCalls.adminReplay, async ({ tableId, handNumber, playerId }) => {
      const hand = await this.hands.find(tableId, handNumber);
      if (!hand) return refuse('HAND_NOT_FOUND', 'No finished hand of that number is on record there.');
      return {
        ok: true,
        value: replayOf(tableId, hand.events, wasDealtIn(hand, playerId) ? playerId : EVERY_CARD),
      };
    });
    bus.serve(protectionCalls.tableResults, async (request) => ({
      ok: true,
      value: { cashTables: await this.netSince(request) },
    }));
    bus.serve(tableCalls.tally, (request) => this.tally(request));
  }

  private async own<Answer>(
    { tableId, handNumber, playerId }: HandRequest,
    answer: (hand: StoredHand, playerId: string) => Answer,
  ): Promise<Outcome<Answer>> {
    const hand = await this.hands.find(tableId, handNumber);
    return hand && wasDealtIn(hand, playerId) ? { ok: true, value: answer(hand, playerId) } : NO_SUCH_HAND;
  }

  private async page<Item>(
    { playerId, tableId, cursor, limit }: HandsRequest,
    item: (hand: StoredHand, playerId: string) => Item,
  ): Promise<Outcome<Page<Item>>> {
    if (cursor !== undefined && !isNumberCursor(cursor)) return BAD_CURSOR;
    const before = cursor === undefined ? undefined : Number(cursor);
    const hands = await this.hands.playedBy(playerId, { tableId, before, limit: limit + 1 });
    return {
      ok: true,
      value: paged(
        hands,
        limit,
        (hand) => item(hand, playerId),
        ({ sequence }) => String(sequence),
      ),
    };
  }

  /** It reads back only as far as the last hand that ended before that time. */
  private async netSince({ playerId, sinceMs }: ResultsRequest): Promise<number> {
    const { rows } = await sql<{ net: number }>`
      select coalesce(sum(net), 0)::bigint as net from hand_players
      where player_id = ${playerId} and is_cash and sequence > coalesce((
        select p.sequence from hand_players p join hands using (table_id, hand_number)
        where player_id = ${playerId} and ended_at < ${new Date(sinceMs)} order by p.sequence desc limit 1), 0)
    `.execute(this.db);
    return rows[0]?.net ?? 0;
  }

  private async tally({ tableId, cursor = '', limit }: TallyRequest): Promise<Outcome<Page<TallyLine>>> {
    const rows = await this.db
      .selectFrom('tallies')
      .selectAll()
      .where('table_id', '=', tableId)
      .where('player_id', '>', cursor)
      .orderBy('player_id')
      .limit(limit + 1)
      .execute();
    const lineOf = (row: (typeof rows)[number]): TallyLine => ({
      player: { id: row.player_id, name: row.name, isBot: row.is_bot },
      boughtIn: row.bought_in,
      cashedOut: row.cashed_out,
      atTable: row.bought_in - row.cashed_out + row.net,
      net: row.net,
      hands: row.hands,
    });
    return { ok: true, value: paged(rows, limit, lineOf, (row) => row.player_id) };
  }
}
