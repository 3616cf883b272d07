import type { Route } from '@cardroom/contracts/api';
import { zoneCalls } from '@cardroom/contracts/wallet';
import { Bus, oneAtATime } from '@cardroom/service-kit';
import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
  type OnModuleDestroy,
  type OnModuleInit,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Observable } from 'rxjs';
import { unavailable, valueOf } from '../../base/refusal.js';
import { RoomSettings } from '../../members/room-settings/room-settings.js';
import { ROUTE } from '../../transport/http/route.js';

const CHECK_EVERY_MS = 2000;
const PATIENCE = { retryForMs: 1000 };

/**
 * Keeps the wallet's copy of the room's time zone right. It may have missed a change while it was down, so it is
 * checked before each report that takes a day, and every two seconds for those who read the books in SQL.
 */
@Injectable()
export class WalletZone implements NestInterceptor, OnModuleInit, OnModuleDestroy {
  private timer: NodeJS.Timeout | undefined;

  /** Gives the wallet the room's time zone if it has another, and throws if that fails. */
  private readonly check = oneAtATime(async () => {
    const { timeZone: was } = valueOf(await this.bus.call(zoneCalls.read, {}, PATIENCE));
    if (was === (await this.settings.latest()).timeZone) return;
    // The setting is read from Postgres after the wallet's copy, so it cannot be the older of the two.
    const { timeZone } = await this.settings.stored();
    if (was === timeZone) return;
    const kept = valueOf(await this.bus.call(zoneCalls.change, { was, timeZone }, PATIENCE));
    if (kept.timeZone !== timeZone) throw unavailable();
  });

  constructor(
    private readonly settings: RoomSettings,
    private readonly bus: Bus,
    private readonly reflector: Reflector,
  ) {}

  onModuleInit(): void {
    this.timer = setInterval(() => void this.tell(), CHECK_EVERY_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }

  /** Brings the wallet up to date if it answers. If it does not, a later check will. */
  async tell(): Promise<void> {
    await this.check().catch(() => undefined);
  }

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const { access, query } = this.reflector.get<Route | undefined>(ROUTE, context.getHandler()) ?? {};
    if (access === 'finance' && query && ('to' in query.shape || 'at' in query.shape)) await this.check();
    return next.handle();
  }
}
