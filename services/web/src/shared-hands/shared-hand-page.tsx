import { CardroomError } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { EntryPage } from '../account/entry-page.js';
import { useLinkedCode } from '../account/linked-code.js';
import { Brand } from '../design/brand.js';
import { LinkButton } from '../design/button.js';
import { Notice } from '../design/notice.js';
import { DeadEnd, Loading, Page } from '../design/page.js';
import { replayScenes } from '../history/replay-scenes.js';
import { Replayer } from '../history/replayer.js';
import { client, useMe } from '../state/client.js';
import { PUBLIC } from '../state/query-client.js';
import './shared-hand-page.css';

/** One hand, by its link, as the player who shared it saw it. */
export default function SharedHandPage(): ReactNode {
  const me = useMe();
  const code = useLinkedCode() ?? '';
  const { data, failureReason } = useQuery({
    // A closed room's answer depends on who asks.
    queryKey: [...PUBLIC, 'sharedHand', code, me?.id],
    queryFn: async () => {
      const hand = await client.api.sharedHand({ code });
      const sharer = hand.opening.seats.find(({ player }) => player.id === hand.sharerId)?.player;
      return { scenes: replayScenes(hand), sharer };
    },
    enabled: code !== '',
    placeholderData: undefined,
  });
  if (!me && failureReason instanceof CardroomError && failureReason.code === 'FORBIDDEN') {
    return (
      <>
        <Notice tone="info">{failureReason.message} Sign in to see this one.</Notice>
        <EntryPage />
      </>
    );
  }
  const reason = code === '' ? 'This link is incomplete. Ask whoever sent it.' : failureReason?.message;
  return (
    <div className="app">
      <header className="shared-hand-bar spread">
        <Brand />
        <LinkButton href="/" size="small">
          Go to the room
        </LinkButton>
      </header>
      {data ? (
        <Replayer key={code} scenes={data.scenes} viewerId={data.sharer?.id} seenBy={data.sharer?.name} />
      ) : reason ? (
        <Page title="Shared hand">
          <DeadEnd title="This hand cannot be shown" reason={reason} action="Go to the room" />
        </Page>
      ) : (
        <Loading />
      )}
    </div>
  );
}
