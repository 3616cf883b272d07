import type { TableView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { DialogButton } from '../../design/dialog.js';
import { SelectField } from '../../design/field.js';
import { toastFailure } from '../../design/toasts.js';
import { whenEmptyChoices, whenEmptyWords } from '../../games/when-empty-words.js';
import { TablePlayers } from '../../moderation/table-players.js';
import { client } from '../../state/client.js';
import type { OpenTable } from '../open-table.js';
import { AddBotButton, BombPotButton, PauseButton } from './host-buttons.js';
import { InviteButton } from './invite.js';
import { StakesDialog } from './stakes-dialog.js';

interface Props {
  open: OpenTable;
  view: TableView;
  /** Otherwise the viewer is on the floor, and has only the controls that keep order. */
  isHost: boolean;
}

export function HostControls({ open: { table, playerId }, view, isHost }: Props): ReactNode {
  const id = view.tableId;
  const others = view.seats.map(({ player }) => player).filter((player) => player.id !== playerId);
  return (
    <div className="stack tight">
      <h3>{isHost ? 'You are the host' : 'Staff controls'}</h3>
      <div className="button-grid">
        {isHost && <InviteButton table={table} />}
        <PauseButton view={view} />
        {isHost && (
          <DialogButton dialog={(close) => <StakesDialog view={view} onClose={close} />}>
            Change stakes
          </DialogButton>
        )}
        {isHost && <BombPotButton view={view} />}
        {isHost && <AddBotButton view={view} />}
        <ConfirmButton
          label="Close table"
          tone="danger"
          disabled={view.status === 'closing'}
          title="Close the table?"
          action="Close it for good"
          onSubmit={() => client.api.closeTable({ id })}
        >
          <p>The hand in play is finished, and then everyone is cashed out.</p>
        </ConfirmButton>
      </div>
      {isHost && <WhenEmptyField view={view} />}
      <TablePlayers id={id} seated={others} />
    </div>
  );
}

function WhenEmptyField({ view: { tableId: id, settings, nextSettings } }: { view: TableView }): ReactNode {
  const seconds = (nextSettings ?? settings).closeAfterSeconds;
  return (
    <SelectField
      label="When empty"
      options={{ ...whenEmptyChoices(client.session.get()), [seconds]: whenEmptyWords(seconds) }}
      value={seconds}
      onChange={(after) => toastFailure(client.api.changeTable({ id, closeAfterSeconds: Number(after) }))}
    />
  );
}
