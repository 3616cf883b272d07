import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../design/button.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { LinkToShare } from '../design/link-to-share.js';
import { Failure } from '../design/notice.js';
import { QrCode } from '../design/qr-code.js';
import { useSeatLink } from '../live-seat/seat-link.js';
import { client } from '../state/client.js';
import { refresh } from '../state/queries.js';
import { useRoom } from '../state/room.js';

export function SeatLinkButton({ id }: { id: string }): ReactNode {
  return (
    <DialogButton dialog={(close) => <SeatLinkDialog id={id} onClose={close} />}>
      Players’ phones
    </DialogButton>
  );
}

function SeatLinkDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { link, isOpen } = useSeatLink(id);
  const allowsLinks = useRoom()?.inside?.clockLinks;
  const show = useMutation({
    mutationFn: (showsSeats: boolean) => client.api.makeClockLink({ id, showsSeats }),
    onSuccess: () => refresh(),
  });
  return (
    <Dialog title="Players’ phones" onClose={onClose}>
      <p>A player sees their seat, the clock and the prizes. The room clock shows this code too.</p>
      <QrCode text={link} label="A QR code of the link" />
      <LinkToShare
        label="Players’ link"
        hint={
          isOpen
            ? 'It needs no account. Whoever has it, or the TV’s link, can see the players’ names.'
            : 'Players must be signed in.'
        }
        link={link}
      />
      <Failure error={show.error} />
      {allowsLinks && (
        <Button disabled={show.isPending} onClick={() => show.mutate(!isOpen)}>
          {isOpen ? 'Ask for an account again' : 'Open it without an account'}
        </Button>
      )}
    </Dialog>
  );
}
