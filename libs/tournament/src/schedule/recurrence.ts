import { dayOf, momentOf, type Refused } from '@cardroom/contracts';
import type { Recurrence, WeekOfMonth } from '@cardroom/contracts/api';
import { RRuleTemporal } from 'rrule-temporal';
import { invalid } from '../levels.js';

const DAY_MS = 86_400_000;
const WEEK_NUMBERS: Record<WeekOfMonth, number> = { first: 1, second: 2, third: 3, fourth: 4, last: -1 };

export interface Occurrence {
  /** The date in the rule's time zone. It identifies the occurrence, so changing the time of day makes no new one. */
  readonly date: string;
  readonly startsAt: number;
}

export function whyNotRecurrence(rule: Recurrence): Refused | undefined {
  const { frequency, weekdays, weekOfMonth, dayOfMonth, firstDate, lastDate = firstDate } = rule;
  if (lastDate < firstDate) return invalid('rule.lastDate', 'The last date is before the first.');
  if (frequency !== 'monthly' && (weekOfMonth ?? dayOfMonth))
    return invalid('rule.frequency', 'Only a monthly rule takes a week or a day of the month.');
  if (frequency === 'monthly' && Boolean(weekOfMonth) === Boolean(dayOfMonth))
    return invalid('rule.weekOfMonth', 'A monthly rule needs either a week of the month or a day of it.');
  if (frequency === 'weekly' || weekOfMonth)
    return weekdays ? undefined : invalid('rule.weekdays', 'Choose at least one day of the week.');
  return weekdays && invalid('rule.weekdays', 'This rule takes no days of the week.');
}

/**
 * The library gives only the dates, as midnights in UTC. Given the zone, it would follow RFC 5545 and leave out an
 * event whose time the clocks jump over.
 */
function calendarOf(rule: Recurrence, firstDate: string, interval: number): RRuleTemporal {
  const { frequency, weekdays, weekOfMonth, dayOfMonth } = rule;
  const week = weekOfMonth ? WEEK_NUMBERS[weekOfMonth] : '';
  const parts = [
    `FREQ=${frequency.toUpperCase()};INTERVAL=${interval}`,
    weekdays && `BYDAY=${weekdays.map((day) => `${week}${day.slice(0, 2).toUpperCase()}`).join()}`,
    dayOfMonth && `BYMONTHDAY=${dayOfMonth}`,
  ];
  const start = `DTSTART:${firstDate.replaceAll('-', '')}T000000Z`;
  return new RRuleTemporal({ rruleString: `${start}\nRRULE:${parts.filter(Boolean).join(';')}` });
}

function dateOnOrAfter(calendar: RRuleTemporal, date: string): string | undefined {
  const next = calendar.next(new Date(date), true);
  return next ? dayOf(next.epochMilliseconds, 'UTC') : undefined;
}

export function dayAfter(date: string): string {
  return dayOf(Date.parse(date) + DAY_MS, 'UTC');
}

/**
 * The rule's occurrences from a date on, perhaps without end. A time that the clocks jump over is as late as the jump
 * makes it, and of one that comes twice the first is taken.
 */
export function* occurrencesFrom(rule: Recurrence, fromDate: string): Generator<Occurrence, void> {
  const { interval = 1, time, timeZone, firstDate, lastDate } = rule;
  // "Every second Friday", set up on a Saturday, begins on the next Friday and not on the one after.
  const anchor = dateOnOrAfter(calendarOf(rule, firstDate, 1), firstDate);
  if (anchor === undefined) return;
  const calendar = calendarOf(rule, anchor, interval);
  let date = dateOnOrAfter(calendar, fromDate);
  while (date !== undefined && date <= (lastDate ?? date)) {
    yield { date, startsAt: momentOf(`${date}T${time}`, timeZone) };
    date = dateOnOrAfter(calendar, dayAfter(date));
  }
}

/** Those that start later than a moment. With `fromDate`, only from that date on. */
export function* occurrencesAfter(
  rule: Recurrence,
  afterMs: number,
  fromDate = '',
): Generator<Occurrence, void> {
  // A jump of the clocks can carry yesterday's start past midnight.
  const yesterday = dayOf(afterMs - DAY_MS, rule.timeZone);
  for (const occurrence of occurrencesFrom(rule, fromDate > yesterday ? fromDate : yesterday))
    if (occurrence.startsAt > afterMs) yield occurrence;
}

export function firstOf(occurrences: Iterable<Occurrence>, count: number): Occurrence[] {
  const first: Occurrence[] = [];
  for (const occurrence of occurrences) if (first.push(occurrence) >= count) break;
  return first;
}
