import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  type OnModuleInit,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { mergeMap, type Observable } from 'rxjs';
import { ErasedAccounts } from '../../members/accounts/erased-accounts.js';
import { ConnectedClients } from '../../transport/socket/connected-clients.js';

/** Takes erased names out of every answer and every socket message. A new route is covered without asking. */
@Injectable()
export class Relabelling implements NestInterceptor, OnModuleInit {
  constructor(
    private readonly erased: ErasedAccounts,
    private readonly connected: ConnectedClients,
  ) {}

  onModuleInit(): void {
    this.connected.onArrival((client) => (client.rewrite = this.erased.relabelFrame));
  }

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { params } = context.switchToHttp().getRequest<FastifyRequest<{ Params: { id?: string } }>>();
    return next.handle().pipe(mergeMap((answer: unknown) => this.erased.relabel(answer, params.id)));
  }
}
