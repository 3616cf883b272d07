import type { Role } from '@cardroom/contracts/api';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import type { Verified } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely, type NotNull, sql } from 'kysely';
import { Refusal } from '../refusal.js';
import type { GatewayTables } from '../schema.js';
import { Roster } from '../socket/roster.js';
import { Followed } from './followed.js';

interface Standing {
  readonly isBanned: boolean;
  readonly roles: readonly Role[];
  readonly changedAt: Date;
}

export function accountBanned(): Refusal {
  return new Refusal('ACCOUNT_BANNED', 'This account is banned from the room.');
}

/** The bans and roles that are newer than a token may be. They overrule what the token says. */
@Injectable()
export class Standings implements OnModuleInit, OnModuleDestroy {
  private recent = new Map<string, Standing>();
  private readonly followed: Followed;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly roster: Roster,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.followed = new Followed('notice.standings', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    return this.followed.start();
  }

  onModuleDestroy(): void {
    this.followed.stop();
  }

  changed(): Promise<void> {
    return this.followed.changed();
  }

  /** The bearer as the account now stands. Throws for one that is banned. */
  present(bearer: Verified): Verified {
    const standing = this.recent.get(bearer.player.id);
    if (standing?.isBanned) throw accountBanned();
    return standing ? { ...bearer, roles: standing.roles } : bearer;
  }

  bannedSince(sinceMs: number): string[] {
    return [...this.recent].flatMap(([id, { isBanned, changedAt }]) =>
      isBanned && changedAt.getTime() >= sinceMs ? id : [],
    );
  }

  private async read(): Promise<void> {
    const rows = await this.db
      .selectFrom('accounts')
      .select([
        'id',
        'roles',
        sql<boolean>`ban is not null`.as('isBanned'),
        'standing_changed_at as changedAt',
      ])
      .$narrowType<{ changedAt: NotNull }>()
      // An account's token lasts a day at most, and a banned account gets no new one.
      .where('standing_changed_at', '>', sql<Date>`now() - interval '25 hours'`)
      .execute();
    this.recent = new Map(rows.map((row) => [row.id, row]));
    for (const { id, isBanned } of rows) {
      for (const client of this.roster.of(id)) {
        if (isBanned) client.signOut(accountBanned());
        else client.bearer = this.present(client.bearer);
      }
    }
  }
}
