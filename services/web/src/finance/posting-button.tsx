import type { Player } from '@cardroom/client';
import { type ReactNode, useState } from 'react';
import { chips, counted } from '../chips/amounts.js';
import { Confirm } from '../design/confirm.js';
import { DialogButton } from '../design/dialog.js';
import { Checkbox, ChipsField, Field, FieldRow, ReasonField } from '../design/field.js';
import { numberOf, textOf } from '../design/form.js';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { nullIf, refresh } from '../state/queries.js';
import { cashReference } from './cash-reference.js';
import { useBooksZone } from './room-time.js';

const WORDS = {
  deposit: { button: 'Deposit', noun: 'deposit', way: 'to' },
  withdraw: { button: 'Withdraw', noun: 'withdrawal', way: 'from' },
};

interface Props {
  call: keyof typeof WORDS;
  /** Without it, the form asks whose wallet is meant. */
  player?: Player;
}

export function PostingButton(props: Props): ReactNode {
  return (
    <DialogButton
      size={props.player && 'small'}
      dialog={(close) => <PostingDialog {...props} onClose={close} />}
    >
      {WORDS[props.call].button}
    </DialogButton>
  );
}

function PostingDialog({ call, player: given, onClose }: Props & { onClose: () => void }): ReactNode {
  const { noun, way } = WORDS[call];
  const timeZone = useBooksZone();
  // Every try from this dialog has the same time, and so the same reference.
  const [at] = useState(() => client.clock.now());
  /** The reference of the cash payment that the ledger has refused as a repeat. */
  const [repeated, setRepeated] = useState<string | null>(null);

  const post = async (data: FormData): Promise<void> => {
    const player = given ?? (await client.api.findPlayer({ nameOrId: textOf(data, 'nameOrId') }));
    const amount = numberOf(data, 'amount') ?? 0;
    const typed = textOf(data, 'reference').trim();
    const payment = { playerId: player.id, amount, at, timeZone };
    const firstOfDay = cashReference(payment, false);
    const reference = typed || cashReference(payment, textOf(data, 'another') === firstOfDay);
    const posted = await client.api[call]({
      playerId: player.id,
      amount,
      reference,
      reason: textOf(data, 'reason'),
    }).catch(nullIf(({ code }) => code === 'REFERENCE_USED' && reference === firstOfDay));
    if (!posted) {
      setRepeated(firstOfDay);
      throw new Error(
        `${player.name} already has a cash ${noun} of ${chips(amount)} today. If this is another, tick the box.`,
      );
    }
    toast(`Transfer ${posted.position}: ${counted(amount, 'chip')} ${way} ${player.name}.`, 'gain');
    refresh();
  };

  return (
    <Confirm
      title={given ? `Post a ${noun} for ${given.name}` : `Post a ${noun}`}
      action={`Post the ${noun}`}
      onSubmit={post}
      onClose={onClose}
    >
      <FieldRow>
        {!given && (
          <Field
            label="Player's name or id"
            name="nameOrId"
            data-field="playerId"
            required
            maxLength={100}
            autoComplete="off"
          />
        )}
        <ChipsField label="Chips" name="amount" required min={1} />
      </FieldRow>
      <Field
        label="Reference"
        hint={`The payment's number in your own records. No two ${noun}s share one. Leave it empty for cash.`}
        name="reference"
        maxLength={100}
        autoComplete="off"
      />
      <ReasonField hint="The player reads this in their statement." />
      {repeated !== null && (
        <Checkbox key={repeated} label="This is another payment" name="another" value={repeated} />
      )}
    </Confirm>
  );
}
