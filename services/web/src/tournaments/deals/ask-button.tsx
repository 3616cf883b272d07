import type { TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../design/confirm.js';
import { client } from '../../state/client.js';

export function AskForDealButton({ view, size }: { view: TournamentView; size?: 'small' }): ReactNode {
  if (!view.mayDeal || view.talks) return null;
  return (
    <ConfirmButton
      label="Ask for a deal"
      size={size}
      title="Ask for a deal"
      action="Pause for a deal"
      onSubmit={() => client.api.openDealTalks({ id: view.id })}
    >
      <p>
        Play pauses after this hand, and everyone who is left sees how the prizes could be shared. A deal
        needs everyone’s yes, and one no sends play on.
      </p>
    </ConfirmButton>
  );
}
