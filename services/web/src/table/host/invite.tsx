import type { Table } from '@cardroom/client';
import { type ReactNode, useCallback, useState } from 'react';
import { Button } from '../../design/button.js';
import { Dialog } from '../../design/dialog.js';
import { Icon } from '../../design/icon.js';
import { LinkToShare } from '../../design/link-to-share.js';
import { Notice } from '../../design/notice.js';
import { Loading } from '../../design/page.js';
import { client, useRoom } from '../../state/client.js';
import { useAnswer } from '../../state/use-answer.js';

export function InviteButton({ table }: { table: Table }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Icon name="link" /> Invite friends
      </Button>
      {isOpen && (
        <Dialog title="Invite friends" onClose={() => setOpen(false)}>
          <Invitation table={table} />
        </Dialog>
      )}
    </>
  );
}

function Invitation({ table }: { table: Table }): ReactNode {
  const load = useCallback(() => client.api.table({ id: table.id, invite: table.invite }), [table]);
  const { value: view, failure } = useAnswer(load);
  const room = useRoom();
  if (!view) return failure ? <Notice tone="loss">{failure}</Notice> : <Loading />;

  const invite = view.invite ?? table.invite;
  if (view.settings.isPrivate && !invite)
    return <Notice tone="info">Ask the host for this table’s link.</Notice>;
  const isForAnyone =
    room?.signUp === 'open' || room?.guests || (room?.tableLinks && view.settings.isPrivate);
  const link = `${location.origin}/table/${table.id}${invite ? `?invite=${encodeURIComponent(invite)}` : ''}`;
  return (
    <LinkToShare
      label="Invitation link"
      hint={`${isForAnyone ? 'Anyone' : 'Any member of the room'} with this link can watch and sit down.`}
      link={link}
    />
  );
}
