import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { change } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { SavedField, savedIn } from '../saved-field.js';

export function SaveTemplateButton({ view: { id, name, mode } }: { view: TournamentView }): ReactNode {
  const save = (data: FormData): Promise<void> =>
    change(
      client.api.saveTemplate({ id, name: textOf(data, 'name'), blueprintId: savedIn(data, 'blueprintId') }),
      'The template is saved.',
    );
  return (
    <ConfirmButton label="Save as a template" title="New template" action="Save the template" onSubmit={save}>
      <p className="soft">
        It keeps this event’s settings, levels and payouts, but not its start or its players.
      </p>
      <Field label="Name" name="name" required maxLength={80} autoComplete="off" defaultValue={name} />
      {mode === 'live' && <SavedField name="blueprintId" none="None" />}
    </ConfirmButton>
  );
}
