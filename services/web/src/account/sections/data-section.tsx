import type { Player } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DialogButton } from '../../design/dialog.js';
import { Checkbox } from '../../design/field.js';
import { textOf } from '../../design/form.js';
import { Panel } from '../../design/panel.js';
import { toast } from '../../design/toasts.js';
import { EraseDialog } from '../../privacy/erase-dialog.js';
import { AccountExportButton } from '../../privacy/export-button.js';
import { client } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { CurrentPasswordField, PasswordOwner } from '../password-fields.js';

const ON_BREAK = 'You cannot erase your account during a break. Wait for its end, or ask an admin.';

interface Props {
  me: Player;
  hasPassword: boolean;
}

export function DataSection({ me, hasPassword }: Props): ReactNode {
  return (
    <Panel title="Your data">
      <p className="soft">
        One file has all that the room holds on you: your account, statement, hands, tournaments, casino
        rounds and chat.
      </p>
      <AccountExportButton accountId={me.id} load={() => client.api.exportMe()}>
        Download your data
      </AccountExportButton>
      <p className="soft">
        Once your wallet is empty, you can erase your account and take your name off every page.
      </p>
      <DialogButton
        tone="danger"
        dialog={(close) => <EraseOwnDialog me={me} hasPassword={hasPassword} onClose={close} />}
      >
        Erase your account
      </DialogButton>
    </Panel>
  );
}

function EraseOwnDialog({ me, hasPassword, onClose }: Props & { onClose: () => void }): ReactNode {
  const { data: found, failureReason } = useQuery(routeQuery('myObstacles', {}));
  const erase = async (data: FormData): Promise<void> => {
    await client.api.eraseMe(hasPassword ? { currentPassword: textOf(data, 'currentPassword') } : {});
    toast('Your account is erased.', 'gain');
    await client.logout();
  };
  return (
    <EraseDialog
      title="Erase your account?"
      obstacles={found?.obstacles}
      failure={found?.isOnBreak ? ON_BREAK : failureReason?.message}
      onErase={erase}
      onClose={onClose}
    >
      {!hasPassword ? (
        <Checkbox label="I want this account erased" required />
      ) : (
        <>
          <PasswordOwner name={me.name} />
          <CurrentPasswordField />
        </>
      )}
    </EraseDialog>
  );
}
