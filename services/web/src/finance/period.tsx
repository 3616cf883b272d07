import { dayOf } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { Button } from '../design/button.js';
import { Field } from '../design/field.js';
import { client } from '../state/client.js';
import { useBooksZone } from './room-time.js';

const DAY_MS = 86_400_000;

/** The room's days, both included. An open end is the ledger's start, or now. */
export interface Period {
  readonly from: string | undefined;
  readonly to: string | undefined;
}

export const ALL_TIME: Period = { from: undefined, to: undefined };

export function useToday(): string {
  return dayOf(client.clock.now(), useBooksZone());
}

/** By the calendar, since the day before may have had 23 or 25 hours. */
function dayBefore(day: string): string {
  return dayOf(Date.parse(day) - DAY_MS, 'UTC');
}

export function oneDay(day: string): Period {
  return { from: day, to: day };
}

/** The period is kept in the address, so that a link or a reload shows the same figures. */
export function usePeriod(fallback: Period): [Period, (period: Period) => void] {
  const [search, setSearch] = useSearchParams();
  const isGiven = search.has('from') || search.has('to');
  return [
    isGiven ? { from: search.get('from') || undefined, to: search.get('to') || undefined } : fallback,
    ({ from = '', to = '' }) => setSearch({ from, to }, { replace: true }),
  ];
}

/** The chosen period as a query string, for another tab to show the same days. */
export function usePeriodQuery(): string {
  const [search] = useSearchParams();
  const kept = new URLSearchParams(
    [...search].filter(([name]) => name === 'from' || name === 'to'),
  ).toString();
  return kept && `?${kept}`;
}

export function PeriodFields({
  period,
  onChange,
}: {
  period: Period;
  onChange: (period: Period) => void;
}): ReactNode {
  const today = useToday();
  const field = (end: keyof Period, label: string): ReactNode => (
    <Field
      label={label}
      type="date"
      max="9999-12-31"
      value={period[end] ?? ''}
      onChange={(day) => onChange({ ...period, [end]: day || undefined })}
    />
  );
  const preset = (label: string, days: Period): ReactNode => (
    <Button aria-pressed={days.from === period.from && days.to === period.to} onClick={() => onChange(days)}>
      {label}
    </Button>
  );
  return (
    <div className="filters finance-filters">
      {field('from', 'First day')}
      {field('to', 'Last day')}
      <div className="cluster">
        {preset('Today', oneDay(today))}
        {preset('Yesterday', oneDay(dayBefore(today)))}
        {preset('All time', ALL_TIME)}
      </div>
    </div>
  );
}
