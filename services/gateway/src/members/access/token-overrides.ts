import { Bus, InjectLogger, type Logger } from '@cardroom/service-kit';
import type { Verified } from '@cardroom/service-kit/tokens';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Kysely, sql } from 'kysely';
import type { AnnouncedDecision } from '../../base/staff-decision.js';
import { PostgresMirror } from '../../base/postgres-mirror.js';
import { Refusal } from '../../base/refusal.js';
import type { GatewayTables } from '../../base/storage/schema.js';
import { tokenExpired } from '../../transport/bearers.js';
import type { Client } from '../../transport/socket/client.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';
import { ChangedAccounts } from './changed-accounts.js';
import { EndedSessions } from './ended-sessions.js';
import { isKey, LiveKeys } from './live-keys.js';

/** A row is stamped before it commits, so each read goes back this far before the last. */
const OVERLAP_MS = 60_000;
const FORGET_EVERY_MS = 60_000;

/** Postgres's own clock, and when that server started. */
interface Moment {
  readonly now: Date;
  readonly started: Date;
}

export function accountBanned(ban: AnnouncedDecision): Refusal {
  const reason = ban.isReasonShown ? ` The reason given: ${ban.reason}` : '';
  return new Refusal('ACCOUNT_BANNED', `This account is banned from the room.${reason}`);
}

export function sessionEnded(field?: string): Refusal {
  return new Refusal('INVALID_TOKEN', 'That session has ended. Sign in again.', { field });
}

function noSuchKey(): Refusal {
  return new Refusal('INVALID_TOKEN', 'That API key is paused or revoked, or this room did not make it.');
}

/** The bans, roles, names, sign-outs and restores that are newer than a token may be. They overrule what the token says. */
@Injectable()
export class TokenOverrides implements OnModuleInit, OnModuleDestroy {
  private readonly accounts: ChangedAccounts;
  private readonly ended: EndedSessions;
  private readonly keys: LiveKeys;
  private readonly mirror: PostgresMirror;
  private lastRead: Moment | undefined;
  private forgotAtMs = 0;
  private restoredAtMs = 0;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly connected: ConnectedClients,
    bus: Bus,
    @InjectLogger() logger: Logger,
  ) {
    this.accounts = new ChangedAccounts(db);
    this.ended = new EndedSessions(db);
    this.keys = new LiveKeys(db);
    this.mirror = new PostgresMirror('notice.token-overrides', () => this.read(), bus, logger);
  }

  onModuleInit(): Promise<void> {
    this.connected.onArrival((client) => this.inform(client));
    return this.mirror.start();
  }

  onModuleDestroy(): void {
    this.mirror.stop();
  }

  /** Call it once a change to an account is stored, with `standing_changed_at` set to `now()`. */
  changed(): Promise<void> {
    return this.mirror.changed();
  }

  hasEnded(sessionId: string): boolean {
    return this.ended.has(sessionId);
  }

  /** The bearer as the account now stands. Throws for one that is banned or signed out. */
  async present(bearer: Verified): Promise<Verified> {
    await this.mirror.noticesRead;
    const verdict = this.judge(bearer);
    if (verdict instanceof Refusal) throw verdict;
    return verdict;
  }

  /** Whom an API key speaks for. Throws for one that is unknown, paused or revoked, or whose player is banned. */
  async presentKey(key: string): Promise<Verified> {
    await this.mirror.noticesRead;
    const bearer = this.keys.withSecret(key);
    if (!bearer) throw noSuchKey();
    return this.present(bearer);
  }

  isBanned(playerId: string): boolean {
    return Boolean(this.accounts.get(playerId)?.ban);
  }

  private judge(bearer: Verified): Verified | Refusal {
    const change = this.accounts.get(bearer.player.id);
    if (change?.ban) return accountBanned(change.ban);
    if (isKey(bearer)) return this.keys.withId(bearer.sessionId) ?? noSuchKey();
    // The restored room cannot know whether the token was signed out after the backup.
    if (bearer.issuedAtMs < this.restoredAtMs) return tokenExpired();
    if (bearer.epoch < (change?.epoch ?? 0) || this.ended.has(bearer.sessionId)) return sessionEnded();
    return change ? { ...bearer, player: change.account.player, roles: change.account.roles } : bearer;
  }

  /**
   * Applies the overrides to a socket, and signs it out if it is banned or its session has ended. Returns whether
   * it may stay.
   */
  private review(client: Client): boolean {
    const verdict = this.judge(client.bearer);
    if (verdict instanceof Refusal) client.signOut(verdict);
    else client.bearer = verdict;
    return !(verdict instanceof Refusal);
  }

  /** What the client keeps of its account may be older or newer than its token, so it is told of any recent change. */
  private inform(client: Client): void {
    const change = this.accounts.get(client.playerId);
    if (change && !isKey(client.bearer)) client.send({ type: 'account_update', ...change.account });
  }

  private async read(): Promise<void> {
    const moment = await this.db
      .selectNoFrom([sql<Date>`now()`.as('now'), sql<Date>`pg_postmaster_start_time()`.as('started')])
      .executeTakeFirstOrThrow();
    // After a failover the server may lack a change that was read from the last one, so all is read afresh.
    const last = this.lastRead?.started.getTime() === moment.started.getTime() ? this.lastRead : undefined;
    const since = last && new Date(last.now.getTime() - OVERLAP_MS);
    if (!since) {
      const restore = await this.db.selectFrom('last_restore').select('restored_at').executeTakeFirst();
      this.restoredAtMs = restore?.restored_at.getTime() ?? 0;
    }
    if (await this.keys.read()) for (const client of this.connected.everyone()) this.review(client);
    for (const id of await this.accounts.read(since))
      for (const client of this.connected.of(id)) if (this.review(client)) this.inform(client);
    if (await this.ended.read(since)) for (const client of this.connected.everyone()) this.review(client);
    this.lastRead = moment;
    this.forgetOld(Date.now());
  }

  private forgetOld(nowMs: number): void {
    if (nowMs - this.forgotAtMs < FORGET_EVERY_MS) return;
    this.forgotAtMs = nowMs;
    this.accounts.forgetOld(nowMs);
    this.ended.forgetOld(nowMs);
  }
}
