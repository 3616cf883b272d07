import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { counted } from '../chips/amounts.js';
import { LinkButton, SendButton } from '../design/button.js';
import { client } from '../state/client.js';
import { BuyInButton } from './buy-in-button.js';
import { Callout } from './callout.js';
import { refundWords } from './club-words.js';
import { AskForDealButton } from './deals/ask-button.js';
import { OfferButtons, OfferWords, onTheWayWords, PurchaseButtons } from './purchases.js';
import { finishWords, whereWords } from './tournament-words.js';
import { useStanding } from './use-standing.js';

/** The player's own part in an online tournament, and the way in or out. */
export function Registration({ view }: { view: TournamentView }): ReactNode {
  const { id, status, isRegistrationOpen } = view;
  const me = useStanding(id);

  if (me === undefined) return null;
  if (status === 'cancelled') {
    const detail = me && me.refunded > 0 ? refundWords(me) : 'Entries are refunded.';
    return <Callout title="This tournament was cancelled" detail={detail} />;
  }
  if (me === null || me.status === 'withdrawn') {
    if (!isRegistrationOpen) return status === 'finished' ? null : <Callout title="Registration is closed" />;
    return (
      <Callout
        title={status === 'running' ? 'Late registration is open' : 'Registration is open'}
        detail={`You start with ${counted(view.startingStack, 'tournament chip')}.`}
      >
        <BuyInButton view={view} action="Register" />
      </Callout>
    );
  }
  if (me.status === 'finished') {
    return (
      <Callout tone={me.prize > 0 ? 'brass' : 'plain'} title={finishWords(me)}>
        {me.mayReEnter && <BuyInButton view={view} action="Re-enter" />}
      </Callout>
    );
  }
  if (status === 'registering') {
    return (
      <Callout tone="brass" title="You are registered" detail="Your table opens here when play starts.">
        <SendButton send={() => client.tournament(id).unregister()}>Unregister</SendButton>
      </Callout>
    );
  }
  if (me.status === 'rebuying') {
    return (
      <Callout tone="brass" title={<OfferWords view={view} me={me} />}>
        <OfferButtons view={view} me={me} />
      </Callout>
    );
  }
  return (
    <Callout
      tone="brass"
      title="You are playing"
      detail={[whereWords(me), onTheWayWords(me)].filter(Boolean).join(' · ')}
    >
      <PurchaseButtons view={view} me={me} />
      <AskForDealButton view={view} />
      {me.tableId !== null && (
        <LinkButton href={`/table/${me.tableId}`} tone="primary">
          Go to your table
        </LinkButton>
      )}
    </Callout>
  );
}
