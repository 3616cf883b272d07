import type { Season } from '@cardroom/client';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../../design/confirm.js';
import { FieldError } from '../../design/faults.js';
import { Field, FieldRow } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { seasonPath } from '../../seasons/season-words.js';
import { client } from '../../state/client.js';
import { useRefreshOnClose } from '../use-refresh-on-close.js';
import { PointsFields, usePointsDraft } from './points-fields.js';

export default function SeasonDialog({
  season,
  onClose,
}: {
  season?: Season;
  onClose: () => void;
}): ReactNode {
  const [, navigate] = useLocation();
  useRefreshOnClose();
  const draft = usePointsDraft(season?.points ?? { formula: 'linear' });
  const save = async (data: FormData): Promise<void> => {
    if (draft.fault) throw new FieldError('points.tables', draft.fault);
    const fields = {
      name: textOf(data, 'name'),
      firstDate: textOf(data, 'firstDate') || null,
      lastDate: textOf(data, 'lastDate') || null,
      points: draft.rule,
    };
    if (season) await client.api.changeSeason({ id: season.id, version: season.version, ...fields });
    else navigate(seasonPath((await client.api.createSeason(fields)).id));
  };
  return (
    <Confirm title={season?.name ?? 'New season'} action="Save the season" onSubmit={save} onClose={onClose}>
      <Field
        label="Name"
        name="name"
        required
        maxLength={80}
        autoComplete="off"
        defaultValue={season?.name}
      />
      <FieldRow>
        <Field label="First date" name="firstDate" type="date" defaultValue={season?.firstDate ?? ''} />
        <Field label="Last date" name="lastDate" type="date" defaultValue={season?.lastDate ?? ''} />
      </FieldRow>
      <p className="soft">With dates, a schedule puts only the events between them in this season.</p>
      <PointsFields draft={draft} />
      {season && <p className="soft">A new rule scores the season’s past events again too.</p>}
    </Confirm>
  );
}
