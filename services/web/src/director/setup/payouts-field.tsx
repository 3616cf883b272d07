import type { ReactNode } from 'react';
import { FieldError } from '../../design/faults.js';
import { Field } from '../../design/field.js';
import { textOf } from '../../design/form.js';

interface Props {
  payouts: readonly number[] | null | undefined;
  /** If a placeholder is given, the field may be left blank. */
  placeholder?: string;
}

export function PayoutsField({ payouts, placeholder }: Props): ReactNode {
  return (
    <Field
      label="Percentages, from first place down"
      hint="The payouts add up to 100, as in 50, 32.5, 17.5."
      name="payouts"
      required={placeholder === undefined}
      placeholder={placeholder}
      defaultValue={payouts?.join(', ')}
    />
  );
}

/** Undefined when the field is blank. */
export function payoutsIn(data: FormData): number[] | undefined {
  const words = textOf(data, 'payouts')
    .split(/[\s,;%/]+/)
    .filter(Boolean);
  const stray = words.find((word) => !/^\d+(\.\d+)?$/.test(word));
  if (stray !== undefined) throw new FieldError('payouts', `“${stray}” is not a percentage.`);
  return words.length > 0 ? words.map(Number) : undefined;
}
