import type { DealTalks } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { counted } from '../../chips/amounts.js';
import { Button, SendButton } from '../../design/button.js';
import { client, useMe } from '../../state/client.js';
import { TimeLeft } from '../countdown.js';
import { ProposalForm } from './proposal-form.js';
import { Proposal } from './proposal.js';
import './talks.css';

export function isParty({ stacks }: DealTalks, playerId: string | undefined): boolean {
  return stacks.some((stack) => stack.playerId === playerId);
}

/** An online tournament's talks of a deal. Only the players who are left get the buttons. */
export function Talks({ id, talks }: { id: string; talks: DealTalks }): ReactNode {
  const playerId = useMe()?.id;
  const myId = isParty(talks, playerId) ? playerId : undefined;
  const { isCounted, endsAt, prizesLeft, proposal } = talks;
  // Another player's proposal does not take away a form that this one has begun to fill in.
  const [isDrafting, setDrafting] = useState(false);
  const hasForm = myId !== undefined && isCounted && (isDrafting || !proposal);
  return (
    <div className="deal-talks stack">
      <p>
        {isCounted
          ? `There are ${counted(prizesLeft, 'chip')} to share.`
          : 'Talks begin when this hand is over.'}
        {isCounted && endsAt !== null && (
          <>
            {' '}
            Without a deal, play goes on in <TimeLeft until={endsAt} />.
          </>
        )}
      </p>
      {proposal && <Proposal id={id} talks={talks} proposal={proposal} myId={myId} />}
      {hasForm && (
        <div onChange={() => setDrafting(true)}>
          <ProposalForm id={id} talks={talks} onProposed={() => setDrafting(false)} />
        </div>
      )}
      {myId !== undefined && (
        <div className="cluster">
          {proposal && (
            <Button aria-expanded={isDrafting} onClick={() => setDrafting(!isDrafting)}>
              Propose another
            </Button>
          )}
          <SendButton tone="danger" send={() => client.api.endDealTalks({ id })}>
            No deal, play on
          </SendButton>
        </div>
      )}
    </div>
  );
}
