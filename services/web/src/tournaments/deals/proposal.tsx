import type { DealTalks } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips } from '../../chips/amounts.js';
import { Button, SendButton } from '../../design/button.js';
import { DataTable, figureColumn, textColumn } from '../../design/data-table.js';
import { Badge } from '../../design/notice.js';
import { client } from '../../state/client.js';
import { useNow } from '../../state/use-now.js';
import { Callout } from '../callout.js';
import { dealWords } from '../club-words.js';
import { CHIPS_COLUMN, PLAYER_COLUMN } from './columns.js';

/** A proposal appears unasked, so a tap that was meant for something else must not accept it. */
const SETTLE_MS = 1000;

type Stack = DealTalks['stacks'][number];
type Offered = NonNullable<DealTalks['proposal']>;

interface Props {
  id: string;
  talks: DealTalks;
  proposal: Offered;
  /** Absent for someone who only watches. */
  myId: string | undefined;
}

function shareOf({ shares }: Offered, playerId: string | undefined): number {
  return shares.find((share) => share.playerId === playerId)?.amount ?? 0;
}

/** The deal on the table. One that replaces another cannot be accepted until the player has said that they see the change. */
export function Proposal({ id, talks, proposal, myId }: Props): ReactNode {
  const [seen, setSeen] = useState(proposal);
  const [shownAt] = useState(() => client.clock.now());
  const isSettled = useNow() > shownAt + SETTLE_MS;
  const { number, acceptedBy } = proposal;
  const mayAccept = myId !== undefined && !acceptedBy.includes(myId);
  if (!mayAccept && seen.number !== number) setSeen(proposal);
  const isChanged = seen.number !== number;
  const [before, now] = [shareOf(seen, myId), shareOf(proposal, myId)];

  const shareCell = (playerId: string): ReactNode => (
    <>
      {shareOf(seen, playerId) !== shareOf(proposal, playerId) && (
        <s className="soft">{chips(shareOf(seen, playerId))}</s>
      )}{' '}
      {chips(shareOf(proposal, playerId))}
    </>
  );
  return (
    <>
      {isChanged && (
        <Callout
          tone="loss"
          title="The proposal has changed"
          detail={
            before === now
              ? `Your share is still ${chips(now)}.`
              : `Your share was ${chips(before)}, and is now ${chips(now)}.`
          }
        >
          <Button onClick={() => setSeen(proposal)}>I have seen the change</Button>
        </Callout>
      )}
      <DataTable<Stack>
        dense
        label="Proposed shares"
        rows={talks.stacks}
        keyOf={({ playerId }) => playerId}
        columns={[
          PLAYER_COLUMN,
          CHIPS_COLUMN,
          figureColumn<Stack>('Share', ({ playerId }) => shareCell(playerId)),
          textColumn<Stack>('Answer', ({ playerId }) =>
            acceptedBy.includes(playerId) ? <Badge tone="gain">Yes</Badge> : <Badge>Not yet</Badge>,
          ),
        ]}
      />
      <p className="soft">{dealWords(proposal)}</p>
      {mayAccept && (
        <SendButton
          tone="primary"
          size="large"
          disabled={isChanged || !isSettled}
          send={() => client.api.acceptDeal({ id, proposal: number })}
        >
          Accept {chips(now)}
        </SendButton>
      )}
      {myId !== undefined && !mayAccept && <p role="status">You have said yes. Waiting for the others.</p>}
    </>
  );
}
