import { type Route, routes } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { defer, lastValueFrom, type Observable } from 'rxjs';
import { checkedRequests, ROUTE } from '../../transport/http/route.js';
import { AdminLog } from './admin-log.js';

/** A host's controls, which an admin has over every table. */
const HOSTS_CONTROLS = ['pauseTable', 'resumeTable', 'closeTable', 'changeTable', 'removePlayer', 'addBot'];

/** These belong to no tournament, and so to no audit trail. They are logged for a director too. */
const BLUEPRINT_CHANGES = ['createBlueprint', 'changeBlueprint', 'deleteBlueprint'];

const WITNESSED = new Map<Route | undefined, string>(
  Object.entries(routes)
    .filter(
      ([name, { access }]) => access === 'admin' || [...HOSTS_CONTROLS, ...BLUEPRINT_CHANGES].includes(name),
    )
    .map(([name, route]) => [route, name]),
);

interface Checked {
  readonly bearer: Bearer;
  readonly address: string;
  readonly commandId: string;
  readonly params?: object;
  readonly query?: object;
  readonly body?: object;
}

/** Puts every use of an admin's power in the admin log. A new admin route is covered without asking. */
@Injectable()
export class AdminWitness implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly log: AdminLog,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const action = WITNESSED.get(this.reflector.get<Route | undefined>(ROUTE, context.getHandler()));
    if (action === undefined) return next.handle();
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { bearer, address, commandId, params, query, body } = checkedRequests.get(request) as Checked;
    const isBlueprint = BLUEPRINT_CHANGES.includes(action);
    if (!isBlueprint && !hasRole(bearer, 'admin')) return next.handle();
    const isLook = request.method === 'GET' || request.method === 'HEAD';
    // A blueprint's tables can run to half a megabyte.
    const input = { ...params, ...query, ...body, ...(isBlueprint && { tableConfigs: undefined }) };
    const use = { bearer, address, commandId, action, isLook, input };
    return defer(() => this.log.around(use, () => lastValueFrom<unknown>(next.handle())));
  }
}
