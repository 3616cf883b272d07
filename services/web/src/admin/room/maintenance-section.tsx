import type { ReactNode } from 'react';
import { Badge } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { useStore } from '../../state/store.js';
import { when } from '../../state/when.js';
import { AskingButton } from '../asking-button.js';

export function MaintenanceSection(): ReactNode {
  const { maintenance } = useStore(client.roomStatus);
  return (
    <section className="stack tight">
      <h2 className="cluster">
        Maintenance <Badge tone={maintenance ? 'brass' : 'plain'}>{maintenance ? 'On' : 'Off'}</Badge>
      </h2>
      <p className="soft">
        {maintenance ? (
          <>
            Since {when(maintenance.since)}: <bdi>{maintenance.reason}</bdi>
          </>
        ) : (
          'In maintenance, hands and spins finish, nothing new starts and online clocks stop. Players can still cash out.'
        )}
      </p>
      <div className="cluster">
        {maintenance ? (
          <AskingButton
            verb="End"
            subject="maintenance"
            done="The room is open."
            act={() => client.api.endMaintenance()}
          >
            Tables deal again, and online clocks go on from where they stopped.
          </AskingButton>
        ) : (
          <AskingButton
            verb="Begin"
            subject="maintenance"
            done="The room is in maintenance."
            wantsReason
            isReasonPublic
            act={(reason) => client.api.beginMaintenance({ reason })}
          >
            What is under way finishes, and nothing new starts until you end it.
          </AskingButton>
        )}
      </div>
    </section>
  );
}
