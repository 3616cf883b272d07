import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../chips/amounts.js';
import { BreakNotice, useBreak } from '../protection/break-notice.js';
import { client } from '../state/client.js';
import { purchaseWords, rebuyWords } from './club-words.js';
import { PayButton } from './pay-button.js';
import { entryCost } from './tournament-words.js';

const LIST = new Intl.ListFormat('en');

interface Props {
  view: TournamentView;
  action: string;
  size?: 'large';
}

export function BuyInButton({ view, action, size }: Props): ReactNode {
  const { id, buyIn, fee, bounty, rebuy, addOn, status } = view;
  if (useBreak()) return <BreakNotice />;
  const parts = [
    buyIn > 0 && `${chips(buyIn)} goes to the prize pool`,
    bounty && `${chips(bounty.amount)} is the bounty on you`,
    fee > 0 && `${chips(fee)} is the room’s fee`,
  ].filter((part) => typeof part === 'string');
  return (
    <PayButton
      label={action}
      tone="primary"
      size={size}
      title={view.name}
      cost={entryCost(view)}
      freeAction="Enter for free"
      onSubmit={() => client.tournament(id).register()}
    >
      <p>
        {parts.length > 0 ? `${LIST.format(parts)}.` : 'There is no buy-in.'}{' '}
        {status === 'registering' ? 'You can unregister until it starts.' : 'You are seated at once.'}
      </p>
      {rebuy && <p className="soft">You may rebuy: {rebuyWords(rebuy)}.</p>}
      {addOn && <p className="soft">You may take one add-on: {purchaseWords(addOn)}.</p>}
    </PayButton>
  );
}
