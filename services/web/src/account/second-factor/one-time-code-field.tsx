import type { ReactNode } from 'react';
import { Field } from '../../design/field.js';

export function OneTimeCodeField({
  hint = 'The six digits that your authenticator app shows.',
  autoFocus = false,
}): ReactNode {
  return (
    <Field
      label="One-time code"
      hint={hint}
      name="oneTimeCode"
      required
      autoFocus={autoFocus}
      maxLength={32}
      inputMode="numeric"
      autoComplete="one-time-code"
    />
  );
}
