import type { Outcome } from '@cardroom/contracts';
import type { Page } from '@cardroom/contracts/api';
import { casinoCalls, type ListingRequest } from '@cardroom/contracts/casino';
import { BAD_CURSOR, Bus, isNumberCursor, paged } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely } from 'kysely';
import { ListingProjection } from './listing-projection.js';
import type { ListingRow, ListingTables } from './schema.js';

/** Answers what is open. A list has everything that was opened before it was asked for. */
@Injectable()
export class Listings implements OnModuleInit {
  constructor(
    private readonly db: Kysely<ListingTables>,
    private readonly projection: ListingProjection,
    private readonly bus: Bus,
  ) {}

  onModuleInit(): void {
    this.bus.serve(casinoCalls.listing, (request) => this.projection.bookmark.read(() => this.page(request)));
  }

  async ownedBy(ownerId: string): Promise<ListingRow[]> {
    const owned = await this.projection.bookmark.read(async () => ({
      ok: true,
      value: await this.db.selectFrom('listings').selectAll().where('owner_id', '=', ownerId).execute(),
    }));
    if (!owned.ok) throw new Error('The list is behind the log.');
    return owned.value;
  }

  private async page({ game, ownerId, cursor, limit }: ListingRequest): Promise<Outcome<Page<string>>> {
    if (cursor !== undefined && !isNumberCursor(cursor)) return BAD_CURSOR;
    const isOwn = ownerId !== undefined;
    let query = this.db.selectFrom('listings').select(['id', 'sequence']).where('game', '=', game);
    if (isOwn) query = query.where('owner_id', '=', ownerId);
    if (cursor !== undefined) query = query.where('sequence', isOwn ? '<' : '>', Number(cursor));
    const rows = await query
      .orderBy('sequence', isOwn ? 'desc' : 'asc')
      .limit(limit + 1)
      .execute();
    return {
      ok: true,
      value: paged(
        rows,
        limit,
        ({ id }) => id,
        ({ sequence }) => String(sequence),
      ),
    };
  }
}
