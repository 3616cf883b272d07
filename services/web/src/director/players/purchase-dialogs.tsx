import type { Standing } from '@cardroom/client';
import type { ReactNode } from 'react';
import { chips } from '../../chips/amounts.js';
import { Confirm } from '../../design/confirm.js';
import { ChipsField } from '../../design/field.js';
import { numberOf } from '../../design/form.js';
import { toast } from '../../design/toasts.js';
import { client } from '../../state/client.js';
import { entryCostOf } from '../money/account.js';
import { type EntrantProps, nextStepFor } from './entrant.js';

export function RebuyDialog({ view, entrant, ask }: EntrantProps): ReactNode {
  const { id, rebuy, startingStack } = view;
  const { id: playerId, name, chipCount, status } = entrant;
  if (!rebuy) return null;
  const record = async (data: FormData): Promise<Standing> => {
    const player = await client.api.rebuyPlayer({ id, playerId, chipCount: numberOf(data, 'chipCount') });
    toast(`${name} has rebought, and has ${chips(player.chipCount)} chips.`, 'gain');
    return player;
  };
  return (
    <Confirm
      title={`A rebuy for ${name}`}
      action="Record the rebuy"
      onSubmit={record}
      onClose={(player) => ask(nextStepFor(view, player))}
    >
      <p>
        Take {chips(rebuy.cost)}, and give {chips(rebuy.chips)} chips.
      </p>
      {status === 'finished' ? (
        <p className="soft">They come back into play, and their knockout does not count.</p>
      ) : (
        <ChipsField
          label="Chips that they have left"
          hint={`A rebuy is for ${chips(startingStack)} or fewer. Their last count was ${chips(chipCount)}.`}
          name="chipCount"
          required
          // A count that is no lower than at the start is seldom a fresh one.
          defaultValue={chipCount < startingStack ? chipCount : 0}
        />
      )}
    </Confirm>
  );
}

export async function recordAddOn(id: string, playerId: string): Promise<void> {
  const { name } = await client.api.addOnPlayer({ id, playerId });
  toast(`${name} has taken the add-on.`, 'gain');
}

export function AddOnDialog({ view: { id, addOn }, entrant, ask }: EntrantProps): ReactNode {
  if (!addOn) return null;
  return (
    <Confirm
      title={`An add-on for ${entrant.name}`}
      action="Record the add-on"
      onSubmit={() => recordAddOn(id, entrant.id)}
      onClose={() => ask(null)}
    >
      <p>
        Take {chips(addOn.cost)}, and give {chips(addOn.chips)} chips.
      </p>
    </Confirm>
  );
}

export function ReEntryDialog({ view, entrant, ask }: EntrantProps): ReactNode {
  return (
    <Confirm
      title={`Re-enter ${entrant.name}?`}
      action="Record the re-entry"
      onSubmit={() => client.api.reEnterPlayer({ id: view.id, playerId: entrant.id })}
      onClose={(player) => ask(nextStepFor(view, player))}
    >
      <p>
        This is a new entry. Take {chips(entryCostOf(view))}, and give {chips(view.startingStack)} chips.
      </p>
      <p className="soft">If the bust was a mistake, close this and press Undo the bust.</p>
    </Confirm>
  );
}
