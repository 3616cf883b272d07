import type { RoomSettings } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Notice } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { client, useRoom } from '../state/client.js';
import { useStore } from '../state/store.js';
import { useAnswer } from '../state/use-answer.js';
import { useChanges } from './changes.js';
import { LossReport } from './loss-report.js';
import { InvitationsSection } from './room/invitations-section.js';
import { LogoSection } from './room/logo-section.js';
import { MaintenanceSection } from './room/maintenance-section.js';
import { SettingsForm } from './room/settings-form.js';
import './room/room.css';

function load(): Promise<RoomSettings> {
  return client.api.roomSettings();
}

export function RoomTab(): ReactNode {
  const { halted } = useStore(client.roomStatus);
  // The room's own word of a change brings another admin's into the form.
  const { value: settings, failure } = useAnswer(load, JSON.stringify([useChanges(), useRoom()]));
  return (
    <>
      {halted && <LossReport />}
      {failure && <Notice tone="loss">{failure}</Notice>}
      <div className="room-tab">
        {settings ? <SettingsForm settings={settings} /> : !failure && <Loading />}
        <div className="stack">
          {settings && <InvitationsSection signUp={settings.signUp} />}
          {settings && <LogoSection logo={settings.logo} />}
          <MaintenanceSection />
        </div>
      </div>
    </>
  );
}
