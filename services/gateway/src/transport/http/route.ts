import {
  API_PREFIX,
  type InputOf,
  type Route as RouteSpec,
  type Routes,
  routes,
} from '@cardroom/contracts/api';
import type { Verified } from '@cardroom/service-kit/tokens';
import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';

export const ROUTE = Symbol('route');

/** A request that has passed its route's checks. */
export interface Asked<Name extends keyof Routes> extends InputOf<Name> {
  readonly bearer: Routes[Name]['access'] extends 'anyone' ? undefined : Verified;
  /** As sent, and unchecked where the route is open to anyone. */
  readonly token: string | undefined;
  readonly address: string;
  readonly userAgent: string | undefined;
  readonly idempotencyKey: string | undefined;
  /** The same for a repeat under one Idempotency-Key, and otherwise new. */
  readonly commandId: string;
}

export const checkedRequests = new WeakMap<FastifyRequest, object>();

/** The routes that a controller has taken. */
export const takenRoutes = new Set<string>();

const BY_PATTERN = new Map(
  Object.values<RouteSpec>(routes).map((route) => [`${route.method} ${API_PREFIX}${route.path}`, route]),
);

/** The contract's route for a method and one of the router's patterns. */
export function routeAt(method: string, pattern = ''): RouteSpec | undefined {
  return BY_PATTERN.get(`${method} ${pattern}`);
}

/** Serves one of the contract's routes: its path, status, access and validation all come from there. */
export function Route(name: keyof Routes): MethodDecorator {
  const spec: RouteSpec = routes[name];
  takenRoutes.add(name);
  return applyDecorators(
    RequestMapping({ method: RequestMethod[spec.method], path: API_PREFIX + spec.path }),
    HttpCode(spec.status ?? 200),
    SetMetadata(ROUTE, spec),
  );
}

/** Gives a handler its `Asked`. */
export const Ask = createParamDecorator((_: unknown, context: ExecutionContext) =>
  checkedRequests.get(context.switchToHttp().getRequest<FastifyRequest>()),
);
