import { Bus } from '@cardroom/service-kit';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { type Asked, checkedRequests } from './route.js';

/** Sets `Idempotent-Replayed: true` on an answer that an earlier request under the same key had earned. */
@Injectable()
export class ReplayHeader implements NestInterceptor {
  constructor(private readonly bus: Bus) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const http = context.switchToHttp();
    const asked = checkedRequests.get(http.getRequest<FastifyRequest>()) as Asked<'me'> | undefined;
    if (asked?.idempotencyKey === undefined) return next.handle();
    return defer(async () => {
      const answering = this.bus.repeats.begin(asked.commandId);
      try {
        return await lastValueFrom<unknown>(next.handle());
      } finally {
        this.bus.repeats.end(answering);
        if (answering.isRepeat) void http.getResponse<FastifyReply>().header('Idempotent-Replayed', 'true');
      }
    });
  }
}
