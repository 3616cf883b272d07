import type { ReactNode } from 'react';
import { Field } from '../design/field.js';

export function NewNameField({ name }: { name: string }): ReactNode {
  return (
    <Field
      label="New name"
      name="name"
      required
      maxLength={40}
      dir="auto"
      autoComplete="off"
      defaultValue={name}
    />
  );
}
