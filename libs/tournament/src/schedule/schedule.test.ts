import type { Recurrence } from '@cardroom/contracts/api';
import { agendaOf, whyNotTiming } from './agenda.js';
import { filledIn } from './first-date.js';
import { firstOf, occurrencesAfter, occurrencesFrom, whyNotRecurrence } from './recurrence.js';
import { recurrenceWords, startWords } from './words.js';

const BASE = { time: '19:30', timeZone: 'Europe/Oslo', firstDate: '2027-01-02' };
const FRIDAYS: Recurrence = { ...BASE, frequency: 'weekly', weekdays: ['friday'] };
const DAY_SECONDS = 86_400;

function starts(rule: Recurrence, from: string, count: number) {
  return firstOf(occurrencesFrom(rule, from), count).map(({ startsAt }) =>
    new Date(startsAt).toISOString().slice(0, 16),
  );
}

const RULES: [string, Partial<Recurrence>, string][] = [
  ['Every day', { frequency: 'daily' }, '01-02 01-03 01-04 01-05'],
  ['Every 10 days', { frequency: 'daily', interval: 10 }, '01-02 01-12 01-22 02-01'],
  ['Fridays', FRIDAYS, '01-08 01-15 01-22 01-29'],
  ['Tuesdays and Saturdays', { ...FRIDAYS, weekdays: ['saturday', 'tuesday'] }, '01-02 01-05 01-09 01-12'],
  ['Every 2 weeks on Friday', { ...FRIDAYS, interval: 2 }, '01-08 01-22 02-05 02-19'],
  [
    'Every month on the first Friday',
    { ...FRIDAYS, frequency: 'monthly', weekOfMonth: 'first' },
    '02-05 03-05 04-02 05-07',
  ],
  [
    'Every 3 months on the last Friday',
    { ...FRIDAYS, frequency: 'monthly', weekOfMonth: 'last', interval: 3 },
    '01-29 04-30 07-30 10-29',
  ],
  ['Every month on day 31', { frequency: 'monthly', dayOfMonth: 31 }, '01-31 03-31 05-31 07-31'],
];

test.each(RULES)('%s falls on its dates, from wherever it is asked', (words, fields, dates) => {
  const rule = { ...BASE, ...fields } as Recurrence;
  expect(whyNotRecurrence(rule)).toBeUndefined();
  expect(recurrenceWords(rule)).toBe(`${words} at 19:30 in Europe/Oslo`);
  const all = firstOf(occurrencesFrom(rule, '2020-01-01'), 4);
  expect(all.map(({ date }) => date.slice(5)).join(' ')).toBe(dates);
  expect(firstOf(occurrencesAfter(rule, all[1]!.startsAt), 2)).toEqual(all.slice(2));
});

test('a rule without a first date begins with the first start to come', () => {
  const rule = { ...FRIDAYS, interval: 2, firstDate: null };
  expect(filledIn(rule, Date.parse('2027-01-01T18:00Z')).firstDate).toBe('2027-01-01');
  expect(filledIn(rule, Date.parse('2027-01-01T21:00Z')).firstDate).toBe('2027-01-08');
  expect(filledIn(rule, Date.parse('2027-02-01'), FRIDAYS).firstDate).toBe('2027-02-05');
});

test.each<[Partial<Recurrence>, Partial<Recurrence>, string]>([
  [{ firstDate: '2027-01-01' }, { weekdays: ['thursday'] }, '01-14 01-28'],
  [{ firstDate: '2027-01-02' }, { weekdays: ['sunday'] }, '01-10 01-24'],
  [{ firstDate: '2027-01-08', interval: 1 }, { weekdays: ['thursday'] }, '01-07 01-14'],
  [{ firstDate: '2027-01-01' }, { weekdays: ['thursday'], firstDate: '2027-01-07' }, '01-07 01-21'],
  [{ frequency: 'monthly', weekOfMonth: 'last' }, { weekOfMonth: 'first' }, '03-05 05-07'],
])(
  'a rule of %j keeps its weeks or months through %j, unless the first date is changed',
  (fields, edit, dates) => {
    const was = { ...FRIDAYS, interval: 2, ...fields };
    const nowMs = Date.parse('2027-01-02');
    const coming = firstOf(occurrencesAfter(filledIn({ ...was, ...edit }, nowMs, was), nowMs), 2);
    expect(coming.map(({ date }) => date.slice(5)).join(' ')).toBe(dates);
  },
);

