import type { Route } from '@cardroom/contracts/api';
import type { Bearer } from '@cardroom/service-kit/tokens';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import type { Observable } from 'rxjs';
import { checkedRequests, ROUTE } from '../../transport/http/route.js';
import { PrivateEvents } from './private-events.js';

interface Checked {
  readonly bearer: Bearer;
  readonly params: { readonly id: string };
  readonly query?: { readonly invite?: string };
  readonly body?: { readonly invite?: string };
}

/** Keeps outsiders from a private tournament's routes. It goes by the path, so a new route cannot forget to ask. */
@Injectable()
export class AdmissionInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly events: PrivateEvents,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const route = this.reflector.get<Route | undefined>(ROUTE, context.getHandler());
    if (route?.access === 'player' && route.path.startsWith('/tournaments/:id')) {
      const request = context.switchToHttp().getRequest<FastifyRequest>();
      const { bearer, params, query, body } = checkedRequests.get(request) as Checked;
      await this.events.admit(params.id, bearer, body?.invite ?? query?.invite);
    }
    return next.handle();
  }
}
