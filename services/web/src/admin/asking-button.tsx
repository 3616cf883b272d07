import type { ReactNode } from 'react';
import { ConfirmButton } from '../design/confirm.js';
import { ReasonField } from '../design/field.js';
import { textOf } from '../design/form.js';
import { change } from '../design/toasts.js';

interface Props {
  verb: string;
  /** The words on the button, if they are more than the verb. */
  label?: string;
  /** What it is done to. It completes the button's spoken name and the dialog's title. */
  subject: string;
  done: string;
  isDanger?: boolean;
  wantsReason?: boolean;
  isReasonPublic?: boolean;
  act: (reason: string) => Promise<unknown>;
  /** What will happen. */
  children: ReactNode;
}

/** A button that says what it will do before it does it. */
export function AskingButton({
  verb,
  label = verb,
  subject,
  done,
  isDanger,
  wantsReason,
  isReasonPublic,
  act,
  children,
}: Props): ReactNode {
  return (
    <ConfirmButton
      label={label}
      size="small"
      tone={isDanger ? 'danger' : 'plain'}
      aria-label={`${verb} ${subject}`}
      title={`${verb} ${subject}`}
      action={`Yes, ${verb.toLowerCase()}`}
      onSubmit={(data) => change(act(textOf(data, 'reason')), done)}
    >
      <p>{children}</p>
      {wantsReason && <ReasonField hint={isReasonPublic ? 'Players see this' : 'For the admin log'} />}
    </ConfirmButton>
  );
}
