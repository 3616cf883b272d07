import type { Player, Table, TableView } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../design/button.js';
import { Confirm } from '../../design/confirm.js';
import { Check } from '../../design/field.js';
import { PlayerName } from '../../design/player-name.js';
import { client } from '../../state/client.js';
import { AddBotButton, PauseButton } from './host-buttons.js';
import { InviteButton } from './invite.js';
import { StakesDialog } from './stakes-dialog.js';

export function HostControls({ table, view }: { table: Table; view: TableView }): ReactNode {
  const [asking, ask] = useState<'stakes' | 'close' | Player | null>(null);
  const id = view.tableId;
  const done = (): void => ask(null);
  const guests = view.seats.map(({ player }) => player).filter((player) => player.id !== view.hostId);
  return (
    <div className="stack tight">
      <h3>You are the host</h3>
      <div className="button-grid">
        <InviteButton table={table} />
        <PauseButton view={view} />
        <Button onClick={() => ask('stakes')}>Change stakes</Button>
        <AddBotButton view={view} />
        <Button tone="danger" disabled={view.status === 'closing'} onClick={() => ask('close')}>
          Close table
        </Button>
      </div>
      {guests.map((player) => (
        <div key={player.id} className="spread">
          <PlayerName player={player} />
          <Button size="small" tone="quiet" aria-label={`Remove ${player.name}`} onClick={() => ask(player)}>
            Remove
          </Button>
        </div>
      ))}

      {asking === 'stakes' && <StakesDialog view={view} onClose={done} />}
      {asking === 'close' && (
        <Confirm
          title="Close the table?"
          action="Close it for good"
          onSubmit={() => client.api.closeTable({ id })}
          onClose={done}
        >
          <p>The hand in play is finished, and then everyone is cashed out.</p>
        </Confirm>
      )}
      {asking && typeof asking === 'object' && (
        <Confirm
          title="Remove this player?"
          action="Remove and cash out"
          onSubmit={(data) => client.api.removePlayer({ id, playerId: asking.id, bar: data.has('bar') })}
          onClose={done}
        >
          <p>
            <bdi>{asking.name}</bdi> loses the seat and keeps the chips.
          </p>
          <Check name="bar" label="Keep them from sitting, watching or chatting here" />
        </Confirm>
      )}
    </div>
  );
}
