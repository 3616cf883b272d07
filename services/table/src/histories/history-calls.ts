import { type Outcome, refuse } from '@cardroom/contracts';
import type { HandSummary, Page } from '@cardroom/contracts/api';
import {
  type HandRequest,
  type HandsRequest,
  recordCalls,
  tableCalls,
} from '@cardroom/contracts/table-service';
import type { HandRecord } from '@cardroom/hand-history';
import { EVERY_CARD, recordOf, replayOf } from '@cardroom/poker';
import { BAD_CURSOR, isNumberCursor, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HandStore, NO_SUCH_HAND, type StoredHand, wasDealtIn } from './hand-store.js';
import { HistoryAnswers } from './history-answers.js';

/** The formats of hand histories have no way to say that a hand was called off, and a tracker would count it. */
const VOID_HAND = refuse(
  'HAND_VOID',
  'That hand was voided, so it has no history to export. It can be replayed.',
);

function voidingOf({ events }: StoredHand): HandSummary['voided'] {
  const [voided] = events.flatMap(({ event }) =>
    event?.$case === 'handSettled' ? (event.value.voided ?? []) : [],
  );
  return voided && { reason: voided.reason };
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
    voided: voidingOf(hand),
  };
}

/** Answers questions about past hands. Each answer is made for its asker, from what that player saw. */
@Injectable()
export class HistoryCalls implements OnModuleInit {
  constructor(
    private readonly hands: HandStore,
    private readonly answers: HistoryAnswers,
  ) {}

  onModuleInit(): void {
    const { answers } = this;
    const { record, records } = recordCalls<HandRecord>();
    const asRecord = (hand: StoredHand, playerId: string): HandRecord | undefined =>
      voidingOf(hand) ? undefined : recordOf(hand.tableId, hand.events, playerId);
    answers.serve(tableCalls.hands, (request) => this.page(request, summaryOf));
    answers.serve(records, async (request) => {
      const page = await this.page(request, asRecord);
      return page.ok
        ? { ok: true, value: { ...page.value, items: page.value.items.flatMap((each) => each ?? []) } }
        : page;
    });
    answers.serve(record, async (request) => {
      const own = await this.own(request, asRecord);
      if (!own.ok) return own;
      return own.value ? { ok: true, value: own.value } : VOID_HAND;
    });
    answers.serve(tableCalls.replay, (request) =>
      this.own(request, (hand, playerId) => replayOf(hand.tableId, hand.events, playerId)),
    );
    answers.serve(tableCalls.adminReplay, async ({ tableId, handNumber, playerId }) => {
      const hand = await this.hands.find(tableId, handNumber);
      if (!hand) return refuse('HAND_NOT_FOUND', 'No finished hand of that number is on record there.');
      return {
        ok: true,
        value: replayOf(tableId, hand.events, wasDealtIn(hand, playerId) ? playerId : EVERY_CARD),
      };
    });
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
}
