import type { Standing, TournamentView } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../../chips/amounts.js';
import { Confirm } from '../../design/confirm.js';
import { client } from '../../state/client.js';
import { entryCostOf } from '../money/account.js';
import type { EntrantProps } from './entrant.js';

interface TakeBack {
  /** As in "Take back the rebuy". */
  thing: string;
  applies: (player: Standing) => boolean;
  consequence: (view: TournamentView) => string;
}

/** Keyed by the route that takes the purchase or knockout back. */
export const TAKE_BACKS = {
  undoKnockout: {
    thing: 'knockout',
    applies: ({ knockedOutBy }) => knockedOutBy.length > 0,
    consequence: ({ bounty }) =>
      `They stay out, but the knockout${bounty ? ' and its bounty go' : ' goes'} to nobody until you name someone.`,
  },
  undoRebuy: {
    thing: 'rebuy',
    applies: ({ rebuys }) => rebuys > 0,
    consequence: ({ rebuy }) =>
      `Give back ${chips(rebuy?.cost ?? 0)}, and take ${chips(rebuy?.chips ?? 0)} chips. If their last rebuy brought them back, they are out again.`,
  },
  undoAddOn: {
    thing: 'add-on',
    applies: ({ hasAddOn }) => hasAddOn,
    consequence: ({ addOn }) =>
      `Give back ${chips(addOn?.cost ?? 0)}, and take ${chips(addOn?.chips ?? 0)} chips.`,
  },
  undoReEntry: {
    thing: 're-entry',
    applies: ({ entries, status }) => entries > 1 && status !== 'finished',
    consequence: (view) =>
      `Give back ${chips(entryCostOf(view))}. They are out again, in the place that they had.`,
  },
} satisfies Record<string, TakeBack>;

export type TakeBackName = keyof typeof TAKE_BACKS;

export function TakeBackDialog({
  view,
  entrant,
  ask,
  name,
}: EntrantProps & { name: TakeBackName }): ReactNode {
  const { thing, consequence } = TAKE_BACKS[name];
  return (
    <Confirm
      title={`Take back ${entrant.name}’s ${thing}?`}
      action="Take it back"
      onSubmit={() => client.api[name]({ id: view.id, playerId: entrant.id })}
      onClose={() => ask(null)}
    >
      <p>{consequence(view)}</p>
    </Confirm>
  );
}

export function WithdrawDialog({ view: { id, rebuy, addOn }, entrant, ask }: EntrantProps): ReactNode {
  return (
    <Confirm
      title={`Withdraw ${entrant.name}?`}
      action="Withdraw the entry"
      onSubmit={() => client.api.withdrawEntrant({ id, playerId: entrant.id })}
      onClose={() => ask(null)}
    >
      <p>
        The entry leaves the field and the prize pool, as if it had not been made.
        {(rebuy ?? addOn) && ' So do any rebuys and add-on.'}
      </p>
    </Confirm>
  );
}
