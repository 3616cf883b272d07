import type { Template } from '@cardroom/client';
import { type ReactNode, useEffect } from 'react';
import { Confirm } from '../../design/confirm.js';
import { client } from '../../state/client.js';
import { refresh } from '../../state/queries.js';
import { SavedField, savedIn } from '../saved-field.js';
import { PayoutsField, payoutsIn } from '../setup/payouts-field.js';
import { SettingsFields, settingsIn } from '../setup/settings-fields.js';
import { settingsOf } from './template-settings.js';

export function TemplateDialog({
  template,
  onClose,
}: {
  template?: Template;
  onClose: () => void;
}): ReactNode {
  // The list is read again only on closing, since an edit is saved under the version that it began from.
  useEffect(() => () => refresh(), []);
  const initial = template && settingsOf(template);
  const save = async (data: FormData): Promise<unknown> => {
    const settings = settingsIn(data, initial);
    const fields = {
      ...settings,
      payouts: payoutsIn(data),
      seasonId: savedIn(data, 'seasonId'),
      blueprintId: savedIn(data, 'blueprintId'),
    };
    return template
      ? client.api.changeTemplate({ id: template.id, version: template.version, ...fields })
      : client.api.createTemplate(fields);
  };
  return (
    <Confirm
      title={template?.name ?? 'New template'}
      action="Save the template"
      onSubmit={save}
      onClose={onClose}
    >
      <SettingsFields
        initial={initial}
        isTemplate
        liveFields={<SavedField name="blueprintId" initial={template?.blueprintId} none="None" />}
      >
        <SavedField name="seasonId" initial={template?.seasonId} none="None" />
        <PayoutsField payouts={template?.payouts} placeholder="By the size of the field" />
      </SettingsFields>
    </Confirm>
  );
}
