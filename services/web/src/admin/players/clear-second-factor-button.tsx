import type { AccountRecord } from '@cardroom/client';
import type { ReactNode } from 'react';
import { client, useMe } from '../../state/client.js';
import { AskingButton } from '../asking-button.js';

/** An admin's own is turned off on their Account page, with its code. */
export function ClearSecondFactorButton({ account }: { account: AccountRecord }): ReactNode {
  const { id, name } = account.player;
  if (useMe()?.id === id || !account.hasSecondFactor) return null;
  return (
    <AskingButton
      verb="Clear second factor"
      subject={`of ${name}`}
      done="The second factor is off."
      act={() => client.api.clearSecondFactor({ id })}
    >
      This is for a lost phone, so be sure that it is they who ask. They are signed out everywhere, and then
      need only their password until they set it up again.
    </AskingButton>
  );
}
