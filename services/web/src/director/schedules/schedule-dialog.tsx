import type { Schedule } from '@cardroom/client';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../../design/confirm.js';
import { ChipsField, Field, FieldRow, SelectField } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { client } from '../../state/client.js';
import { refresh } from '../../state/queries.js';
import { useRoomZone } from '../../state/room.js';
import { SavedField, savedIn } from '../saved-field.js';
import { draftOf, RecurrenceFields, recurrenceOf } from './recurrence-fields.js';
import { leadOf, schedulePath, UNIT_SECONDS } from './schedule-words.js';

const UNITS = { minute: 'minutes before', hour: 'hours before', day: 'days before' };

export function ScheduleDialog({
  schedule: shown,
  onClose,
}: {
  schedule?: Schedule;
  onClose: () => void;
}): ReactNode {
  const [, navigate] = useLocation();
  // The page goes on reading the schedule, and an edit is saved under the version that it began from.
  const [schedule] = useState(shown);
  useEffect(() => () => refresh(), []);
  const timeZone = useRoomZone();
  const [draft, setDraft] = useState(() =>
    draftOf(schedule?.rule ?? { frequency: 'weekly', weekdays: ['friday'], time: '19:30', timeZone }),
  );
  const lead = leadOf(schedule?.opensSecondsBefore ?? UNIT_SECONDS.day);
  const save = async (data: FormData): Promise<void> => {
    const unit = textOf(data, 'unit') as keyof typeof UNITS;
    const fields = {
      templateId: textOf(data, 'templateId'),
      name: textOf(data, 'name').trim() || null,
      rule: recurrenceOf(draft),
      opensSecondsBefore: Math.round(Number(textOf(data, 'opensSecondsBefore')) * UNIT_SECONDS[unit]),
      seasonId: savedIn(data, 'seasonId'),
    };
    if (schedule) await client.api.changeSchedule({ id: schedule.id, version: schedule.version, ...fields });
    else navigate(schedulePath((await client.api.createSchedule(fields)).id));
  };
  return (
    <Confirm
      title={schedule ? 'Edit the schedule' : 'New schedule'}
      action="Save the schedule"
      onSubmit={save}
      onClose={onClose}
    >
      <FieldRow>
        <SavedField name="templateId" initial={schedule?.templateId} />
        <SavedField name="seasonId" initial={schedule?.seasonId} none="As in the template" />
      </FieldRow>
      <Field
        label="Name of its events"
        name="name"
        maxLength={80}
        autoComplete="off"
        placeholder="As in the template"
        defaultValue={schedule?.name ?? ''}
      />
      <FieldRow>
        <ChipsField
          label="Registration opens"
          name="opensSecondsBefore"
          required
          step="any"
          min={1}
          defaultValue={lead.count}
        />
        <SelectField label="Counted in" name="unit" options={UNITS} defaultValue={lead.unit} />
      </FieldRow>
      <RecurrenceFields draft={draft} scheduleId={schedule?.id} onChange={setDraft} />
      {schedule && (
        <p className="soft">
          Events that have opened stay as they are. Change or cancel those in their consoles.
        </p>
      )}
    </Confirm>
  );
}
