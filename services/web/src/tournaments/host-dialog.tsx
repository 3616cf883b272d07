import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Confirm } from '../design/confirm.js';
import { SettingsFields, settingsIn } from '../director/setup/settings-fields.js';
import { client } from '../state/client.js';

export default function HostDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [, navigate] = useLocation();
  const create = async (data: FormData): Promise<void> => {
    const { id } = await client.api.createTournament({ ...settingsIn(data), isPrivate: true });
    navigate(`/tournaments/${id}`);
  };
  return (
    <Confirm title="Host a tournament" action="Open the tournament" onSubmit={create} onClose={onClose}>
      <p>It is private: you get a link for your friends, and you direct it.</p>
      <SettingsFields isPrivate />
    </Confirm>
  );
}
