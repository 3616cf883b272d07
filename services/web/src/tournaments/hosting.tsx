import type { TournamentView } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { counted } from '../chips/amounts.js';
import { ConfirmButton } from '../design/confirm.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { LinkToShare } from '../design/link-to-share.js';
import { Notice } from '../design/notice.js';
import { QueryStatus } from '../design/page.js';
import { RenewLinkButton } from '../design/renew-link-button.js';
import { client, useMe } from '../state/client.js';
import { routeQuery } from '../state/queries.js';
import { roomAddress, useRoom } from '../state/room.js';
import { Callout } from './callout.js';
import { invitedTo } from './invitation.js';
import { useEntry } from './use-tournament.js';

/** What the host of a private tournament has to do before it starts. */
export function HostCallout({ view }: { view: TournamentView }): ReactNode {
  const { id, format, players, minPlayers } = view;
  const isEntered = (useEntry(id)?.status ?? 'withdrawn') !== 'withdrawn';
  const needed = Math.max(minPlayers - players, 0);
  const detail = `Send your friends the link.${needed > 0 ? ` It needs ${counted(needed, 'more player')}.` : ''}`;
  return (
    <Callout tone="info" title="You are the host" detail={detail}>
      <InviteButton id={id} />
      {format === 'scheduled' && (
        <ConfirmButton
          label="Start"
          disabled={needed > 0}
          title={view.name}
          action="Start now"
          onSubmit={() => client.api.startTournament({ id })}
        >
          <p>Seats are drawn for {counted(players, 'player')}, and the first hand is dealt.</p>
          {!isEntered && <Notice tone="info">You have not registered, so you will not be dealt in.</Notice>}
        </ConfirmButton>
      )}
    </Callout>
  );
}

export function InviteButton({ id }: { id: string }): ReactNode {
  return (
    <DialogButton
      icon="link"
      dialog={(close) => (
        <Dialog title="Invite friends" onClose={close}>
          <Invitation id={id} />
        </Dialog>
      )}
    >
      Invite friends
    </DialogButton>
  );
}

function Invitation({ id }: { id: string }): ReactNode {
  const query = useQuery(routeQuery('tournament', invitedTo(id)));
  const room = useRoom();
  const me = useMe();
  if (!query.data) return <QueryStatus query={query} />;
  const isForAnyone = room?.signUp === 'open' || room?.guests || room?.tableLinks;
  return (
    <>
      <LinkToShare
        label="Invitation link"
        hint={`${isForAnyone ? 'Anyone' : 'Any member of the room'} with this link can watch and register.`}
        link={`${roomAddress()}/tournaments/${id}?invite=${encodeURIComponent(query.data.invite ?? '')}`}
      />
      {query.data.hostId === me?.id && (
        <RenewLinkButton renew={() => client.api.renewTournamentInvite({ id })}>
          Anyone who has ever registered can still come back.
        </RenewLinkButton>
      )}
    </>
  );
}
