import type { Template } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Confirm } from '../../design/confirm.js';
import { client } from '../../state/client.js';
import { SavedField, savedIn } from '../saved-field.js';
import { PayoutsField, payoutsIn } from '../setup/payouts-field.js';
import { SettingsFields, settingsIn } from '../setup/settings-fields.js';
import { useRefreshOnClose } from '../use-refresh-on-close.js';
import { settingsOf } from './template-settings.js';

export function TemplateDialog({
  template,
  onClose,
}: {
  template?: Template;
  onClose: () => void;
}): ReactNode {
  useRefreshOnClose();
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