test('a rule ends with its last date', () => {
  expect(starts({ ...FRIDAYS, lastDate: '2027-01-15' }, '2027-01-01', 9)).toHaveLength(2);
});

test('an event keeps its local time when the clocks change', () => {
  expect(starts(FRIDAYS, '2027-03-26', 2)).toEqual(['2027-03-26T18:30', '2027-04-02T17:30']);
});

test('a time that the clocks jump over is an hour later, and one that comes twice is the first', () => {
  const nightly: Recurrence = { ...BASE, frequency: 'daily', time: '02:30' };
  expect(starts(nightly, '2027-03-27', 3)).toEqual([
    '2027-03-27T01:30',
    '2027-03-28T01:30',
    '2027-03-29T00:30',
  ]);
  expect(startWords(Date.parse('2027-03-28T01:30Z'), BASE.timeZone)).toBe('Sunday 28 March 2027 at 03:30');
  expect(starts(nightly, '2027-10-30', 3)).toEqual([
    '2027-10-30T00:30',
    '2027-10-31T00:30',
    '2027-11-01T01:30',
  ]);
});

test.each<[Partial<Recurrence>, string]>([
  [{ frequency: 'weekly' }, 'rule.weekdays'],
  [{ frequency: 'daily', weekdays: ['friday'] }, 'rule.weekdays'],
  [{ frequency: 'daily', dayOfMonth: 1 }, 'rule.frequency'],
  [{ frequency: 'monthly' }, 'rule.weekOfMonth'],
  [{ frequency: 'monthly', weekOfMonth: 'last' }, 'rule.weekdays'],
  [{ frequency: 'monthly', weekOfMonth: 'last', dayOfMonth: 1 }, 'rule.weekOfMonth'],
  [{ frequency: 'daily', lastDate: '2027-01-01' }, 'rule.lastDate'],
])('%j is refused for its %s', (fields, field) => {
  expect(whyNotRecurrence({ ...BASE, ...fields } as Recurrence)?.refusal.field).toBe(field);
});

test('after an outage, starts that have passed are not due, and one still to come is', () => {
  const timing = { rule: FRIDAYS, opensSecondsBefore: DAY_SECONDS };
  const { passed, due, nextOpensAt } = agendaOf(
    timing,
    Date.parse('2027-01-03'),
    Date.parse('2027-01-22T12:00Z'),
  );
  expect(passed.map(({ date }) => date)).toEqual(['2027-01-08', '2027-01-15']);
  expect(due.map(({ date }) => date)).toEqual(['2027-01-22']);
  expect(nextOpensAt).toBe(Date.parse('2027-01-28T18:30Z'));
});

test('looks at every hour of a clock change find each start due, and then passed once', () => {
  const timing = { rule: { ...BASE, frequency: 'daily', time: '02:30' } as const, opensSecondsBefore: 3600 };
  for (const from of ['2027-03-27', '2027-10-30']) {
    const looks = Array.from({ length: 72 }, (_, hour) => Date.parse(from) + hour * 3_600_000).map((atMs) =>
      agendaOf(timing, atMs - 3_600_000, atMs),
    );
    const days = firstOf(occurrencesFrom(timing.rule, from), 3);
    expect(looks.flatMap(({ due }) => due)).toEqual(days);
    expect(looks.flatMap(({ passed }) => passed)).toEqual(days);
  }
});

test('a schedule needs a date to come, and may not flood the list', () => {
  const nowMs = Date.parse('2027-02-01');
  const fieldOf = (rule: Recurrence, days: number) =>
    whyNotTiming({ rule, opensSecondsBefore: days * DAY_SECONDS }, nowMs)?.refusal.field;
  expect(fieldOf(FRIDAYS, 366)).toBeUndefined();
  expect(fieldOf({ ...BASE, frequency: 'daily' }, 61)).toBe('opensSecondsBefore');
  expect(fieldOf({ ...FRIDAYS, lastDate: '2027-01-31' }, 1)).toBe('rule.lastDate');
});
