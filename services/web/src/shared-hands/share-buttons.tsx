import type { HandLink } from '@cardroom/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { CardRow } from '../cards/playing-card.js';
import { Confirm } from '../design/confirm.js';
import { Dialog, DialogButton } from '../design/dialog.js';
import { QueryStatus } from '../design/page.js';
import { client } from '../state/client.js';
import { READ_ONCE, routeQuery } from '../state/queries.js';
import { LinkDialog, useAudienceWords } from './link-dialog.js';

interface Hand {
  tableId: string;
  handNumber: number;
}

export function ShareButton(hand: Hand): ReactNode {
  return (
    <DialogButton
      size="small"
      icon="link"
      aria-label="Share"
      dialog={(close) => <ShareDialog {...hand} onClose={close} />}
    >
      <span>Share</span>
    </DialogButton>
  );
}

export function ShareLastHandButton({ tableId }: Pick<Hand, 'tableId'>): ReactNode {
  return (
    <DialogButton
      size="small"
      icon="link"
      dialog={(close) => <LastHandDialog tableId={tableId} onClose={close} />}
    >
      Share my last hand
    </DialogButton>
  );
}

/** It is read once, so the dialog stays on its hand while the table plays on. */
function LastHandDialog({ tableId, onClose }: Pick<Hand, 'tableId'> & { onClose: () => void }): ReactNode {
  const hands = useQuery({ ...routeQuery('hands', { tableId, limit: 1 }), ...READ_ONCE });
  const last = hands.data?.items[0];
  if (last)
    return (
      <ShareDialog tableId={tableId} handNumber={last.handNumber} cards={last.cards} onClose={onClose} />
    );
  return (
    <Dialog title="Share a hand" onClose={onClose}>
      <QueryStatus query={hands} />
      {hands.data && <p>You can share a hand once it is over. You have finished none at this table yet.</p>}
    </Dialog>
  );
}

function ShareDialog({
  tableId,
  handNumber,
  cards,
  onClose,
}: Hand & { cards?: string[]; onClose: () => void }): ReactNode {
  const [link, setLink] = useState<HandLink>();
  const audience = useAudienceWords();
  if (link) return <LinkDialog link={link} onClose={onClose} />;
  return (
    <Confirm
      title={`Share hand ${handNumber}`}
      action="Get the link"
      onSubmit={() => client.api.shareHand({ id: tableId, handNumber })}
      onClose={(made) => (made ? setLink(made) : onClose())}
    >
      <p>
        The link replays this hand as you saw it, with the players’ names and your own cards, even those that
        you did not show. {cards && <CardRow cards={cards} />}
      </p>
      <p className="soft">{audience} You can withdraw it under History.</p>
    </Confirm>
  );
}
