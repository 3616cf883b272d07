import { setTimeout as sleep } from 'node:timers/promises';
import { ok, type Outcome, refuse } from '@cardroom/contracts';
import {
  downloadCall,
  type FilePart,
  type HistoryFormat,
  type Page,
  type PartRequest,
} from '@cardroom/contracts/api';
import { tableCalls } from '@cardroom/contracts/table-service';
import { type HandRecord, writeHand, writeHands } from '@cardroom/hand-history';
import { recordOf } from '@cardroom/poker';
import { BAD_CURSOR, Bus, WorkQueue } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ErasedNames } from './erased-names.js';
import { type HandsFilter, HandStore, voidingOf } from './hand-store.js';
import { HistoryProjection } from './history-projection.js';

/** How many hands are written out at once: few, because the tables share this thread. */
const PAGE_HANDS = 25;

const FILES: Record<HistoryFormat, { mediaType: string; one: string; many: string }> = {
  json: { mediaType: 'application/json', one: 'json', many: 'json' },
  stars: { mediaType: 'text/plain', one: 'txt', many: 'txt' },
  phh: { mediaType: 'application/toml', one: 'phh', many: 'phhs' },
};

/** The formats of hand histories have no way to say that a hand was called off, and a tracker would count it. */
const VOID_HAND = refuse(
  'HAND_VOID',
  'That hand was voided, so it has no history to export. It can be replayed.',
);

/** How often the histories had been rebuilt when the export began, the last hand's ordinal, and how many hands have been given. */
const CURSOR = /^(\d{1,15})\.(\d{1,16})\.(\d{1,15})$/;

interface Wanted extends HandsFilter {
  readonly playerId: string;
  readonly cursor?: string;
}

interface RecordPage extends Page<HandRecord> {
  /** How many records came before these. */
  readonly earlier: number;
}

/** Writes players' hands out. All exports share one queue, and so take at most half of this instance's time. */
@Injectable()
export class ExportCalls implements OnModuleInit {
  private readonly queue = new WorkQueue({ of: 'exports', runningMax: 1, waitingMax: 500 });

  constructor(
    private readonly hands: HandStore,
    private readonly histories: HistoryProjection,
    private readonly erased: ErasedNames,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.histories.serve(downloadCall('exportHand'), (request) => this.oneHand(request));
    this.bus.serve(downloadCall('exportHands'), ({ query: { format, ...filter }, bearer, part }) =>
      this.page(
        { playerId: bearer.player.id, ...filter, cursor: part },
        async ({ items, earlier, nextCursor }) => {
          const records = await this.erased.outOfHands(items);
          if (!records.ok) return records;
          const { mediaType, many } = FILES[format];
          const text = writeHands(records.value, format, { earlier, isLast: nextCursor === null });
          return ok({ fileName: `hands.${many}`, mediaType, text, nextPart: nextCursor });
        },
      ),
    );
    // An admin may see no hidden card of a hand that they played, so such hands are left out when they export
    // another's account.
    this.bus.serve(tableCalls.records, ({ readerId, ...wanted }) =>
      this.page(wanted, ({ items, nextCursor }) => {
        const isShown = ({ players }: HandRecord): boolean =>
          readerId === wanted.playerId || players.every(({ id }) => id !== readerId);
        return ok({ items: items.filter(isShown), nextCursor });
      }),
    );
  }

  private async oneHand(request: PartRequest<'exportHand'>): Promise<Outcome<FilePart>> {
    const { params, query, bearer } = request;
    const hand = await this.hands.own(request);
    if (!hand.ok) return hand;
    if (voidingOf(hand.value)) return VOID_HAND;
    const records = await this.erased.outOfHands([recordOf(params.id, hand.value.events, bearer.player.id)]);
    if (!records.ok) return records;
    const { mediaType, one } = FILES[query.format];
    const text = records.value.map((record) => writeHand(record, query.format)).join('');
    return ok({ fileName: `hand-${params.id}-${params.handNumber}.${one}`, mediaType, text, nextPart: null });
  }

  /** Reads a page of a player's records and makes an answer of it, then rests for as long as that took. */
  private async page<Answer>(
    { playerId, cursor, ...filter }: Wanted,
    answerOf: (page: RecordPage) => Outcome<Answer> | Promise<Outcome<Answer>>,
  ): Promise<Outcome<Answer>> {
    const [resetsBefore, before, earlier = 0] = (CURSOR.exec(cursor ?? '') ?? []).slice(1).map(Number);
    if (cursor !== undefined && resetsBefore === undefined) return BAD_CURSOR;
    const read = async (resets: number): Promise<Outcome<Answer>> => {
      const startedMs = performance.now();
      const found = await this.hands.playedBy(playerId, { ...filter, before, limit: PAGE_HANDS + 1 });
      const items = found
        .slice(0, PAGE_HANDS)
        .flatMap((hand) => (voidingOf(hand) ? [] : recordOf(hand.tableId, hand.events, playerId)));
      const last = found.length > PAGE_HANDS ? found[PAGE_HANDS - 1] : undefined;
      const nextCursor = last ? `${resets}.${last.ordinal}.${earlier + items.length}` : null;
      const answer = await answerOf({ items, earlier, nextCursor });
      await sleep(performance.now() - startedMs);
      return answer;
    };
    return this.histories.bookmark.read((resets) => this.queue.run(() => read(resets)), resetsBefore);
  }
}
