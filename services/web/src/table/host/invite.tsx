import type { Table } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Dialog, DialogButton } from '../../design/dialog.js';
import { LinkToShare } from '../../design/link-to-share.js';
import { Notice } from '../../design/notice.js';
import { QueryStatus } from '../../design/page.js';
import { RenewLinkButton } from '../../design/renew-link-button.js';
import { isInControl } from '../../play/table-facts.js';
import { client, useMe } from '../../state/client.js';
import { routeQuery } from '../../state/queries.js';
import { roomAddress, useRoom } from '../../state/room.js';
import { tablePath } from '../open-table.js';

export function InviteButton({ table }: { table: Table }): ReactNode {
  return (
    <DialogButton
      icon="link"
      dialog={(close) => (
        <Dialog title="Invite friends" onClose={close}>
          <Invitation table={table} />
        </Dialog>
      )}
    >
      Invite friends
    </DialogButton>
  );
}

function Invitation({ table }: { table: Table }): ReactNode {
  const query = useQuery(routeQuery('table', { id: table.id, invite: table.invite }));
  const view = query.data;
  const room = useRoom();
  const [path, navigate] = useLocation();
  const me = useMe();
  if (!view) return <QueryStatus query={query} />;

  const invite = view.invite ?? table.invite;
  if (view.settings.isPrivate && !invite)
    return <Notice tone="info">Ask the host for this table’s link.</Notice>;
  const isForAnyone =
    room?.signUp === 'open' || room?.guests || (room?.tableLinks && view.settings.isPrivate);
  const link = roomAddress() + tablePath(table.id, invite);
  const renew = async (): Promise<void> => {
    table.invite = (await client.api.renewTableInvite({ id: table.id })).invite;
    // A host may also share the page's own address.
    if (path === tablePath(table.id)) navigate(tablePath(table.id, table.invite), { replace: true });
  };
  const mayRenew = view.invite !== undefined && isInControl(view, me?.id ?? '');
  return (
    <>
      <LinkToShare
        label="Invitation link"
        hint={`${isForAnyone ? 'Anyone' : 'Any member of the room'} with this link can watch and sit down.`}
        link={link}
      />
      {mayRenew && (
        <RenewLinkButton renew={renew}>
          Anyone who has bought in here can still come back, unless you have barred them.
        </RenewLinkButton>
      )}
    </>
  );
}
