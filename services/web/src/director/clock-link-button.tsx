import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useHasRole } from '../account/roles.js';
import { Button } from '../design/button.js';
import { LinkToShare } from '../design/link-to-share.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { Failure } from '../design/notice.js';
import { QueryStatus } from '../design/page.js';
import { client } from '../state/client.js';
import { refresh, routeQuery } from '../state/queries.js';
import { roomAddress, useRoom } from '../state/room.js';

/** Offered only to staff, and where the room allows such links. */
export function ClockLinkButton({ id }: { id: string }): ReactNode {
  const isStaff = useHasRole('director');
  if (!useRoom()?.inside?.clockLinks || !isStaff) return null;
  return (
    <DialogButton
      dialog={(close) => (
        <Dialog title="The clock on a TV" onClose={close}>
          <ClockLink id={id} />
        </Dialog>
      )}
    >
      Link for a TV
    </DialogButton>
  );
}

function ClockLink({ id }: { id: string }): ReactNode {
  const link = useQuery(routeQuery('clockLink', { id }));
  const ask = useMutation({
    mutationFn: (route: 'makeClockLink' | 'withdrawClockLink'): Promise<unknown> => client.api[route]({ id }),
    onSuccess: () => refresh(),
  });
  if (!link.data) return <QueryStatus query={link} />;
  const { code } = link.data;
  return (
    <>
      <p>
        The link shows this tournament’s clock on a screen that is not signed in.{' '}
        {link.data.showsSeats ? 'Players’ phones use it too, to find their seats.' : 'It shows nothing else.'}
      </p>
      {code !== null && (
        <LinkToShare
          label="Clock link"
          hint="It works until you withdraw it."
          link={`${roomAddress()}/clock#${code}`}
        />
      )}
      <Failure error={ask.error ?? link.failureReason} />
      {code === null ? (
        <Button
          tone="primary"
          size="large"
          disabled={ask.isPending}
          onClick={() => ask.mutate('makeClockLink')}
        >
          Make the link
        </Button>
      ) : (
        <Button tone="danger" disabled={ask.isPending} onClick={() => ask.mutate('withdrawClockLink')}>
          Withdraw the link
        </Button>
      )}
    </>
  );
}
