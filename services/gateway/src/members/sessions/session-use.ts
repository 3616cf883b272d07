import { InjectLogger, type Logger } from '@cardroom/service-kit';
import type { Verified } from '@cardroom/service-kit/tokens';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Kysely, sql } from 'kysely';
import type { Observable } from 'rxjs';
import type { GatewayTables } from '../../base/storage/schema.js';
import { checkedRequests } from '../../transport/http/route.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';

const STORE_EVERY_MS = 60_000;

/**
 * Records when sessions and API keys were last used. No request waits for that: once a minute, one statement marks those that
 * have made a request or have a socket open.
 */
@Injectable()
export class SessionUse implements NestInterceptor, OnModuleInit, OnModuleDestroy {
  private used = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly db: Kysely<GatewayTables>,
    private readonly connected: ConnectedClients,
    @InjectLogger() private readonly logger: Logger,
  ) {}

  onModuleInit(): void {
    this.timer = setInterval(() => {
      this.store().catch((err: unknown) => this.logger.warn({ err }, "Sessions' last use was not stored"));
    }, STORE_EVERY_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const asked: { bearer?: Verified } | undefined = checkedRequests.get(request);
    if (asked?.bearer) this.used.add(asked.bearer.sessionId);
    return next.handle();
  }

  async store(): Promise<void> {
    const { used } = this;
    this.used = new Set();
    for (const { bearer } of this.connected.everyone()) used.add(bearer.sessionId);
    if (used.size === 0) return;
    // Passing over the rows that are recent spares a full room four writes in five.
    await sql`
      update sessions set used_at = now() where id in (
        select id from sessions
        where id = any (${[...used]}) and coalesce(used_at, refreshed_at) < now() - interval '4 minutes'
        for update skip locked)`.execute(this.db);
    await sql`
      update api_keys set used_at = now() where id in (
        select id from api_keys where id = any (${[...used]}) for update skip locked)`.execute(this.db);
  }
}
