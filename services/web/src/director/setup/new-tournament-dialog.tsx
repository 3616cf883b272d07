import type { Template } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../../design/confirm.js';
import { toastFailure } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { SavedField, savedIn } from '../saved-field.js';
import { TemplateSeasonField } from '../templates/template-season-field.js';
import { settingsOf } from '../templates/template-settings.js';
import { SettingsFields, settingsIn } from './settings-fields.js';

/** Levels and payouts are changed in the console. */
export default function NewTournamentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const [template, setTemplate] = useState<Template>();
  const initial = template && settingsOf(template);
  const create = async (data: FormData): Promise<void> => {
    const settings = { ...settingsIn(data, initial), seasonId: savedIn(data, 'seasonId') };
    const { id, mode } = await client.api.createTournament(settings);
    // The tournament already exists. If this fails the form must still close, or the director could create it twice.
    if (mode === 'live' && template?.blueprintId)
      toastFailure(client.api.addTablesFromBlueprint({ id, blueprintId: template.blueprintId }));
    navigate(`/director/${id}`);
  };
  return (
    <Confirm title="New tournament" action="Create the tournament" onSubmit={create} onClose={onClose}>
      <SavedField name="templateId" none="None" onChange={setTemplate} />
      <SettingsFields key={template?.id} initial={initial}>
        <TemplateSeasonField seasonId={template?.seasonId} />
      </SettingsFields>
    </Confirm>
  );
}
