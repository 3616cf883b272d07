import type { HandLink } from '@cardroom/client';
import type { ReactNode } from 'react';
import { SendButton } from '../design/button.js';
import { Dialog } from '../design/dialog.js';
import { LinkToShare } from '../design/link-to-share.js';
import { change } from '../design/toasts.js';
import { client } from '../state/client.js';
import { roomAddress, useRoom } from '../state/room.js';

export function useAudienceWords(): string {
  const room = useRoom();
  const isClosed = room && room.signUp !== 'open' && !room.guests && !room.tableLinks;
  return isClosed
    ? 'This room is closed to strangers, so only its members can open the link.'
    : 'Anyone who has the link can open it, without an account.';
}

/** A link that has been made, to copy or to withdraw. */
export function LinkDialog({ link, onClose }: { link: HandLink; onClose: () => void }): ReactNode {
  const withdraw = (): Promise<void> =>
    change(client.api.withdrawHandLink({ id: link.id }), 'The link no longer works.').then(onClose);
  return (
    <Dialog title={`Share hand ${link.handNumber}`} onClose={onClose}>
      <LinkToShare
        label="Link to this hand"
        hint={useAudienceWords()}
        link={`${roomAddress()}/hand#${link.code}`}
      />
      <SendButton tone="danger" send={withdraw}>
        Withdraw the link
      </SendButton>
    </Dialog>
  );
}
