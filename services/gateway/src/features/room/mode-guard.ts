import { ConfigError } from '@cardroom/service-kit';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import type { GatewayTables } from '../../base/storage/schema.js';

type Mode = GatewayConfig['mode'];

const WAS_DEMO =
  'These servers hold a demo room, whose free chips and bots would stay. Start production on empty Postgres, NATS and Redis, or set CARDROOM_MODE=demo to go on with the demo.';
const SEEMS_DEMO = `${WAS_DEMO} If this room is in production already, say so once with CARDROOM_CONFIRM_MODE=production.`;
const WAS_PRODUCTION =
  'This is a production room, and demo mode would give its chips away. Set CARDROOM_MODE=production, or make it a demo for good with CARDROOM_CONFIRM_MODE=demo.';

/** Keeps a room's mode with its data, so that one changed setting cannot mix free chips with real ones. */
@Injectable()
export class ModeGuard implements OnModuleInit {
  constructor(
    private readonly db: Kysely<GatewayTables>,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  async onModuleInit(): Promise<void> {
    const { mode, confirmMode } = this.config;
    const isConfirmed = confirmMode === mode;
    await this.db.transaction().execute(async (db) => {
      await sql`select pg_advisory_xact_lock(hashtext('cardroom mode'))`.execute(db);
      const stored = (await sql<{ mode: Mode }>`select mode from room_mode`.execute(db)).rows[0]?.mode;
      if (stored === mode) return;
      if (stored === 'demo') throw new ConfigError(WAS_DEMO);
      if (stored === 'production' && !isConfirmed) throw new ConfigError(WAS_PRODUCTION);
      if (mode === 'production' && !isConfirmed && (await lastRanWithBots(db)))
        throw new ConfigError(SEEMS_DEMO);
      await sql`insert into room_mode (mode) values (${mode})
        on conflict (is_only_row) do update set mode = excluded.mode`.execute(db);
    });
  }
}

/** The first release stored no mode. A demo's bots renew their sessions each hour, for as long as it runs. */
async function lastRanWithBots(db: Kysely<GatewayTables>): Promise<boolean> {
  const { rows } = await sql<{ isDemo: boolean | null }>`
    select max(refreshed_at) filter (where is_bot) > max(refreshed_at) - interval '2 hours' as "isDemo"
    from sessions join accounts on accounts.id = account_id`.execute(db);
  return rows[0]?.isDemo === true;
}
