import type { NoteColor, Page, PlayerNote } from '@cardroom/contracts/api';
import { paged } from '@cardroom/service-kit';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { lockOwner } from '../../members/accounts/account-store.js';

const NOTES_MAX = 1000;

/** What players have written about each other, for their own eyes. */
@Injectable()
export class Notes {
  constructor(private readonly db: Kysely<GatewayTables>) {}

  write(authorId: string, aboutId: string, note: string, color: NoteColor | null): Promise<PlayerNote> {
    return this.db.transaction().execute(async (trx) => {
      await lockOwner(trx, authorId);
      // The lock makes an erasure of that player wait, and so delete this note. It is a weak one, so two players
      // can write about each other at once.
      const player = await trx
        .selectFrom('accounts')
        .select(['id', 'name', 'is_bot as isBot'])
        .where('id', '=', aboutId)
        .where('erased_at', 'is', null)
        .forKeyShare()
        .executeTakeFirst();
      if (!player) throw new Refusal('PLAYER_NOT_FOUND', 'There is no such player.', { field: 'playerId' });
      const { others } = await trx
        .selectFrom('player_notes')
        .select(({ fn }) => fn.countAll<number>().as('others'))
        .where('author_id', '=', authorId)
        .where('about_id', '<>', aboutId)
        .executeTakeFirstOrThrow();
      if (others >= NOTES_MAX)
        throw new Refusal('TOO_MANY_NOTES', `You can keep notes on ${NOTES_MAX} players. Delete one first.`);
      const written = { note, color, updated_at: new Date() };
      await trx
        .insertInto('player_notes')
        .values({ author_id: authorId, about_id: aboutId, ...written })
        .onConflict((conflict) => conflict.columns(['author_id', 'about_id']).doUpdateSet(written))
        .execute();
      return { player, note, color, updatedAt: written.updated_at.getTime() };
    });
  }

  async delete(authorId: string, aboutId: string): Promise<void> {
    await this.db
      .deleteFrom('player_notes')
      .where('author_id', '=', authorId)
      .where('about_id', '=', aboutId)
      .execute();
  }

  async page(authorId: string, cursor: string | undefined, limit: number): Promise<Page<PlayerNote>> {
    const rows = await this.db
      .selectFrom('player_notes')
      .innerJoin('accounts', 'id', 'about_id')
      .select(['id', 'name', 'is_bot as isBot', 'note', 'color', 'updated_at'])
      .where('author_id', '=', authorId)
      .where('about_id', '>', cursor ?? '')
      .orderBy('about_id')
      .limit(limit + 1)
      .execute();
    return paged(
      rows,
      limit,
      ({ note, color, updated_at, ...player }) => ({ player, note, color, updatedAt: updated_at.getTime() }),
      ({ id }) => id,
    );
  }
}
