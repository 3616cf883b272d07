import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Failure } from '../design/notice.js';
import { Loading } from '../design/page.js';
import { client } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { PAGE } from '../state/query-client.js';
import { useRoom } from '../state/room.js';
import { useStore } from '../state/store.js';
import { LossReport } from './loss-report.js';
import { InvitationsSection } from './room/invitations-section.js';
import { LogoSection } from './room/logo-section.js';
import { MaintenanceSection } from './room/maintenance-section.js';
import { SettingsForm } from './room/settings-form.js';
import './room/room.css';

export function RoomTab(): ReactNode {
  const { halted } = useStore(client.roomStatus);
  // The room's profile is in the key, so the settings are read again when another admin changes them.
  const { data: settings, failureReason } = useQuery(routeQuery('roomSettings', {}, [...PAGE, useRoom()]));
  return (
    <>
      {halted && <LossReport />}
      <Failure error={failureReason} />
      <div className="room-tab">
        {settings ? <SettingsForm settings={settings} /> : !failureReason && <Loading />}
        <div className="stack">
          {settings && <InvitationsSection signUp={settings.signUp} />}
          {settings && <LogoSection logo={settings.logo} />}
          <MaintenanceSection />
        </div>
      </div>
    </>
  );
}
