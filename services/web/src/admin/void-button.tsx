import type { LobbyTable } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { SendButton } from '../design/button.js';
import { Confirm } from '../design/confirm.js';
import { ReasonField } from '../design/field.js';
import { textOf } from '../design/form.js';
import { change, toast } from '../design/toasts.js';
import { client } from '../state/client.js';

/** Notes the hand's number before asking for a reason, so that a slow answer cannot void the next hand instead. */
export function VoidButton({ table: { id, name } }: { table: LobbyTable }): ReactNode {
  const [handNumber, setHandNumber] = useState<number>();
  const findHand = async (): Promise<void> => {
    const view = await client.api.inspectTable({ id });
    if (view.handNumber === 0 || view.result) toast('No hand is being played there.');
    else setHandNumber(view.handNumber);
  };
  return (
    <>
      <SendButton size="small" aria-label={`Void hand at ${name}`} send={findHand}>
        Void hand
      </SendButton>
      {handNumber !== undefined && (
        <Confirm
          title={`Void hand ${handNumber} at ${name}`}
          action="Yes, void it"
          onSubmit={(data) =>
            change(
              client.api.voidHand({ id, handNumber, reason: textOf(data, 'reason') }),
              'The hand is void.',
            )
          }
          onClose={() => setHandNumber(undefined)}
        >
          <p>All that was put in goes back, and the next hand is dealt with the same button.</p>
          <ReasonField hint="Players see this" />
        </Confirm>
      )}
    </>
  );
}
