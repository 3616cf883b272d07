import { GameType } from '@cardroom/contracts/api';
import { isTransient } from '@cardroom/service-kit';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { Injectable } from '@nestjs/common';
import { Kysely } from 'kysely';
import { newId } from '../../base/ids.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { gamesAt } from '../games/disabled-games.js';
import { Lobby } from '../tables/lobby.js';
import { controlBy, Tables } from '../tables/tables.js';

const AT_ONCE = 32;

async function forEach(ids: readonly string[], work: (id: string) => Promise<void>): Promise<void> {
  for (let from = 0; from < ids.length; from += AT_ONCE)
    await Promise.all(ids.slice(from, from + AT_ONCE).map(work));
}

/** Stops a disabled game's cash tables, and later starts just those. Either can be cut short and asked again. */
@Injectable()
export class PausedTables {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly lobby: Lobby,
    private readonly tables: Tables,
  ) {}

  async pauseAllOf(game: GameType, admin: Bearer): Promise<void> {
    const ids = (await this.lobby.all())
      .filter(({ gameType }) => gameType === game || gameType === GameType.enum.MIXED_GAME)
      .map(({ id }) => id);
    await forEach(ids, async (id) => {
      const { view } = await this.tables.look(id);
      if (view.status !== 'open' || !gamesAt(view).includes(game)) return;
      await this.db
        .insertInto('paused_tables')
        .values({ id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      await this.tell(id, 'pause', admin);
    });
  }

  async resumeThoseOnOffer(admin: Bearer): Promise<void> {
    const ids = (await this.db.selectFrom('paused_tables').select('id').execute()).map(({ id }) => id);
    await forEach(ids, async (id) => {
      if ((await this.tell(id, 'resume', admin)) === 'GAME_DISABLED') return;
      await this.db.deleteFrom('paused_tables').where('id', '=', id).execute();
    });
  }

  /** Pauses or resumes a table. Returns the code if it refuses for good, as a table does that has closed meanwhile. */
  private async tell(id: string, $case: 'pause' | 'resume', admin: Bearer): Promise<string | undefined> {
    try {
      await this.tables.command(id, `${admin.player.id}/switch/${newId()}`, {
        $case,
        value: controlBy(admin),
      });
      return undefined;
    } catch (error) {
      if (error instanceof Refusal && !isTransient(error.code)) return error.code;
      throw error;
    }
  }
}
