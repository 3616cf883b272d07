import type { Leads } from '@cardroom/contracts/api';
import { tableCalls } from '@cardroom/contracts/table-service';
import { Bus } from '@cardroom/service-kit';
import { Controller } from '@nestjs/common';
import { valueOf } from '../../base/refusal.js';
import { Ask, type Asked, Route } from '../../transport/http/route.js';

const DAY_MS = 86_400_000;
const LEADS_PATIENCE = { timeoutMs: 60_000 };

/** Leads for an admin to follow. They tell of players' winnings and of how they play, so the floor does not see them. */
@Controller()
export class LeadsController {
  constructor(private readonly bus: Bus) {}

  @Route('leads')
  async leads(@Ask() { query }: Asked<'leads'>): Promise<Leads> {
    const untilMs = query.until ?? Date.now();
    const period = { sinceMs: untilMs - (query.days ?? 7) * DAY_MS, untilMs };
    return valueOf(await this.bus.call(tableCalls.leads, period, LEADS_PATIENCE));
  }
}
