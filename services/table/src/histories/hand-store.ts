import { ok, type Outcome, refuse, Sealed } from '@cardroom/contracts';
import type { HandSummary, RouteRequest } from '@cardroom/contracts/api';
import type { TableEvent } from '@cardroom/contracts/table';
import { HandEvents } from '@cardroom/contracts/table-service';
import { Keyring, type KeyPurpose } from '@cardroom/event-log';
import type { FeedStretch } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { type Expression, Kysely, sql } from 'kysely';
import { pack, unpack } from './packing.js';
import type { RunningHand } from './running-hand.js';
import type { HandRow, HistoryTables } from './schema.js';

export interface StoredHand {
  readonly tableId: string;
  readonly handNumber: number;
  readonly ordinal: number;
  readonly endedAtMs: number;
  /** With everyone's hole cards: never to be sent on as they are. */
  readonly events: readonly TableEvent[];
  readonly sealedSecret: Buffer | null;
}

export interface SealedHand {
  readonly events: Buffer;
  readonly secret: Buffer | null;
}

export interface HandsFilter {
  readonly tableId?: string;
  readonly tournamentId?: string;
}

export interface Paging {
  readonly before?: number;
  readonly limit: number;
}

type HandsWanted = HandsFilter & Paging;

const LAST = Number.MAX_SAFE_INTEGER;

const NO_SUCH_HAND = refuse(
  'HAND_NOT_FOUND',
  'You were not dealt into a finished hand of that number there.',
);

export function wasDealtIn({ events }: StoredHand, playerId: string): boolean {
  return events.some(
    ({ event }) =>
      event?.$case === 'handStarted' && event.value.players.some((each) => each.playerId === playerId),
  );
}

export function voidingOf({ events }: StoredHand): HandSummary['voided'] {
  const [voided] = events.flatMap(({ event }) =>
    event?.$case === 'handSettled' ? (event.value.voided ?? []) : [],
  );
  return voided && { reason: voided.reason };
}

function placeOf(tableId: string, handNumber: number): string {
  return `hand:${tableId}:${handNumber}`;
}

/** Settled hands in Postgres, compressed, and then sealed because they hold mucked cards. */
@Injectable()
export class HandStore {
  constructor(
    private readonly db: Kysely<HistoryTables>,
    private readonly keyring: Keyring,
  ) {}

  seal(tableId: string, { started, events, secret }: RunningHand): SealedHand {
    const seal = (purpose: KeyPurpose, bytes: Uint8Array): Buffer =>
      Buffer.from(
        Sealed.encode(this.keyring.seal(purpose, bytes, placeOf(tableId, started.handNumber))).finish(),
      );
    return {
      events: seal('hole', pack(HandEvents.encode({ events }).finish())),
      secret: secret ? seal('dealer', secret) : null,
    };
  }

  /** Unseals a hand's secret. The whole deck follows from it, undealt cards too, so it must never be sent on. */
  secretOf({ tableId, handNumber, sealedSecret }: StoredHand): Uint8Array {
    const secret =
      sealedSecret && this.keyring.open(Sealed.decode(sealedSecret), placeOf(tableId, handNumber));
    if (!secret) throw new Error(`The secret of hand ${handNumber} at ${tableId} cannot be read.`);
    return secret;
  }

  async find(tableId: string, handNumber: number): Promise<StoredHand | undefined> {
    const row = await this.db
      .selectFrom('hands')
      .selectAll()
      .where('table_id', '=', tableId)
      .where('hand_number', '=', handNumber)
      .executeTakeFirst();
    return row && this.open(row);
  }

  /** The hand that a route names, if its caller was dealt in. */
  async own({
    params,
    bearer,
  }: Pick<RouteRequest<'hand'>, 'params' | 'bearer'>): Promise<Outcome<StoredHand>> {
    const hand = await this.find(params.id, params.handNumber);
    return hand && wasDealtIn(hand, bearer.player.id) ? ok(hand) : NO_SUCH_HAND;
  }

  /** Newest first, from before an ordinal. */
  async playedBy(playerId: string, { before = LAST, limit, ...where }: HandsWanted): Promise<StoredHand[]> {
    const tableIds = await this.tablesAmong(playerId, where);
    const newest = (isWanted: Expression<unknown>): Expression<unknown> => sql`(
      select * from hand_players where ${isWanted} and ordinal < ${before} order by ordinal desc limit ${limit})`;
    const isAtTable = sql`hashtextextended(table_id, hashtextextended(player_id, 0))
      = hashtextextended(wanted.id, hashtextextended(${playerId}, 0))`;
    // The ids behind the hash are checked outside each page, or the planner would expect so few rows that it sorts them all.
    const page = tableIds
      ? sql`(
          select page.* from unnest(${tableIds}::text[]) as wanted (id), lateral ${newest(isAtTable)} as page
          where page.player_id = ${playerId} and page.table_id = wanted.id order by ordinal desc limit ${limit})`
      : newest(sql`player_id = ${playerId}`);
    const { rows } = await sql<HandRow>`
      select hands.* from ${page} as played join hands using (table_id, hand_number) order by played.ordinal desc
    `.execute(this.db);
    return rows.flatMap((row) => this.open(row) ?? []);
  }

  /** A table's finished hands, newest first, from before a hand's number. */
  async dealtAt(tableId: string, { before = LAST, limit }: Paging): Promise<StoredHand[]> {
    const rows = await this.db
      .selectFrom('hands')
      .selectAll()
      .where('table_id', '=', tableId)
      .where('hand_number', '<', before)
      .where('ended_at', 'is not', null)
      .orderBy('hand_number', 'desc')
      .limit(limit)
      .execute();
    return rows.flatMap((row) => this.open(row) ?? []);
  }

  /** In the order in which they ended. */
  async endedIn(
    { shard, from, to }: FeedStretch,
    limit: number,
  ): Promise<{ sequence: number; hand: StoredHand | undefined }[]> {
    const rows = await this.db
      .selectFrom('hands')
      .selectAll()
      .where('shard', '=', shard)
      .where('ended_sequence', '>', from)
      .where('ended_sequence', '<=', to)
      .orderBy('ended_sequence')
      .limit(limit)
      .$narrowType<{ ended_sequence: number }>()
      .execute();
    return rows.map((row) => ({ sequence: row.ended_sequence, hand: this.open(row) }));
  }

  /**
   * The tables that a filter allows, or undefined for all. A tournament becomes the few tables at which the player
   * sat, so no hand's row need name it.
   */
  private async tablesAmong(
    playerId: string,
    { tableId, tournamentId }: HandsFilter,
  ): Promise<string[] | undefined> {
    if (tournamentId === undefined) return tableId === undefined ? undefined : [tableId];
    const rows = await this.db
      .selectFrom('poker_tables')
      .innerJoin('tallies', 'table_id', 'id')
      .select('id')
      .where('tournament_id', '=', tournamentId)
      .where('player_id', '=', playerId)
      .execute();
    return rows.map(({ id }) => id).filter((id) => id === (tableId ?? id));
  }

  private open({
    table_id: tableId,
    hand_number,
    ordinal,
    ended_at,
    sealed_events,
    sealed_secret: sealedSecret,
  }: HandRow): StoredHand | undefined {
    const bytes =
      sealed_events && this.keyring.open(Sealed.decode(sealed_events), placeOf(tableId, hand_number));
    if (!bytes || !ended_at) return undefined;
    return {
      tableId,
      handNumber: hand_number,
      ordinal,
      endedAtMs: ended_at.getTime(),
      events: HandEvents.decode(unpack(bytes)).events,
      sealedSecret,
    };
  }
}
