import type { NewPlayerReport, Player } from '@cardroom/client';
import type { ReactNode } from 'react';
import { Confirm } from '../design/confirm.js';
import { Field, SelectField } from '../design/field.js';
import { textOf } from '../design/form.js';
import { toast } from '../design/toasts.js';
import { Quote } from './quote.js';

type Complaint = Omit<NewPlayerReport, 'hands'>;

export const REASONS: Record<Complaint['reason'], string> = {
  collusion: 'Playing as a team',
  chip_dumping: 'Passing chips',
  bot: 'An unlabelled bot',
  abuse: 'Abuse',
  other: 'Something else',
};

interface Props {
  others: readonly Player[];
  usualReason: Complaint['reason'];
  /** The line of chat that is reported. */
  quoted?: string;
  send: (complaint: Complaint) => Promise<unknown>;
  onClose: () => void;
}

export function ReportDialog({ others, usualReason, quoted, send, onClose }: Props): ReactNode {
  const submit = async (data: FormData): Promise<void> => {
    await send({
      playerId: textOf(data, 'playerId'),
      reason: textOf(data, 'reason') as Complaint['reason'],
      note: textOf(data, 'note').trim() || undefined,
    });
    toast('Staff have your report.', 'gain');
  };
  return (
    <Confirm title="Report a player" action="Send the report" onSubmit={submit} onClose={onClose}>
      {quoted !== undefined && <Quote text={quoted} />}
      <SelectField
        name="playerId"
        label="Player"
        options={Object.fromEntries(others.map(({ id, name }) => [id, name]))}
      />
      <SelectField name="reason" label="For" options={REASONS} defaultValue={usualReason} />
      <Field
        name="note"
        label="What you saw"
        hint="Only staff read this. The table’s chat goes with it"
        maxLength={500}
        autoComplete="off"
      />
    </Confirm>
  );
}
