import type { Refused } from '@cardroom/contracts';
import type { Recurrence } from '@cardroom/contracts/api';
import { invalid } from '../levels.js';
import { firstOf, type Occurrence, occurrencesAfter } from './recurrence.js';

/** A little over a year of weekly events. It keeps one slip of a finger from flooding the list of tournaments. */
const OPEN_AT_ONCE_MAX = 60;
/** After a longer outage, only the dates this far back are listed as missed. */
const MISSED_WITHIN_MS = 366 * 86_400_000;

export interface Timing {
  readonly rule: Recurrence;
  readonly opensSecondsBefore: number;
}

interface Agenda {
  /** Occurrences that have started since the last look. It is too late to open any of them that is not open. */
  readonly passed: Occurrence[];
  /** Occurrences that should be open for registration by now. */
  readonly due: Occurrence[];
  /** When the next one is to open, or null if the rule has no more. */
  readonly nextOpensAt: number | null;
}

export function opensAtMs({ opensSecondsBefore }: Timing, { startsAt }: Occurrence): number {
  return startsAt - opensSecondsBefore * 1000;
}

export function agendaOf(timing: Timing, lookedAtMs: number, nowMs: number): Agenda {
  const [passed, due]: [Occurrence[], Occurrence[]] = [[], []];
  for (const occurrence of occurrencesAfter(timing.rule, Math.max(lookedAtMs, nowMs - MISSED_WITHIN_MS))) {
    const nextOpensAt = opensAtMs(timing, occurrence);
    if (nextOpensAt > nowMs) return { passed, due, nextOpensAt };
    (occurrence.startsAt > nowMs ? due : passed).push(occurrence);
  }
  return { passed, due, nextOpensAt: null };
}

export function whyNotTiming(timing: Timing, nowMs: number): Refused | undefined {
  const coming = firstOf(occurrencesAfter(timing.rule, nowMs), OPEN_AT_ONCE_MAX + 1);
  const [first, oneTooMany] = [coming[0], coming[OPEN_AT_ONCE_MAX]];
  if (!first) return invalid('rule.lastDate', 'This rule has no date to come.');
  return oneTooMany && opensAtMs(timing, oneTooMany) < first.startsAt
    ? invalid(
        'opensSecondsBefore',
        `More than ${OPEN_AT_ONCE_MAX} of its events would be open at once. Open each nearer to its start.`,
      )
    : undefined;
}
