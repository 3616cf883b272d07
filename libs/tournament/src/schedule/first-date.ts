import { dayOf } from '@cardroom/contracts';
import type { NewRecurrence, Recurrence } from '@cardroom/contracts/api';
import { firstOf, occurrencesAfter, occurrencesFrom, whyNotRecurrence } from './recurrence.js';

const DAY_MS = 86_400_000;

function daysOf({ weekdays = [], weekOfMonth, dayOfMonth }: Recurrence): string {
  return JSON.stringify([weekdays.toSorted(), weekOfMonth, dayOfMonth]);
}

function hasSameBeat(a: Recurrence, b: Recurrence): boolean {
  return a.frequency === b.frequency && (a.interval ?? 1) === (b.interval ?? 1);
}

/** Whether two rules give the same events, however their defaults and weekdays are written. */
export function isSameRule(a: Recurrence, b: Recurrence): boolean {
  const plain = ['time', 'timeZone', 'firstDate', 'lastDate'] as const;
  return hasSameBeat(a, b) && daysOf(a) === daysOf(b) && plain.every((key) => a[key] === b[key]);
}

function firstEventOf(rule: Recurrence): string | undefined {
  return firstOf(occurrencesFrom(rule, rule.firstDate), 1)[0]?.date;
}

/** The first day of a date's month, or the Monday of its week. */
function periodOf({ frequency }: Recurrence, date: string): string {
  if (frequency === 'monthly') return `${date.slice(0, 8)}01`;
  return dayOf(Date.parse(date) - ((new Date(date).getUTCDay() + 6) % 7) * DAY_MS, 'UTC');
}

/**
 * The first date after an edit of a rule's days. Intervals count from the first event, so it must stay in the same week
 * or month.
 */
function firstDateAfterEdit(rule: Recurrence, was: Recurrence): string | undefined {
  if (rule.firstDate !== was.firstDate || !hasSameBeat(rule, was) || daysOf(rule) === daysOf(was))
    return undefined;
  const first = firstEventOf(was);
  if (first === undefined || ((rule.interval ?? 1) === 1 && first !== was.firstDate)) return undefined;
  return firstEventOf({ ...rule, firstDate: periodOf(rule, first) });
}

/** The gateway gives a new rule its zone. An edit keeps the zone and the first date that it does not name. */
export function filledIn(given: NewRecurrence, nowMs: number, was?: Recurrence): Recurrence {
  const timeZone = given.timeZone ?? was?.timeZone ?? 'UTC';
  const named = given.firstDate === undefined ? was?.firstDate : given.firstDate;
  const rule = { ...given, timeZone, firstDate: named ?? dayOf(nowMs, timeZone) };
  if (whyNotRecurrence(rule)) return rule;
  const firstDate = named
    ? was && firstDateAfterEdit(rule, was)
    : firstOf(occurrencesAfter({ ...rule, interval: 1 }, nowMs), 1)[0]?.date;
  return { ...rule, firstDate: firstDate ?? rule.firstDate };
}
