import type { NewRecurrence, Weekday, WeekOfMonth } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { wordsOf } from '../../design/faults.js';
import { Checkbox, ChipsField, Field, FieldRow, SelectField } from '../../design/field.js';
import { Segments } from '../../design/segments.js';
import { TimeZoneField } from '../../design/time-zone-field.js';
import { routeQuery } from '../../state/queries.js';
import { useSettled } from '../../state/use-settled.js';

const FREQUENCIES = { daily: 'Daily', weekly: 'Weekly', monthly: 'Monthly' };
const INTERVALS = {
  daily: 'Every so many days',
  weekly: 'Every so many weeks',
  monthly: 'Every so many months',
};
const WEEKDAYS: Record<Weekday, string> = {
  monday: 'Monday',
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  saturday: 'Saturday',
  sunday: 'Sunday',
};
const PLACES_IN_MONTH: Record<WeekOfMonth | 'date', string> = {
  first: 'The first',
  second: 'The second',
  third: 'The third',
  fourth: 'The fourth',
  last: 'The last',
  date: 'A set date',
};

/** A rule as it is being typed. It keeps what another frequency had, in case the director goes back to that. */
export interface RecurrenceDraft extends Record<
  'interval' | 'dayOfMonth' | 'time' | 'timeZone' | 'firstDate' | 'lastDate',
  string
> {
  frequency: NewRecurrence['frequency'];
  weekdays: Weekday[];
  placeInMonth: keyof typeof PLACES_IN_MONTH;
}

export function draftOf(rule: NewRecurrence): RecurrenceDraft {
  const { frequency, time, weekdays = [], timeZone = '', lastDate = '' } = rule;
  return {
    ...{ frequency, time, weekdays, timeZone, lastDate },
    firstDate: rule.firstDate ?? '',
    interval: String(rule.interval ?? 1),
    dayOfMonth: String(rule.dayOfMonth ?? 1),
    placeInMonth: rule.dayOfMonth ? 'date' : (rule.weekOfMonth ?? 'first'),
  };
}

function hasWeekdays({ frequency, placeInMonth }: RecurrenceDraft): boolean {
  return frequency === 'weekly' || (frequency === 'monthly' && placeInMonth !== 'date');
}

export function recurrenceOf(draft: RecurrenceDraft): NewRecurrence {
  const { frequency, time, weekdays, placeInMonth } = draft;
  return {
    frequency,
    interval: Number(draft.interval || 1),
    weekdays: hasWeekdays(draft) && weekdays.length > 0 ? weekdays : undefined,
    ...(frequency === 'monthly' &&
      (placeInMonth === 'date' ? { dayOfMonth: Number(draft.dayOfMonth) } : { weekOfMonth: placeInMonth })),
    time,
    timeZone: draft.timeZone || undefined,
    firstDate: draft.firstDate || null,
    lastDate: draft.lastDate || undefined,
  };
}

interface Props {
  draft: RecurrenceDraft;
  /** Of the schedule that is being edited. */
  scheduleId: string | undefined;
  onChange: (draft: RecurrenceDraft) => void;
}

export function RecurrenceFields({ draft, scheduleId, onChange }: Props): ReactNode {
  const { frequency, weekdays, placeInMonth } = draft;
  const edit = (part: Partial<RecurrenceDraft>): void => onChange({ ...draft, ...part });
  const typed = (
    name: Exclude<keyof RecurrenceDraft, 'weekdays'>,
  ): { name: string; value: string; onChange: (text: string) => void } => ({
    name: `rule.${name}`,
    value: draft[name],
    onChange: (text) => edit({ [name]: text }),
  });
  return (
    <>
      <Segments
        label="Repeats"
        options={FREQUENCIES}
        value={frequency}
        onChange={(each) => edit({ frequency: each })}
      />
      <FieldRow>
        <ChipsField label={INTERVALS[frequency]} min={1} max={52} {...typed('interval')} />
        {frequency === 'monthly' && (
          <SelectField
            label="In the month"
            options={PLACES_IN_MONTH}
            data-field="rule.weekOfMonth"
            {...typed('placeInMonth')}
          />
        )}
        {frequency === 'monthly' && placeInMonth === 'date' && (
          <ChipsField label="Day of the month" required min={1} max={31} {...typed('dayOfMonth')} />
        )}
      </FieldRow>
      {hasWeekdays(draft) && (
        <div className="field-row" role="group" aria-label="Days of the week" data-field="rule.weekdays">
          {(Object.keys(WEEKDAYS) as Weekday[]).map((day) => (
            <Checkbox
              key={day}
              label={WEEKDAYS[day]}
              checked={weekdays.includes(day)}
              onChange={(isOn) =>
                edit({ weekdays: isOn ? [...weekdays, day] : weekdays.filter((each) => each !== day) })
              }
            />
          ))}
        </div>
      )}
      <FieldRow>
        <Field label="Starts at" type="time" required {...typed('time')} />
        <TimeZoneField {...typed('timeZone')} />
      </FieldRow>
      <FieldRow>
        <Field label="First date" type="date" {...typed('firstDate')} />
        <Field label="Last date" type="date" {...typed('lastDate')} />
      </FieldRow>
      <Preview rule={recurrenceOf(draft)} scheduleId={scheduleId} />
    </>
  );
}

function Preview({ rule, scheduleId }: { rule: NewRecurrence } & Pick<Props, 'scheduleId'>): ReactNode {
  const { data, failureReason } = useQuery(
    routeQuery('previewSchedule', { rule: useSettled(rule), scheduleId }),
  );
  return (
    <section className="stack tight" aria-label="Next dates">
      {failureReason ? (
        <p className="soft">{wordsOf(failureReason)}</p>
      ) : (
        data && (
          <>
            <h3>{data.words}</h3>
            {data.dates.length === 0 && <p className="soft">This rule has no date to come.</p>}
            <ul className="bullets soft">
              {data.dates.map(({ date, words }) => (
                <li key={date}>{words}</li>
              ))}
            </ul>
          </>
        )
      )}
    </section>
  );
}
