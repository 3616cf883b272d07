import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../../design/confirm.js';
import { client } from '../../state/client.js';
import { SettingsFields, settingsIn } from './settings-fields.js';

/** Levels and payouts are changed in the console. */
export default function NewTournamentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const create = async (data: FormData): Promise<void> => {
    const { id } = await client.api.createTournament(settingsIn(data));
    navigate(`/director/${id}`);
  };
  return (
    <Confirm title="New tournament" action="Create the tournament" onSubmit={create} onClose={onClose}>
      <SettingsFields />
    </Confirm>
  );
}
