import { isoTimeOf } from '@cardroom/contracts';
import { type Recurrence, Weekday } from '@cardroom/contracts/api';

const LIST = new Intl.ListFormat('en-GB');
const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

function dayNames({ weekdays = [] }: Recurrence, ending = ''): string {
  const inOrder = Weekday.options.filter((day) => weekdays.includes(day));
  return LIST.format(inOrder.map((day) => day.charAt(0).toUpperCase() + day.slice(1) + ending));
}

function daysWords(rule: Recurrence): string {
  const { frequency, interval = 1, weekOfMonth, dayOfMonth } = rule;
  switch (frequency) {
    case 'daily':
      return interval === 1 ? 'Every day' : `Every ${interval} days`;
    case 'weekly':
      return interval === 1 ? dayNames(rule, 's') : `Every ${interval} weeks on ${dayNames(rule)}`;
    case 'monthly': {
      const day = weekOfMonth ? `the ${weekOfMonth} ${dayNames(rule)}` : `day ${String(dayOfMonth)}`;
      return `Every ${interval === 1 ? 'month' : `${interval} months`} on ${day}`;
    }
  }
}

/** As in "Fridays at 19:30 in Europe/Oslo". */
export function recurrenceWords(rule: Recurrence): string {
  return `${daysWords(rule)} at ${rule.time} in ${rule.timeZone}`;
}

/** As in "Friday 8 January 2027 at 19:30". */
export function startWords(startsAt: number, timeZone: string): string {
  const local = isoTimeOf(startsAt, timeZone);
  // Some versions of Node put a comma after the weekday.
  return `${DATES.format(new Date(local.slice(0, 10))).replace(',', '')} at ${local.slice(11, 16)}`;
}
