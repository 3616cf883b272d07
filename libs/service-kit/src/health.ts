import { type Call, call, Empty } from '@cardroom/contracts';
import { Injectable } from '@nestjs/common';
import { oneAtATime } from './one-at-a-time.js';

const CHECK_MS = 2000;

type Check = () => Promise<unknown>;
export type Scope = 'own' | 'all';

export interface HealthReport {
  readonly status: 'ok' | 'unavailable';
  readonly checks: Record<string, 'ok' | 'unavailable'>;
}

/** Answered only by an instance that is ready. */
export function healthCall(service: string): Call<Empty, Empty> {
  return call(`${service}.health`, Empty, Empty);
}

async function passes(check: Check): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise<false>((resolve) => (timer = setTimeout(resolve, CHECK_MS, false)));
  const result = await Promise.race([check().catch(() => false), tooSlow]);
  clearTimeout(timer);
  return result !== false;
}

async function reportOn(checks: [string, Check][]): Promise<HealthReport> {
  const results = await Promise.all(
    checks.map(async ([name, check]) => [name, (await passes(check)) ? 'ok' : 'unavailable'] as const),
  );
  const status = results.every(([, result]) => result === 'ok') ? 'ok' : 'unavailable';
  return { status, checks: Object.fromEntries(results) };
}

/** A check fails by throwing, giving false, or taking too long. */
@Injectable()
export class Health {
  private readonly own = new Map<string, Check>();
  private readonly others = new Map<string, Check>();
  /** One check runs at a time. Callers that arrive meanwhile share the next, so no report is older than its request. */
  private readonly reports = {
    own: oneAtATime(() => reportOn([...this.own])),
    all: oneAtATime(() => reportOn([...this.own, ...this.others])),
  };

  /** Something that this instance cannot work without. */
  needs(name: string, check: Check): void {
    this.own.set(name, check);
  }

  /** Another service: part of the whole platform's health, but no reason to take this instance out of use. */
  watches(name: string, check: Check): void {
    this.others.set(name, check);
  }

  report(scope: Scope): Promise<HealthReport> {
    return this.reports[scope]();
  }
}
