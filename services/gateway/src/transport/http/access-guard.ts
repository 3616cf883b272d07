import { Id, isSiteOnly, isVisitor, type Route, routes, VISITOR_ROUTES } from '@cardroom/contracts/api';
import { type Bearer, hasRole } from '@cardroom/service-kit/tokens';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type GatewayConfig, InjectConfig } from '../../base/config.js';
import { newId } from '../../base/ids.js';
import { RateLimits } from '../../base/rate-limits.js';
import { parsed, Refusal } from '../../base/refusal.js';
import { Bearers, notForSites, notForVisitors } from '../bearers.js';
import { TournamentHosts } from '../tournament-hosts.js';
import { addressOf } from './client-address.js';
import { inputOf } from './request-input.js';
import { checkedRequests, ROUTE } from './route.js';

const Headers = z.object({ 'idempotency-key': z.string().min(1).max(128).optional() });

const OPEN_TO_VISITORS = new Set<Route>(VISITOR_ROUTES.map((name) => routes[name]));

/** Checks who is asking, how often, and what they sent, in that order. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly bearers: Bearers,
    private readonly hosts: TournamentHosts,
    private readonly limits: RateLimits,
    @InjectConfig() private readonly config: GatewayConfig,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const route = this.reflector.get<Route | undefined>(ROUTE, context.getHandler());
    if (!route) return true;
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const bearer = await this.admit(route, token);
    const address = addressOf(request.raw, this.config.proxyHops);
    await this.limits.spend('request', bearer?.player.id ?? address);
    if (bearer && route.isOpenToHost) await this.admitHost(route, bearer, request.params);
    const idempotencyKey = parsed(Headers, request.headers)['idempotency-key'];
    checkedRequests.set(request, {
      bearer,
      token,
      address,
      userAgent: request.headers['user-agent'],
      idempotencyKey,
      commandId: `${bearer?.player.id ?? ''}/rest/${idempotencyKey ?? newId()}`,
      ...(await inputOf(route, request, address)),
    });
    return true;
  }

  private async admit(route: Route, token: string | undefined): Promise<Bearer | undefined> {
    const { access, isOpenToHost } = route;
    if (access === 'anyone') return undefined;
    if (token === undefined)
      throw new Refusal('UNAUTHENTICATED', 'Send a token, as "Authorization: Bearer TOKEN".');
    const bearer = await this.bearers.verify(token);
    if (isVisitor(bearer) && !OPEN_TO_VISITORS.has(route)) throw notForVisitors();
    if (isSiteOnly(bearer)) {
      if (access === 'site' || route === routes.me) return bearer;
      throw notForSites();
    }
    if (!isOpenToHost && !hasRole(bearer, access))
      throw new Refusal('FORBIDDEN', `This needs the ${access} role.`);
    return bearer;
  }

  /** It may have to ask another service, so it comes after the limit on requests. */
  private async admitHost({ access }: Route, bearer: Bearer, params: unknown): Promise<void> {
    if (access === 'anyone' || hasRole(bearer, access)) return;
    const id = Id.safeParse((params as { id?: unknown }).id).data;
    if (id === undefined || !(await this.hosts.isHost(bearer.player.id, id)))
      throw new Refusal('FORBIDDEN', `This needs the ${access} role, unless you host this tournament.`);
  }
}
