import { type Route, routes } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { checkedRequests, ROUTE } from '../../transport/http/route.js';
import { AdminLog } from './admin-log.js';

const NAMES = new Map<Route, string>(Object.entries(routes).map(([name, route]) => [route, name]));

function isLogged({ access, loggedFor }: Route, bearer: Bearer): boolean {
  return access === 'admin' || access === 'floor' || (loggedFor !== undefined && hasRole(bearer, loggedFor));
}

interface Checked {
  readonly bearer: Bearer;
  readonly address: string;
  readonly commandId: string;
  readonly params?: object;
  readonly query?: object;
  readonly body?: object;
}

/** Puts every use of an admin's or the floor's power in the admin log, as each route's declaration says. */
@Injectable()
export class AdminLogInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly log: AdminLog,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const route = this.reflector.get<Route | undefined>(ROUTE, context.getHandler());
    const action = route && NAMES.get(route);
    if (!route || action === undefined) return next.handle();
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { bearer, address, commandId, params, query, body } = checkedRequests.get(request) as Checked;
    if (!isLogged(route, bearer)) return next.handle();
    const isLook = request.method === 'GET' || request.method === 'HEAD';
    const fields = Object.entries({ ...params, ...query, ...body });
    const input = Object.fromEntries(fields.filter(([field]) => !route.unlogged?.includes(field)));
    const use = { bearer, address, commandId, action, isLook, input };
    return defer(() => this.log.around(use, () => lastValueFrom<unknown>(next.handle())));
  }
}
