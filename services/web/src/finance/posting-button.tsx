import type { Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../design/confirm.js';
import { ChipsField, Field, FieldRow, ReasonField } from '../design/field.js';
import { numberOf, textOf } from '../design/form.js';
import { toast } from '../design/toasts.js';
import { client } from '../state/client.js';
import { refresh } from '../state/queries.js';
import { counted } from '../tournaments/tournament-words.js';

const WORDS = {
  deposit: { button: 'Deposit', noun: 'deposit', way: 'to' },
  withdraw: { button: 'Withdraw', noun: 'withdrawal', way: 'from' },
};

interface Props {
  call: keyof typeof WORDS;
  /** Without it, the form asks whose wallet is meant. */
  player?: Player;
}

export function PostingButton({ call, player: given }: Props): ReactNode {
  const { button, noun, way } = WORDS[call];
  const post = async (data: FormData): Promise<void> => {
    const player = given ?? (await client.api.findPlayer({ nameOrId: textOf(data, 'nameOrId') }));
    const amount = numberOf(data, 'amount') ?? 0;
    const { position } = await client.api[call]({
      playerId: player.id,
      amount,
      reference: textOf(data, 'reference'),
      reason: textOf(data, 'reason'),
    });
    toast(`Transfer ${position}: ${counted(amount, 'chip')} ${way} ${player.name}.`, 'gain');
    refresh();
  };

  return (
    <ConfirmButton
      label={button}
      size={given && 'small'}
      title={given ? `Post a ${noun} for ${given.name}` : `Post a ${noun}`}
      action={`Post the ${noun}`}
      onSubmit={post}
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
        hint={`The payment's number in your own records. No two ${noun}s share one.`}
        name="reference"
        required
        maxLength={100}
        autoComplete="off"
      />
      <ReasonField hint="The player reads this in their statement." />
    </ConfirmButton>
  );
}
