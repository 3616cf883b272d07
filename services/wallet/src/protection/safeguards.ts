import { type Refused, refuseUntil, zonedTimeOf } from '@cardroom/contracts';
import {
  type Break,
  LimitPeriod,
  type LimitsChange,
  type NewBreak,
  type PlayLimit,
} from '@cardroom/contracts/api';

export const HOUR_MS = 3_600_000;
const LOOSENING_MS = 24 * HOUR_MS;

/** The limits and the break that a player has set for themselves. */
export interface Safeguards {
  readonly limits: Readonly<Record<LimitPeriod, PlayLimit>>;
  /** Its id is that of the request, so that a retry does not lengthen it. */
  readonly break: (Break & { readonly id: string }) | null;
}

export function byPeriod<Value>(valueOf: (period: LimitPeriod) => Value): Record<LimitPeriod, Value> {
  const entries = LimitPeriod.options.map((period) => [period, valueOf(period)]);
  return Object.fromEntries(entries) as Record<LimitPeriod, Value>;
}

export const NO_SAFEGUARDS: Safeguards = {
  limits: byPeriod(() => ({ amount: null, next: null })),
  break: null,
};

/** The safeguards in force at a time: a looser limit applies once its wait is over, and an ended break is dropped. */
export function asOf({ limits, break: taken }: Safeguards, nowMs: number): Safeguards {
  return {
    limits: byPeriod((period) => {
      const { next } = limits[period];
      return next && next.from <= nowMs ? { amount: next.amount, next: null } : limits[period];
    }),
    break: taken && taken.until > nowMs ? taken : null,
  };
}

export function withLimits(before: Safeguards, change: LimitsChange, nowMs: number): Safeguards {
  const current = asOf(before, nowMs);
  const limits = byPeriod((period): PlayLimit => {
    const [limit, amount] = [current.limits[period], change[period]];
    if (amount === undefined || amount === limit.next?.amount) return limit;
    return (amount ?? Infinity) <= (limit.amount ?? Infinity)
      ? { amount, next: null }
      : { amount: limit.amount, next: { amount, from: nowMs + LOOSENING_MS } };
  });
  return { ...current, limits };
}

/** A break can only be made longer. */
export function withBreak(before: Safeguards, id: string, wanted: NewBreak, nowMs: number): Safeguards {
  const current = asOf(before, nowMs);
  const end = new Date(nowMs);
  if (wanted.kind === 'time_out') end.setTime(nowMs + wanted.hours * HOUR_MS);
  else end.setUTCMonth(end.getUTCMonth() + wanted.months);
  const until = end.getTime();
  if (before.break?.id === id || until <= (current.break?.until ?? 0)) return current;
  const kind = current.break?.kind === 'self_exclusion' ? current.break.kind : wanted.kind;
  return { ...current, break: { id, kind, since: nowMs, until } };
}

export function refusalOfPlay({ break: taken }: Safeguards, timeZone: string): Refused | undefined {
  if (!taken) return undefined;
  const rest = `until ${zonedTimeOf(taken.until, timeZone)}. Your chips can still be withdrawn.`;
  return taken.kind === 'time_out'
    ? refuseUntil('ON_TIME_OUT', `You are taking a time-out ${rest}`, taken.until)
    : refuseUntil('SELF_EXCLUDED', `You have excluded yourself ${rest}`, taken.until);
}
