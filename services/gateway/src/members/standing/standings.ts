import type { Role } from '@cardroom/contracts/api';
import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import type { Verified } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely, type NotNull, sql } from 'kysely';
import { Followed } from '../../base/followed.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import type { Client } from '../../transport/socket/client.js';
import { Roster } from '../../transport/socket/roster.js';
import { EndedSessions, TOKEN_LIFE_MAX_MS } from './ended-sessions.js';

interface Standing {
  readonly isBanned: boolean;
  readonly roles: readonly Role[];
  /** Tokens of an earlier epoch are ended. */
  readonly epoch: number;
  readonly changedAt: Date;
}

export function accountBanned(): Refusal {
  return new Refusal('ACCOUNT_BANNED', 'This account is banned from the room.');
}

export function sessionEnded(field?: string): Refusal {
  return new Refusal('INVALID_TOKEN', 'That session has ended. Sign in again.', { field });
}

/** The bans, roles and sign-outs that are newer than a token may be. They overrule what the token says. */
@Injectable()
export class Standings implements OnModuleInit, OnModuleDestroy {
  private standings = new Map<string, Standing>();
  private readonly ended: EndedSessions;
  private readonly followed: Followed;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly roster: Roster,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.ended = new EndedSessions(db);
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

  /** Ends these sessions' tokens, and closes their sockets, on every gateway. */
  async endTokens(sessionIds: readonly string[], tokenExpiresAtMs?: number): Promise<void> {
    await this.ended.store(sessionIds, tokenExpiresAtMs);
    await this.changed();
  }

  /** The bearer as the account now stands. Throws for one that is banned or signed out. */
  async present(bearer: Verified): Promise<Verified> {
    await this.followed.noticesRead;
    const verdict = this.judge(bearer);
    if (verdict instanceof Refusal) throw verdict;
    return verdict;
  }

  isBanned(playerId: string): boolean {
    return this.standings.get(playerId)?.isBanned ?? false;
  }

  bannedSince(sinceMs: number): string[] {
    return [...this.standings].flatMap(([id, { isBanned, changedAt }]) =>
      isBanned && changedAt.getTime() >= sinceMs ? id : [],
    );
  }

  private judge(bearer: Verified): Verified | Refusal {
    const standing = this.standings.get(bearer.player.id);
    if (standing?.isBanned) return accountBanned();
    if (bearer.epoch < (standing?.epoch ?? 0) || this.ended.has(bearer.sessionId)) return sessionEnded();
    return standing ? { ...bearer, roles: standing.roles } : bearer;
  }

  private review(clients: Iterable<Client>): void {
    for (const client of clients) {
      const verdict = this.judge(client.bearer);
      if (verdict instanceof Refusal) client.signOut(verdict);
      else client.bearer = verdict;
    }
  }

  private async read(): Promise<void> {
    const rows = await this.db
      .selectFrom('accounts')
      .select([
        'id',
        'roles',
        sql<boolean>`ban is not null`.as('isBanned'),
        'token_epoch as epoch',
        'standing_changed_at as changedAt',
      ])
      .$narrowType<{ changedAt: NotNull }>()
      .where((eb) =>
        eb.or([
          eb('ban', 'is not', null),
          eb('standing_changed_at', '>', new Date(Date.now() - TOKEN_LIFE_MAX_MS)),
        ]),
      )
      .execute();
    this.standings = new Map(rows.map((row) => [row.id, row]));
    for (const { id } of rows) this.review(this.roster.of(id));
    if (await this.ended.read()) this.review(this.roster.everyone());
  }
}
